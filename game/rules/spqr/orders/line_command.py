"""A line command: the moves, then the enemy's entry fire, then the line's own (S5.4, S8.3)."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from game.engine.battle import Battle
from game.engine.decisions import Composed, Menu, Option, button
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import place_leader
from game.rules.spqr.combat.missile_exchange import EntryShots, entry_fire, harass, open_fire
from game.rules.spqr.combat.missiles import Fire, Shot, harassing_shots, shots
from game.rules.spqr.model.pieces import Deeds, Ids, Leader, Occasion, Phase, Unit
from game.rules.spqr.movement.charges import declare_charges
from game.rules.spqr.movement.column import reform
from game.rules.spqr.movement.halting import LineAdvance
from game.rules.spqr.movement.march import March, MoveSpent, Rode, spend_move, tidy_up
from game.rules.spqr.movement.moving_fire import shots_after
from game.rules.spqr.movement.reactions import extend
from game.rules.spqr.movement.readiness import why_not_fire, why_not_move
from game.rules.spqr.orders.command import permission_roll
from game.rules.spqr.orders.line_move import LineMove, LinePlan


@frozen
class AskLeave(Note):
    rule = "S5.5"
    leader: PieceId


@frozen
class LeaveDecided(Event):
    quiet = True
    granted: bool

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.record(Phase), permitted=self.granted)


@frozen
class LineCommanded(Event):
    rule = "S5.4"
    leader: PieceId
    members: int

    def apply(self, state: State) -> Iterator[Part]:
        phase = state.record(Phase)
        yield replace(phase, lines=phase.lines + 1)
        if phase.occasion is not Occasion.MOMENTUM:
            yield replace(state.get(Leader, self.leader), led_line=True)


@frozen
class Volley:
    """Each firer with its target."""

    shots: tuple[tuple[PieceId, PieceId], ...] = ()
    # A unit that could either shoot or harass does the likelier to hit, unless it is one of these.
    switched: Ids = ()


@frozen
class AimVolley(Note):
    rule = "S8.3"


class LineFire(Composed[Volley]):
    confirm = Text("spqr-loose")
    rolls = True

    def __init__(
        self, side: Side, open_to: Mapping[PieceId, Sequence[Shot]], entry_shots: EntryShots
    ) -> None:
        super().__init__(side, AimVolley())
        self.open_to, self.entry_shots = open_to, entry_shots

    @property
    def default(self) -> Volley:
        """Each takes its best shot, and of equal ones that at the target least shot at."""
        chosen: list[tuple[PieceId, PieceId]] = []
        for firer, found in self.open_to.items():
            taken = [target for _, target in chosen]
            equal = [shot.target for shot in found if shot.difficulty == found[0].difficulty]
            chosen.append((firer, min(equal, key=taken.count)))
        return Volley(tuple(chosen))

    def as_advice(self, draft: Volley) -> Text:
        targets = tuple(dict.fromkeys(target for _, target in draft.shots))
        return Text("spqr-advised-volley", targets=targets, count=len(targets))

    def actors(self) -> Sequence[PieceId]:
        return list(self.open_to)

    def shots(self, volley: Volley) -> list[Shot]:
        return [
            self._ways(firer, target)[-1 if firer in volley.switched else 0]
            for firer, target in volley.shots
        ]

    def _ways(self, firer: PieceId, target: PieceId) -> list[Shot]:
        return [shot for shot in self.open_to.get(firer, ()) if shot.target == target]

    def menus(self, draft: Volley, piece: PieceId | None = None) -> Sequence[Menu[Volley]]:
        if piece is None:
            return [button(Option("hold", Volley(), Text("spqr-all-hold-fire"), confirms=True))]
        if piece not in self.open_to:
            return ()
        others = tuple(shot for shot in draft.shots if shot[0] != piece)
        switched = tuple(key for key in draft.switched if key != piece)
        options = [
            Option(str(at), Volley(tuple(sorted((*others, (piece, at)))), switched), target=at)
            for at in dict.fromkeys(shot.target for shot in self.open_to[piece])
        ]
        menus = [Menu("fire", Text("spqr-fire"), lambda: options, piece, direct=True)]
        target = dict(draft.shots).get(piece)
        if target is not None and len(ways := self._ways(piece, target)) > 1:
            switching = piece not in draft.switched
            label = Text("spqr-instead", fire=ways[switching].fire)
            other = Volley(draft.shots, (*switched, piece) if switching else switched)
            menus.append(button(Option("switch", other, label), piece))
        return [
            *menus,
            button(Option("hold", Volley(others, switched), Text("spqr-hold-fire")), piece),
        ]

    def objection(self, draft: Volley) -> Text | None:
        once_each = len(dict(draft.shots)) == len(draft.shots)
        legal = all(self._ways(*each) for each in draft.shots)
        return None if once_each and legal else Text("spqr-no-such-shot")


async def command_line(
    battle: Battle, key: PieceId, line: Ids, focus: PieceId | None = None
) -> None:
    """A command that moves and fires nobody is not used up."""
    leader = battle.state.get(Leader, key)
    if (roll := permission_roll(battle.state, leader, line)) is not None:
        battle.emit(LeaveDecided(granted := await battle.roll(AskLeave(key), roll)))
        if not granted:
            return
    decision = LineMove(battle.state, leader, line, focus)
    plan = await battle.decide(decision)
    shifting = plan.extending or decision.reforming(plan)
    moving = bool(shifting) or any(leg.route for leg in decision.legs(plan))
    if moving:
        battle.emit(LineCommanded(key, len(line)))
    marches = await _advance(battle, decision, plan)
    entered = {m.unit.id: m.unit.pose for m in marches if m.last_stride and m.unit.standing}
    entry_shots = await entry_fire(battle, entered)
    strides = {march.unit.id: march for march in marches}
    open_to = {unit: found for unit in line if (found := _open_to(battle.state, unit, strides))}
    fire = LineFire(leader.side, open_to, entry_shots)
    volley = await battle.decide(fire) if open_to else Volley()
    if volley.shots and not moving:
        battle.emit(LineCommanded(key, len(line)))
    await _shoot_volley(battle, fire.shots(volley), strides, entry_shots)
    await declare_charges(battle, marches)


async def _advance(battle: Battle, decision: LineMove, plan: LinePlan) -> list[March]:
    parted = [key for top, _ in plan.extending for key in battle.state.get(Unit, top).stack]
    for top, pose in plan.extending:
        extend(battle, top, pose)
    marches: list[March] = []
    line = LineAdvance(battle.state)
    for party, route, _ in decision.legs(plan):
        if line.halted:
            break
        piece = battle.state.pieces[party[0]]
        if route is None or not piece.in_play:
            continue
        if isinstance(piece, Leader):
            # The enemy has reacted since the plan was made, so he finds his way afresh.
            if (ride := decision.leader_leg(battle.state, route.pose, True).route) is not None:
                place_leader(battle, Rode(piece.id, ride.pose.hex))
        elif isinstance(piece, Unit) and piece.standing and piece.pose == route.poses[0]:
            party = tuple(key for key in party if key in piece.stack)
            marches.append(March(battle, party, route, line=line))
            await marches[-1].run()
    if idle := tuple(key for key in parted if key not in battle.state.record(Deeds).moved):
        battle.emit(MoveSpent(idle))
    for key in decision.reforming(plan):
        if battle.state.get(Unit, key).standing:
            await reform(battle, key)
    tidy_up(battle, marches)
    return marches


def _open_to(state: State, key: PieceId, marches: Mapping[PieceId, March]) -> list[Shot]:
    """A member's shots: after a step toward the target, or standing, or by harassing."""
    unit = state.get(Unit, key)
    if not unit.in_play or why_not_fire(state, unit) is not None:
        return []
    if key in marches:
        stride = marches[key].last_stride
        return [] if stride is None else shots_after(state, unit, stride)
    if key in state.record(Deeds).moved:
        return []
    standing = shots(state, unit)
    darting = harassing_shots(state, unit) if why_not_move(state, unit) is None else []
    return sorted(standing + darting, key=lambda shot: shot.difficulty)


async def _shoot_volley(
    battle: Battle, aimed: Sequence[Shot], marches: Mapping[PieceId, March], entry_shots: EntryShots
) -> None:
    for meant in aimed:
        # An earlier shot may have driven off the target or the firer.
        open_now = _open_to(battle.state, meant.firer, marches)
        alike = (s for s in open_now if (s.target, s.fire) == (meant.target, meant.fire))
        if (shot := next(alike, None)) is None:
            continue
        if shot.fire is Fire.HARASSING:
            spend_move(battle, shot.firer)
            await harass(battle, shot)
        else:
            await open_fire(battle, shot, entry_shots)
