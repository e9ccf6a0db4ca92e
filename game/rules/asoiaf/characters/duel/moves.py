"""A11.4, A11.5. What a duellist may do with his turn, and the dice for his attacks."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto

from game.engine.dice import Modifier
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.rules.asoiaf.characters.wounds import combat_defence, off_hand, pace_m, through_armour
from game.rules.asoiaf.combat.attacks import high_ground
from game.rules.asoiaf.model.dice import Pool, bonus, dice, harder, pool_of
from game.rules.asoiaf.model.pieces import Character
from game.rules.asoiaf.model.records import Duel, Duels, Fighter, Stance
from game.rules.asoiaf.tables import EMPTY_HAND, Weapon, tables

# A turn is one greater action or two lesser ones.
LESSER, GREATER = 1, 2


class Move(StrEnum):
    ATTACK = auto()
    AIM = auto()
    ADVANCE = auto()
    GIVE_GROUND = auto()
    CROSS = auto()
    RELOAD = auto()
    SWAP = auto()
    TWO_WEAPONS = auto()
    CHARGE = auto()
    SET = auto()
    CROUCH = auto()
    CATCH_BREATH = auto()
    SPRINT_IN = auto()
    SPRINT_AWAY = auto()
    YIELD = auto()
    PASS = auto()


ATTACKS = (Move.ATTACK, Move.TWO_WEAPONS, Move.CHARGE)
_LESSER_MOVES = (Move.ATTACK, Move.AIM, Move.ADVANCE, Move.GIVE_GROUND, Move.CROSS, Move.SWAP)


def current_duel(state: State) -> Duel:
    duel = state.record(Duels).current
    assert duel is not None
    return duel


@dataclass(frozen=True, slots=True)
class Duellist:
    """One duellist as things stand."""

    state: State
    duel: Duel
    fighter: Fighter
    who: Character

    @staticmethod
    def of(state: State, who: PieceId) -> Duellist:
        duel = current_duel(state)
        return Duellist(state, duel, duel.fighter(who), state.get(Character, who))

    @property
    def foe(self) -> Duellist:
        return Duellist.of(self.state, self.duel.foe(self.who.id).id)

    @property
    def wielded(self) -> str:
        return self.who.spare if self.fighter.swapped else self.who.main

    @property
    def weapon(self) -> Weapon:
        return tables(self.state).weapon[self.wielded]

    @property
    def other_weapon(self) -> Duellist:
        return replace(self, fighter=replace(self.fighter, swapped=not self.fighter.swapped))

    @property
    def pace(self) -> int:
        return pace_m(self.state, self.who)

    @property
    def loaded(self) -> bool:
        return self.wielded not in self.fighter.unloaded

    @property
    def in_range(self) -> bool:
        gap, weapon = self.duel.gap, self.weapon
        if not weapon.shoots:
            return gap == 0 and not weapon.set_only
        return gap > 0 and (weapon.range == "long" or gap <= tables(self.state).duel.close_range_m)

    @property
    def useless(self) -> bool:
        return self.weapon.set_only or (self.weapon.shoots and self.duel.gap == 0)

    def cost(self, move: Move) -> int:
        if move is Move.RELOAD:
            return self.weapon.reload
        return LESSER if move in _LESSER_MOVES else GREATER

    def moves(self, time: int, attacked: bool) -> list[Move]:
        """What he can do in the time that is left of his turn."""
        gap, weapon, fighter = self.duel.gap, self.weapon, self.fighter
        melee = not (weapon.shoots or weapon.set_only)
        paired = off_hand(self.state, self.who, self.wielded).off_hand > 0
        charge_reach = tables(self.state).scale.charge_factor * self.pace
        possible = {
            Move.ATTACK: self.in_range and self.loaded and not attacked,
            Move.AIM: not fighter.aimed,
            Move.ADVANCE: gap > 0,
            Move.CROSS: gap == 0 and self.foe.fighter.covered,
            Move.RELOAD: not self.loaded,
            Move.SWAP: self.who.spare != EMPTY_HAND,
            Move.TWO_WEAPONS: melee and gap == 0 and paired,
            Move.CHARGE: melee and 0 < gap <= charge_reach,
            Move.SET: not weapon.shoots and gap > 0,
            Move.CROUCH: fighter.covered,
            Move.CATCH_BREATH: self.who.health < self.who.full_health,
            Move.SPRINT_IN: gap > 0,
        }
        return [
            m for m in Move if m is Move.PASS or (possible.get(m, True) and self.cost(m) <= time)
        ]

    def usual_move(self, time: int, attacked: bool) -> Move:
        """Shoot or reload, swap a useless weapon, charge or close, cross, then aim and attack."""
        candidates = []
        if self.weapon.shoots and self.in_range:
            candidates += [Move.ATTACK, Move.RELOAD, Move.AIM, Move.PASS]
        if self.useless and not self.other_weapon.useless:
            candidates.append(Move.SWAP)
        candidates += [Move.CHARGE, Move.ADVANCE, Move.CROSS]
        candidates += [Move.AIM, Move.ATTACK] if time == GREATER else [Move.ATTACK, Move.AIM]
        legal = self.moves(time, attacked)
        return next((move for move in candidates if move in legal), Move.PASS)

    def defence(self) -> list[Modifier]:
        """A11.2, A11.5. His Combat Defence, as his stance and cover leave it."""
        situation, stance = tables(self.state).situation, self.fighter.stance
        guard = off_hand(self.state, self.who, self.wielded).defensive
        cover = (
            situation.crouch_defence if stance is Stance.CROUCHED else situation.obstacle_defence
        )
        whole = combat_defence(self.state, self.who, self.wielded)
        return [
            harder("asoiaf-for-combat-defence", whole, "A11.2"),
            harder("asoiaf-for-two-weapons", -guard * (stance is Stance.OPEN), "A11.4"),
            harder("asoiaf-for-obstacle", cover * self.fighter.covered, "A11.5"),
        ]

    def attack_pool(self, move: Move) -> Pool:
        state, foe, weapon = self.state, self.foe, self.weapon
        figures, situation = tables(state).duel, tables(state).situation
        sudden = self.fighter.surprise and self.duel.round == 1
        running = foe.fighter.stance is Stance.RUNNING
        pool = pool_of(state, self.who, weapon.test, weapon.specialty).plus(
            bonus("asoiaf-for-aim", figures.aim_bonus * self.fighter.aimed, "A11.4"),
            dice("asoiaf-for-charge", figures.charge_dice * (move is Move.CHARGE), "A11.4"),
            dice("asoiaf-for-surprise", situation.surprise_dice * sudden, "A11.3"),
            dice("asoiaf-for-running", situation.running_target_dice * running, "A6.3"),
            *foe.defence(),
        )
        return pool if weapon.shoots else pool.plus(high_ground(state, self.who, foe.who))

    def damage(self, move: Move, degrees: int) -> int:
        """A11.5. After the foe's armour."""
        figures = tables(self.state).duel
        extra = {
            Move.TWO_WEAPONS: off_hand(self.state, self.who, self.wielded).off_hand,
            Move.CHARGE: figures.charge_damage,
            Move.SET: figures.set_damage,
        }
        base = self.who.base_damage(self.weapon.damage) + extra.get(move, 0)
        return through_armour(self.state, self.foe.who, base * degrees, self.weapon.piercing)
