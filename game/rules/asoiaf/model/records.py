"""What the battle remembers besides its pieces."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum, auto

from game.board import Hex
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Record
from game.engine.state import State
from game.rules.asoiaf.model.pieces import NEVER, Character
from game.rules.asoiaf.model.terms import Aim, Phase, Technique


@frozen
class Amended(Event):
    """Bookkeeping that needs no sentence."""

    quiet = True
    part: Part

    def apply(self, state: State) -> Iterable[Part]:
        yield self.part


@frozen
class Round(Record):
    phase: Phase = Phase.DEPLOYMENT
    # The winner of the initiative, and the side that is acting now.
    first: Side = Side.FIRST
    acting: Side | None = None


@frozen
class Army:
    side: Side
    commander: PieceId | None = None
    orders: int = 0
    budget: int = 0
    dismay: int = 0
    parleyed_in: int = NEVER
    truce_until: int = NEVER
    leverage: tuple[str, ...] = ()
    # Score from bargains, and points toward the enemy's surrender.
    payments: int = 0
    points: int = 0
    # The enemy's village hexes that it has burnt.
    burnt: int = 0


@frozen
class Armies(Record):
    both: tuple[Army, Army] = (Army(Side.FIRST), Army(Side.SECOND))


def army(state: State, side: Side) -> Army:
    return state.record(Armies).both[side]


def commander_in_play(state: State, side: Side) -> Character | None:
    """One who is to arrive in secret is missing from the enemy's forks."""
    key = army(state, side).commander
    return next((each for each in state.all(Character, side) if each.id == key), None)


def with_army(state: State, changed: Army) -> Armies:
    other = army(state, changed.side.enemy)
    return Armies((changed, other) if changed.side is Side.FIRST else (other, changed))


def under_truce(state: State, side: Side) -> bool:
    return army(state, side).truce_until >= state.turn


@frozen
class Holdings(Record):
    """Who owns each objective, how far each gate is battered, and the cover each wall has lost."""

    owners: tuple[tuple[Hex, Side], ...] = ()
    gates: tuple[tuple[Hex, int], ...] = ()
    walls: tuple[tuple[Hex, int], ...] = ()

    def owner(self, at: Hex) -> Side | None:
        return dict(self.owners).get(at)

    def battered(self, gate: Hex) -> int:
        return dict(self.gates).get(gate, 0)

    def crumbled(self, wall: Hex) -> int:
        return dict(self.walls).get(wall, 0)

    def owned(self, at: Hex, side: Side) -> Holdings:
        return replace(self, owners=tuple((dict(self.owners) | {at: side}).items()))

    def battered_to(self, gate: Hex, progress: int) -> Holdings:
        return replace(self, gates=tuple((dict(self.gates) | {gate: progress}).items()))

    def crumbled_to(self, wall: Hex, lost: int) -> Holdings:
        return replace(self, walls=tuple((dict(self.walls) | {wall: lost}).items()))


class Stance(StrEnum):
    """What a duellist's last turn leaves in force until his next."""

    GUARD = auto()
    SET = auto()
    CROUCHED = auto()
    OPEN = auto()
    RUNNING = auto()


@frozen
class Fighter:
    id: PieceId
    stance: Stance = Stance.GUARD
    swapped: bool = False
    # The weapons that he has shot and not yet reloaded.
    unloaded: tuple[str, ...] = ()
    aimed: bool = False
    covered: bool = False
    surprise: bool = False
    # His player has left the rest of the duel to the defaults.
    unattended: bool = False


@frozen
class Duel:
    # In order of initiative.
    fighters: tuple[Fighter, Fighter]
    gap: int
    round: int = 1

    def fighter(self, who: PieceId) -> Fighter:
        return self.fighters[self.fighters[0].id != who]

    def foe(self, who: PieceId) -> Fighter:
        return self.fighters[self.fighters[0].id == who]

    def having(self, changed: Fighter) -> Duel:
        first, second = self.fighters
        return replace(
            self, fighters=(changed, second) if first.id == changed.id else (first, changed)
        )

    def holds(self, state: State) -> bool:
        """Whether both are still in play, on opposite sides and within reach."""
        one, other = (state.pieces[fighter.id] for fighter in self.fighters)
        together = one.in_play and other.in_play and one.hex.distance(other.hex) <= 1
        return together and one.side is not other.side


@frozen
class Duels(Record):
    """The duel being fought now, and those that go on next round."""

    current: Duel | None = None
    waiting: tuple[Duel, ...] = ()


def duelling(state: State, character: Character) -> bool:
    duels = state.record(Duels)
    return any(
        duel is not None and duel.fighter(character.id).id == character.id and duel.holds(state)
        for duel in (duels.current, *duels.waiting)
    )


@frozen
class Speaker:
    id: PieceId
    composure: int
    aim: Aim = Aim.DISMAY
    deceitful: bool = False
    declared: bool = False
    # What is stored up for his next test.
    assistance: int = 0
    leverage: int = 0
    steered: Technique | None = None
    # The last exchange of each passing effect.
    considered_for: int = NEVER
    flustered_until: int = NEVER
    withdrawn_until: int = NEVER
    withdrawn_defence: int = 0
    has_read: bool = False
    has_boasted: bool = False
    unattended: bool = False


@frozen
class Parley:
    envoy: Speaker
    target: Speaker
    envoy_first: bool = True
    exchange: int = 1

    def speaker(self, who: PieceId) -> Speaker:
        return self.envoy if self.envoy.id == who else self.target

    def listener(self, who: PieceId) -> Speaker:
        return self.target if self.envoy.id == who else self.envoy

    def having(self, changed: Speaker) -> Parley:
        if changed.id == self.envoy.id:
            return replace(self, envoy=changed)
        return replace(self, target=changed)


@frozen
class Lie:
    deceiver: PieceId
    dupe: PieceId
    aim: Aim


@frozen
class Talks(Record):
    current: Parley | None = None
    lies: tuple[Lie, ...] = ()
