"""Units and characters, and how to find them."""

from __future__ import annotations

from collections.abc import Sequence

from game.board import Hex
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece
from game.engine.state import State, per_state
from game.rules.asoiaf.model.terms import (
    Ability,
    Disposition,
    Fate,
    Kit,
    Morale,
    Role,
    Specialty,
    Verb,
)
from game.rules.asoiaf.tables import BATTLE_FORMATION, EMPTY_HAND, Damage

BASE_RANK = 2
# No round has this number, so an effect that lasts through it is never in force.
NEVER = -1


@frozen
class Order:
    verb: Verb
    target: PieceId | None = None
    hex: Hex | None = None
    facing: int | None = None
    formation: str = ""
    melee_only: bool = False
    # The other half of a pincer, or a hammer's anvil.
    partner: PieceId | None = None
    # The target's engine is attacked, and not its crew.
    at_engine: bool = False


@frozen
class Rated(Piece):
    """What units and characters share: abilities, Health and a way to leave play."""

    type: str = ""
    ranks: tuple[tuple[Ability, int], ...] = ()
    mounted: bool = False
    health: int = 0
    full_health: int = 0
    fate: Fate | None = None

    def rank(self, ability: Ability) -> int:
        for named, rank in self.ranks:
            if named is ability:
                return rank
        return BASE_RANK

    def base_damage(self, damage: Damage) -> int:
        ability, added = damage
        return max(1, self.rank(ability) + added)

    def healed(self, points: int) -> int:
        return min(self.full_health, self.health + points)


@frozen
class Unit(Rated):
    kind: str = ""
    training: str = ""
    gear: str = ""
    kit: tuple[Kit, ...] = ()
    # The side that it began on. Saves hold it; the rules ask the roster.
    raised_by: Side = Side.FIRST
    leader: PieceId | None = None
    morale: Morale = Morale.STEADY
    marks: int = 0
    formation: str = BATTLE_FORMATION
    order: Order | None = None
    climbed: int = 0
    surprise: bool = False
    # The last round of each passing effect.
    running_until: int = NEVER
    suppressed_until: int = NEVER
    shamed_until: int = NEVER
    wary_until: int = NEVER
    # The siege engine that it crews, the last round in which that shot, and at what.
    engine: str = ""
    engine_health: int = 0
    shot_in: int = NEVER
    shot_at_unit: PieceId | None = None
    shot_at_hex: Hex | None = None
    # This round: orders tried on it, whether it took one, and whether step 4 is done with it.
    attempts: int = 0
    ordered: bool = False
    spent: bool = False

    @property
    def steady(self) -> bool:
        return self.morale is Morale.STEADY

    @property
    def routed(self) -> bool:
        return self.morale is Morale.ROUTED

    @property
    def fighting(self) -> bool:
        return self.in_play and not self.routed

    def under(self, verb: Verb) -> bool:
        return self.order is not None and self.order.verb is verb


@frozen
class Character(Rated):
    is_person = True

    role: Role = Role.HERO
    specialties: tuple[tuple[Specialty, int], ...] = ()
    modifiers: tuple[tuple[Ability, int], ...] = ()
    armour: str = ""
    main: str = EMPTY_HAND
    off: str = EMPTY_HAND
    spare: str = EMPTY_HAND
    sellsword: bool = False
    # Toward enemies in general, and toward those whom he sees otherwise.
    disposition: Disposition = Disposition.INDIFFERENT
    feelings: tuple[tuple[PieceId, Disposition], ...] = ()
    host: PieceId | None = None
    injuries: int = 0
    fatigue: int = 0
    wounds: int = 0
    # He has been the target of a parley.
    approached: bool = False
    taunted: bool = False
    # This round.
    moved: bool = False
    acted: bool = False

    @property
    def leads(self) -> bool:
        return self.role is not Role.HERO

    def bonus(self, specialty: Specialty) -> int:
        return dict(self.specialties).get(specialty, 0)

    def toward(self, other: PieceId) -> Disposition:
        return dict(self.feelings).get(other, self.disposition)


def unit_at(state: State, at: Hex) -> Unit | None:
    stack = state.at(Unit, at)
    return stack[0] if stack else None


def host_of(state: State, character: Character) -> Unit | None:
    return None if character.host is None else state.get(Unit, character.host)


def attached_to(state: State, unit: Unit) -> list[Character]:
    return [each for each in state.at(Character, unit.hex) if each.host == unit.id]


def led_by(state: State, leader: PieceId) -> list[Unit]:
    return [unit for unit in state.all(Unit) if unit.leader == leader]


def units_beside(state: State, at: Hex, side: Side) -> list[Unit]:
    """In id order."""
    held = filter(state.occupants.__contains__, at.neighbours)
    near = (unit for place in held for unit in state.at(Unit, place))
    return sorted((unit for unit in near if unit.side is side), key=lambda unit: unit.id)


def envelopers(state: State, unit: Unit) -> list[Unit]:
    """A14.3. The enemies who have closed round a unit."""
    order = Order(Verb.ENVELOP, unit.id)
    return [each for each in units_beside(state, unit.hex, unit.side.enemy) if each.order == order]


def enemies_of(state: State, piece: Piece) -> Sequence[Unit]:
    """The enemy units that are not in hiding: the nearest first, and then by id."""
    return _seen_from(state, piece.hex, piece.side.enemy)


@per_state
def _seen_from(state: State, at: Hex, side: Side) -> Sequence[Unit]:
    seen = [unit for unit in state.all(Unit, side) if not unit.hidden]
    return sorted(seen, key=lambda unit: at.distance(unit.pose.hex))
