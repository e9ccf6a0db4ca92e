"""What the inactive player may do as an enemy moves (S6.8, S7, S13.1)."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import StrEnum

from game.board import Arc, Hex, Pose
from game.engine.battle import Battle
from game.engine.decisions import Choice, Option
from game.engine.dice import Modifier
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import evade, rescue_stranded, shift
from game.rules.spqr.combat.cohesion import Check, take_excess
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.model.events import Unstacked, deeds_with
from game.rules.spqr.model.pieces import Deeds, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.giving_ground import offer_to_give_ground
from game.rules.spqr.movement.hexsides import crossed
from game.rules.spqr.movement.terrain import is_clear
from game.rules.spqr.movement.withdrawal import Withdrawal, is_vacant, withdraw, withdrawals
from game.rules.spqr.movement.zones import (
    ALARM_DISTANCE,
    enemies_beside,
    faces,
    holders,
    in_enemy_zone,
    leaders_in,
    units,
    units_within,
)


class Reaction(StrEnum):
    WITHDRAW = "withdraw"
    EXTEND = "extend"
    TURN = "turn"
    FIRE = "fire"


# A reaction, the unit that may take it, and the enemy or class of enemy that provokes it.
Question = tuple[Reaction, PieceId, PieceId | Kind]


@frozen
class Threat(Note):
    unit: PieceId
    enemy: PieceId


@frozen
class Withdraw(Threat):
    rule = "S7.1"


@frozen
class Extend(Threat):
    rule = "S6.8"


@frozen
class TurnToMeet(Threat):
    rule = "S7.3"


@frozen
class Extended(Event):
    rule = "S6.8"
    unit: PieceId
    to: Hex


@frozen
class TurnedToMeet(Event):
    rule = "S7.3"
    unit: PieceId
    enemy: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        yield deeds_with(state, turned=state.get(Unit, self.unit).stack)


@frozen
class TurningCheck(Check):
    rule = "S7.3"


@frozen
class FrightCheck(Check):
    rule = "S13.1"


class Answers:
    """How the enemy's units have answered, for the length of one order or line command.

    One that has let a reaction go is not asked about it again. Nor is one that was told to back
    away, for as long as that costs it nothing.
    """

    def __init__(self) -> None:
        self.declined: list[Question] = []
        self.backing: list[PieceId] = []
        # How many times one has backed away, extended or turned.
        self.reactions = 0
        # The leaders who have been asked to draw back their lines (S20.1).
        self.asked_to_yield: list[PieceId] = []
        # The scorpions that have held their fire, and whether at close range (S25.1).
        self.spared_by: list[tuple[PieceId, bool]] = []


class EnemyReactions:
    """The enemies of one move. They call `tell`, which logs it so far, before they react."""

    def __init__(
        self, battle: Battle, mover: PieceId, answers: Answers, tell: Callable[[], None]
    ) -> None:
        self.battle, self.mover, self._answers, self._tell = battle, mover, answers, tell

    async def as_it_starts(self) -> None:
        for key in self._near():
            await self._offer_withdrawal(key)

    async def after_step(self, before: State) -> None:
        """In the order of S7.4. Fire comes last, and is the caller's to resolve."""
        if _startles(self.battle.state, self._unit(self.mover)):
            self._tell()
        await evade(self.battle, before, self.mover)
        near, origin = self._near(), before.pieces[self.mover].pose
        for key in near:
            await self._offer_withdrawal(key)
        for key in near:
            await self._offer_extension(key, origin)
        await frighten_horses(self.battle, self.mover, origin)
        for key in near:
            await self._offer_turn(key, origin)

    def _near(self) -> list[PieceId]:
        return [unit.id for unit in alarmed_by(self.battle.state, self._unit(self.mover))]

    def _unit(self, key: PieceId) -> Unit:
        return self.battle.state.get(Unit, key)

    def _may_ask(self, reaction: Reaction, key: PieceId) -> bool:
        declined = self._question(reaction, key) in self._answers.declined
        return not declined and self._unit(self.mover).standing

    def _decline(self, reaction: Reaction, key: PieceId) -> None:
        self._answers.declined.append(self._question(reaction, key))

    def _question(self, reaction: Reaction, key: PieceId) -> Question:
        """Each enemy comes from its own angle, so turning is a new question for each."""
        return (
            reaction,
            key,
            self.mover if reaction is Reaction.TURN else self._unit(self.mover).kind,
        )

    async def _offer_withdrawal(self, key: PieceId) -> None:
        unit, mover = self._unit(key), self._unit(self.mover)
        if await offer_to_give_ground(
            self.battle, unit, mover, self._answers.asked_to_yield, self._tell
        ):
            self._answers.reactions += 1
            unit = self._unit(key)
        if not self._may_ask(Reaction.WITHDRAW, key):
            return
        if not (ways := withdrawals(self.battle.state, unit, mover)):
            return
        self._tell()
        way: Withdrawal | None = ways[0]._replace(keeps_on=True)
        if key not in self._answers.backing or ways[0].cost:
            way = await self.battle.decide(_ways_back(unit, mover, ways))
        if way is None:
            self._decline(Reaction.WITHDRAW, key)
            return
        if way.keeps_on:
            self._answers.backing.append(key)
        self._answers.reactions += 1
        await withdraw(self.battle, way, mover.id)

    async def _offer_extension(self, key: PieceId, origin: Pose) -> None:
        unit, mover = self._unit(key), self._unit(self.mover)
        if not self._may_ask(Reaction.EXTEND, key):
            return
        if not (room := extensions_against(self.battle.state, unit, mover, origin)):
            return
        self._tell()
        options: list[Option[Pose | None]] = [
            Option(pose.key, pose, extension_label(unit, pose), pose.hex) for pose in room
        ]
        options.append(Option("stay", None, Text("spqr-stay-stacked"), passes=True))
        habit = Text("spqr-habit-extend")
        if pose := await self.battle.choose(unit.side, Extend(key, mover.id), options, habit=habit):
            self._answers.reactions += 1
            extend(self.battle, key, pose)
        else:
            self._decline(Reaction.EXTEND, key)

    async def _offer_turn(self, key: PieceId, origin: Pose) -> None:
        unit, mover = self._unit(key), self._unit(self.mover)
        if not (
            self._may_ask(Reaction.TURN, key) and may_turn(self.battle.state, unit, mover, origin)
        ):
            return
        self._tell()
        habit = Text("spqr-habit-turn", facing=faces(unit, mover))
        options = turning_options(unit, toward=mover.hex)
        choice = Choice(unit.side, TurnToMeet(key, mover.id), options, habit=habit, focus=key)
        if (pose := await self.battle.decide(choice)) == unit.pose:
            self._decline(Reaction.TURN, key)
            return
        self._answers.reactions += 1
        shift(self.battle, unit.stack, pose)
        self.battle.emit(TurnedToMeet(key, mover.id))
        if not turns_free(unit, mover):
            for each in units(self.battle.state, unit.stack):
                await take_excess(self.battle, TurningCheck(each.id), haste(each, mover), least=1)
            await settle(self.battle, unit.stack, mover.id)


