"""Carrying out an ordered move, step by step (S6)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from game.board import Pose, Route, Step, spread
from game.engine.battle import Battle
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.rules.spqr.characters.leaders import rescue_stranded, shift
from game.rules.spqr.combat.artillery import Batteries
from game.rules.spqr.combat.cohesion import (
    Check,
    disorder,
    eliminate,
    hit_unless_passed,
    take_excess,
)
from game.rules.spqr.combat.missile_exchange import (
    EntryShots,
    entry_fire,
    open_fire,
)
from game.rules.spqr.combat.missiles import retire_fire
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.model.events import Cause, End, LeaderPlaced, Stacked, Unstacked, deeds_with
from game.rules.spqr.model.pieces import Deeds, Ids, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.charges import declare_charges
from game.rules.spqr.movement.halting import LineAdvance, Purpose
from game.rules.spqr.movement.hexsides import is_astride, is_joined
from game.rules.spqr.movement.moving_fire import pick_shot, shots_after
from game.rules.spqr.movement.reactions import Answers, EnemyReactions
from game.rules.spqr.movement.report import MoveReport
from game.rules.spqr.movement.steps import Mover, is_turn, last_stride, may_stop
from game.rules.spqr.movement.terrain import group, is_open
from game.rules.spqr.movement.zones import (
    in_enemy_zone,
    is_undisturbed,
    units,
    units_in,
)

FORCED_MARCH_HITS = 2


@frozen
class MoveSpent(Event):
    """A unit has had its move for this phase, if only to harass."""

    quiet = True
    party: Ids

    def apply(self, state: State) -> Iterator[Part]:
        for unit in units(state, self.party):
            if not unit.moved:
                yield replace(unit, moved=True)
        yield deeds_with(state, moved=self.party)


@frozen
class Rode(LeaderPlaced):
    rule = "S5.3"
    mark = Mark.MOVE


@frozen
class WheelCheck(Check):
    rule = "S6.4"


@frozen
class HasteCheck(Check):
    rule = "S6.5"


class March:
    """One ordered move. Reactions or hits may cut it short of the route that was planned.

    The members of a line share `line`. Entry fire and their own wait until all have moved (S8.3).
    """

    def __init__(
        self,
        battle: Battle,
        party: Ids,
        route: Route,
        escort: Ids = (),
        line: LineAdvance | None = None,
        quarry: PieceId | None = None,
    ) -> None:
        self.battle, self.party, self.escort, self.quarry = battle, party, escort, quarry
        self.in_line = line is not None
        self.planned = route.steps
        unit = self.unit
        self.trail, self._has_missiles = [unit.pose], unit.missile is not None
        self.points = 0
        self._report = MoveReport(battle, party, self.trail)
        answers = Answers() if line is None else line.answers
        self._enemy = EnemyReactions(battle, party[0], answers, self._report.so_far)
        self._batteries = Batteries(battle, party[0], answers.spared_by, self._report.so_far)
        self._purpose = Purpose(battle, party, route.last.pose, answers, line)
        self._entry_shots: EntryShots = []
        # The latest state in which it was found undisturbed.
        self._calm: State | None = None

    @property
    def unit(self) -> Unit:
        return self.battle.state.get(Unit, self.party[0])

    @property
    def last_stride(self) -> tuple[Pose, Pose] | None:
        """The poses before and after the last hex that it entered."""
        return last_stride(self.trail)

    async def run(self) -> None:
        battle, fresh = self.battle, not self.unit.moved
        tired = [unit.id for unit in units(battle.state, self.party) if unit.moved]
        battle.emit(MoveSpent(self.party))
        halted = await self._follow_route()
        self._finish(halted)
        unit = self.unit
        if self.points > unit.allowance and unit.standing and unit.kind is Kind.PH:
            if fresh:
                await hit_unless_passed(battle, HasteCheck(unit.id))
            else:
                disorder(battle, unit.id, FORCED_MARCH_HITS, Cause.HASTE)
        elif tired and not (halted and len(self.trail) == 1):
            tire(battle, tired)
        await settle(battle, self.party)

    async def _follow_route(self) -> bool:
        """Go as far as it can. True if its owner chose to halt on the way (S7.5)."""
        poses = [step.pose for step in self.planned]
        if not self._is_calm() and last_stride([*self.trail, *poses]):
            await self._enemy.as_it_starts()
        for index, step in enumerate(self.planned):
            if self.battle.state is not self._calm and not self._intact():
                break
            if self._purpose.is_in_doubt() and await self._halts(poses[index:]):
                return True
            if not await self._step(step, poses[index + 1 :]):
                break
        return False

    async def _halts(self, remaining: Sequence[Pose]) -> bool:
        self._report.so_far()
        return await self._purpose.is_given_up(remaining)

    def _intact(self) -> bool:
        return all(unit.standing for unit in units(self.battle.state, self.party))

    def _is_calm(self) -> bool:
        """Whether it is undisturbed, as it is for most steps. The answer is kept in `_calm`."""
        state = self.battle.state
        self._calm = state if is_undisturbed(state, self.party) else None
        return self._calm is not None

    async def _step(self, step: Step, remaining: Sequence[Pose]) -> bool:
        """Take one step, with all that it provokes. False if the move ends here."""
        battle, before, origin = self.battle, self.battle.state, self.unit.pose
        if before is self._calm and not (step.hits or step.halts):
            self._enter(step, last=not remaining)
        elif taken := await self._hindered_step(step.pose, last=not remaining):
            step, before = taken
        else:
            return False
        calm = self._is_calm()
        if is_turn(origin, step.pose):
            return not step.halts
        if not calm and self._intact():
            await self._provoke(before)
        if self._batteries.guns:
            await self._batteries.after_step()
        if not self.in_line and self._has_missiles:
            await self._fire_on_the_move(origin, remaining)
        held = battle.state is not self._calm and in_enemy_zone(battle.state, self.unit)
        return not (step.halts or held)

    async def _hindered_step(self, pose: Pose, last: bool) -> tuple[Step, State] | None:
        """Price a step afresh and pay for it. Returns it, with the state that it was taken in."""
        battle, origin = self.battle, self.unit.pose
        striding = not is_turn(origin, pose)
        mover = Mover(battle.state, self.party)
        if striding and mover.is_held and _legal_step(mover, pose):
            await retire_fire(battle, self.party[0], pose)
            await settle(battle, self.party)
            mover = Mover(battle.state, self.party)
        if not self._intact() or (step := _legal_step(mover, pose)) is None:
            return None
        before = battle.state
        tolls = mover.tolls_along(mover.start.then(step)) if step.hits else []
        if striding and len(self.party) == 1 and self.unit.partner is not None:
            battle.emit(Unstacked(self.unit.id))
        self._enter(step, last)
        if tolls:
            self._report.so_far()
        for toll in tolls:
            disorder(battle, *toll)
        if mover.is_wheel(origin, pose):
            await take_excess(battle, WheelCheck(self.unit.id), least=1)
        await settle(battle, (*self.party, *(toll.unit for toll in tolls)))
        return step, before

    def _enter(self, step: Step, last: bool) -> None:
        shift(self.battle, self.party, step.pose, self.escort)
        self.trail.append(step.pose)
        self.points += step.points
        if step.halts or last:
            self._report.whole()
            self._form_up()

    async def _provoke(self, before: State) -> None:
        battle = self.battle
        await self._enemy.after_step(before)
        if not self.in_line and self._intact():
            self._entry_shots += await entry_fire(battle, {self.unit.id: self.unit.pose})

    async def _fire_on_the_move(self, origin: Pose, remaining: Sequence[Pose]) -> None:
        battle, unit = self.battle, self.unit
        if not unit.armed or unit.id in battle.state.record(Deeds).fired:
            return
        found = shots_after(battle.state, unit, (origin, unit.pose))
        if not (found and self._intact()):
            return
        onward = [] if in_enemy_zone(battle.state, unit) else [unit.pose, *remaining]
        if shot := await pick_shot(battle, found, onward, self.quarry, self._entry_shots):
            self._report.so_far()
            await open_fire(battle, shot, self._entry_shots)

    def _finish(self, halted: bool) -> None:
        """End the move on a lawful hex, beneath a friend if it has joined one."""
        if self.battle.state is not self._calm:
            self._give_way_to_friends()
        self._report.whole(halted)
        self._form_up()

    def _give_way_to_friends(self) -> None:
        battle = self.battle
        party = tuple(unit.id for unit in units(battle.state, self.party) if unit.standing)
        if not party:
            return
        if (pose := self._resting_place(party)) is None:
            self._report.so_far()
            for key in party:
                eliminate(battle, key, End.TRAPPED, "S6.6")
        elif pose != battle.state.pieces[party[0]].pose:
            shift(battle, party, pose, self.escort)
            self.trail.append(pose)

    def _form_up(self) -> None:
        state, unit = self.battle.state, self.unit
        if unit.role is not None and unit.partner is None and unit.standing:
            hosts = [other for other in units_in(state, unit.pose.hexes) if other.id != unit.id]
            if len(hosts) == 1 and may_stop(state, (unit.id,), unit.pose):
                self.battle.emit(Stacked(hosts[0].id, unit.id))

    def _resting_place(self, party: Ids) -> Pose | None:
        """Where it is, unless it was stopped while passing through friends: then back a way."""
        state = self.battle.state
        is_free = partial(may_stop, state, party)
        if (pose := next(filter(is_free, reversed(self.trail)), None)) is not None:
            return pose
        unit = state.get(Unit, party[0])
        payer = group(state, unit)
        joined = partial(is_joined, state)
        hexes = spread([unit.hex], lambda at: is_open(state, at, payer), 3, joined)
        near = (pose for pose in map(unit.pose.at, hexes) if not is_astride(state, unit.kind, pose))
        lawful = (pose for pose in near if all(is_open(state, at, payer) for at in pose.hexes))
        return next(filter(is_free, lawful), None)


def _legal_step(mover: Mover, pose: Pose) -> Step | None:
    step = mover.step_to(mover.start, pose)
    return None if step is None or (step.halts and not mover.may_stop(pose)) else step


def tire(battle: Battle, moved_before: Sequence[PieceId]) -> None:
    """A second move in one turn costs a hit (S6.3)."""
    for unit in units(battle.state, moved_before):
        if unit.standing and unit.kind is not Kind.SK:
            disorder(battle, unit.id, 1, Cause.FATIGUE)


def spend_move(battle: Battle, key: PieceId) -> None:
    """Harassing is a unit's whole move, although it ends where it began (S8.6)."""
    tire(battle, [key] if battle.state.get(Unit, key).moved else [])
    battle.emit(MoveSpent((key,)))


def tidy_up(battle: Battle, marches: Sequence[March]) -> None:
    """Look after the leaders whom these moves have left alone beside the enemy (S5.6)."""
    passed = {at: None for march in marches for pose in march.trail for at in pose.hexes}
    rescue_stranded(battle, passed)


async def march(
    battle: Battle, party: Ids, route: Route, escort: Ids = (), quarry: PieceId | None = None
) -> None:
    """The whole of an individual move."""
    move = March(battle, party, route, escort, quarry=quarry)
    await move.run()
    await declare_charges(battle, [move])
    tidy_up(battle, [move])