def _startles(state: State, mover: Unit) -> bool:
    """Whether it is beside an enemy leader, or is an elephant beside enemy horse."""
    pose, side = mover.pose, mover.side
    if leaders_in(state, pose.hexes + pose.adjacent, side.enemy):
        return True
    return mover.kind is Kind.EL and any(e.cavalry for e in enemies_beside(state, pose, side))


def _ways_back(unit: Unit, mover: Unit, ways: list[Withdrawal]) -> Choice[Withdrawal | None]:
    options: list[Option[Withdrawal | None]] = [
        Option("away", ways[0]._replace(keeps_on=True), Text("spqr-withdraw-fully")),
        *(Option(way.route.pose.key, way, target=way.route.pose.hex) for way in ways),
    ]
    default = "away"
    if not (unit.cavalry and mover.kind is Kind.EL):
        options.append(Option("stay", None, Text("spqr-stand"), passes=True))
        if ways[0].cost or unit.kind not in (Kind.SK, Kind.LI, Kind.LC):
            default = "stay"
    elif len(ways) == 1:
        del options[1]
    habit = Text("spqr-habit-withdraw", kind=unit.kind)
    return Choice(unit.side, Withdraw(unit.id, mover.id), options, default, habit=habit)


def alarmed_by(state: State, mover: Unit) -> list[Unit]:
    near = units_within(state, mover.pose, ALARM_DISTANCE, mover.side.enemy)
    return [unit for unit in near if unit.standing and not unit.beneath]


def extensions(state: State, top: Unit) -> list[Pose]:
    """Where the top unit of a stack may sidestep (S6.8), the right flank first."""
    if top.partner is None or top.beneath or top.deep:
        return []
    if top.engaged or in_enemy_zone(state, top):
        return []
    beside = (top.pose.at(at) for at in reversed(top.pose.flank))
    level = (pose for pose in beside if not crossed(state, top.pose, pose))
    return [pose for pose in level if is_vacant(state, top, pose) and is_clear(state, pose)]


def extensions_against(state: State, top: Unit, mover: Unit, origin: Pose) -> list[Pose]:
    distance = top.pose.distance(mover.pose)
    closing = distance <= ALARM_DISTANCE and distance < top.pose.distance(origin)
    return extensions(state, top) if closing else []


def extension_label(top: Unit, pose: Pose) -> Text:
    return Text("spqr-extend-left" if pose.hex == top.pose.flank[0] else "spqr-extend-right")


def extend(battle: Battle, top: PieceId, pose: Pose) -> None:
    battle.emit(Unstacked(top))
    shift(battle, (top,), pose)
    battle.emit(Extended(top, pose.hex))
    rescue_stranded(battle, pose.adjacent)


def may_turn(state: State, unit: Unit, mover: Unit, origin: Pose) -> bool:
    """S7.3: once a phase, a unit that nobody else holds may turn as an enemy arrives."""
    return (
        unit.standing
        and unit.kind is not Kind.PH
        and not (unit.engaged or unit.column or unit.artillery)
        and unit.pose.distance(mover.pose) == 1 < unit.pose.distance(origin)
        and unit.id not in state.record(Deeds).turned
        and all(enemy.id in mover.stack for enemy in holders(state, unit.pose, unit.side))
    )


def turns_free(unit: Unit, mover: Unit) -> bool:
    return unit.cavalry and mover.foot


def haste(unit: Unit, mover: Unit) -> Modifier:
    return Modifier(Text("spqr-enemy-speed"), mover.movement - unit.movement, "S7.3")


def turning_options(unit: Unit, toward: Hex) -> list[Option[Pose]]:
    """Stay as it is, or turn one vertex: first the way that brings `toward` nearer the front."""
    ways = [("left", unit.pose.turned(-1)), ("right", unit.pose.turned(1))]
    ways.sort(key=lambda way: list(Arc).index(way[1].arc_toward(toward)))
    return [
        Option("stay", unit.pose, Text("spqr-keep-facing"), passes=True),
        *(Option(way, pose, Text(f"spqr-turn-{way}"), unit.hex, pose.facing) for way, pose in ways),
    ]


async def frighten_horses(battle: Battle, key: PieceId, origin: Pose) -> None:
    """Cavalry suffers when an elephant moves next to it (S13.1)."""
    elephant = battle.state.get(Unit, key)
    if elephant.kind is not Kind.EL or not elephant.standing:
        return
    beside = enemies_beside(battle.state, elephant.pose, elephant.side)
    horses = [unit.id for unit in beside if unit.cavalry and unit.pose.distance(origin) > 1]
    for horse in horses:
        await take_excess(battle, FrightCheck(horse), least=1)
    await settle(battle, horses, key)
