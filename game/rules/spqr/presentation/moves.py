"""Previews of a move and of a line's move: path, cost, hits, reactions and the charge."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.board import Pose, Route
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.presentation import (
    Arrow,
    Block,
    Figure,
    Figures,
    Ghost,
    Heading,
    Overlay,
    Paragraph,
    Sheet,
    Tag,
    Tone,
)
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.combat.artillery import batteries, shots_left
from game.rules.spqr.combat.missiles import Fire, Shot, aim, has_screen, left_behind
from game.rules.spqr.combat.shock.declare import has_had_its_attack
from game.rules.spqr.combat.shock.pairings import pairings_of, targets
from game.rules.spqr.model.events import Cause, deeds_with
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.model.terms import LIGHT, Kind
from game.rules.spqr.movement.charges import comes_to_grips
from game.rules.spqr.movement.giving_ground import ready_to_draw_back
from game.rules.spqr.movement.halting import Course, aims, behind
from game.rules.spqr.movement.march import FORCED_MARCH_HITS
from game.rules.spqr.movement.reactions import (
    Reaction,
    alarmed_by,
    extensions_against,
    may_turn,
)
from game.rules.spqr.movement.reserve import has_moved_instead
from game.rules.spqr.movement.steps import Mover, is_turn, last_stride
from game.rules.spqr.movement.withdrawal import withdrawals
from game.rules.spqr.movement.zones import ALARM_DISTANCE, holders, units_within
from game.rules.spqr.orders.kinds import MoveOrder
from game.rules.spqr.orders.line_move import LineMove, LinePlan, after_move
from game.rules.spqr.presentation.combat import pairing_blocks
from game.rules.spqr.setup.placements import options

# The enemies that may take each reaction.
Reactors = dict[Reaction, Ids]

_REACTION_ICONS = {
    Reaction.WITHDRAW: "run",
    Reaction.EXTEND: "arrow_expand_horizontal",
    Reaction.TURN: "rotate_right",
    Reaction.FIRE: "bow_arrow",
}


def trace(piece: PieceId, poses: Sequence[Pose]) -> list[Overlay]:
    path = [poses[0].hex, *(b.hex for a, b in pairwise(poses) if a.hex != b.hex)]
    return [*([Arrow(path)] if len(path) > 1 else []), Ghost(piece, poses[-1])]


def move_sheet(view: State, order: MoveOrder) -> Sheet:
    party, route = order.party, order.route
    unit, poses, mover = view.get(Unit, party[0]), route.poses, Mover(view, party)
    hits = _own_hits(mover, route)
    total = sum(hits.values())
    figures = [
        Figure(Text("spqr-points"), f"{route.points + order.reforms} / {unit.allowance}"),
        Figure(Text("spqr-hits"), str(total)),
        Figure(
            Text("spqr-facing"), Text("spqr-hour", hour=view.board.layout.hour(route.pose.facing))
        ),
    ]
    blocks: list[Block] = [Heading(Text("spqr-move-to", to=route.pose)), Figures(figures)]
    blocks += (Figure(Text("spqr-hits-from", cause=cause), f"+{n}") for cause, n in hits.items())
    blocks += (Paragraph(warning, Tone.DANGER) for warning in _warnings(mover, route, total))
    if order.reforms:
        blocks.append(Paragraph(Text("spqr-would-reform", column=not unit.column), Tone.FOCUS))
    overlays = trace(unit.id, poses) + _hit_tags(unit, route.pose, total)
    provoked = _reactors(view, unit, poses)
    evading = _evading(view, unit, route.pose, provoked)
    for reaction, enemies in provoked.items():
        overlays += _reaction_tags(view, reaction, enemies)
        told = evading if reaction is Reaction.WITHDRAW else ()
        if others := tuple(enemy for enemy in enemies if enemy not in told):
            says = Text("spqr-provokes", units=others, what=reaction)
            blocks.append(Paragraph(says, icon=_REACTION_ICONS[reaction]))
    if unit.hits + total < unit.tq:
        blocks += _charge(view, order, total, provoked)
    return Sheet([*_evasion(view, evading), *blocks], overlays)


def _reactors(view: State, unit: Unit, poses: Sequence[Pose]) -> Reactors:
    provoked = dict.fromkeys(_provoked(view, unit, poses))
    by_kind = {kind: tuple(enemy for each, enemy in provoked if each is kind) for kind in Reaction}
    return {kind: enemies for kind, enemies in by_kind.items() if enemies}


def _reaction_tags(view: State, reaction: Reaction, enemies: Ids) -> list[Overlay]:
    icon = _REACTION_ICONS[reaction]
    return [Tag(view.pieces[enemy].hex, icon=icon, tone=Tone.DANGER) for enemy in enemies]


def _evading(view: State, unit: Unit, end: Pose, provoked: Reactors) -> Ids:
    """Those whom a move is aimed at, and who may back away before it arrives."""
    if not (withdrawing := provoked.get(Reaction.WITHDRAW, ())):
        return ()
    aimed_at = [view.get(Unit, enemy).stack[0] for enemy, _ in aims(view, unit, end)]
    return tuple(enemy for enemy in withdrawing if enemy in aimed_at)


def _evasion(view: State, evading: Ids) -> list[Block]:
    """It comes first in a forecast, since all the odds below hang on it."""
    says = Text("spqr-may-evade", units=evading, may_halt=options(view).may_halt)
    return [Paragraph(says, Tone.DANGER, _REACTION_ICONS[Reaction.WITHDRAW])] if evading else []


def course_sheet(view: State, course: Course) -> Sheet:
    """How a unit would stand if it halted, or if it went on (S7.5)."""
    unit = view.get(Unit, course.party[0])
    poses = (unit.pose, *course.poses)
    blocks: list[Block] = [
        Heading(Text("spqr-if-it-goes-on" if course.poses else "spqr-if-it-halts"))
    ]
    if faced := tuple(enemy.id for enemy in targets(view, replace(unit, pose=poses[-1]))):
        blocks.append(Paragraph(Text("spqr-ends-facing", units=faced), Tone.FOCUS, "sword_cross"))
    else:
        blocks.append(Paragraph(Text("spqr-ends-facing-nobody")))
    if flankers := tuple(enemy.id for enemy in behind(view, unit, poses[-1])):
        blocks.append(Paragraph(Text("spqr-ends-exposed", units=flankers), Tone.DANGER, "alert"))
    return Sheet(blocks, trace(unit.id, poses))


def _own_hits(mover: Mover, route: Route) -> dict[Cause, int]:
    """The hits that the unit, or a stack's top, is sure to take."""
    unit, hits = mover.unit, dict[Cause, int]()
    for toll in mover.tolls_along(route):
        if toll.unit == unit.id:
            hits[toll.cause] = hits.get(toll.cause, 0) + toll.hits
    if unit.moved and route.points > unit.allowance:
        hits[Cause.HASTE] = FORCED_MARCH_HITS
    elif unit.moved and unit.kind is not Kind.SK:
        hits[Cause.FATIGUE] = 1
    return hits


def _warnings(mover: Mover, route: Route, hits: int) -> Iterator[Text]:
    unit, strides = mover.unit, list(pairwise(route.poses))
    if unit.hits + hits >= unit.tq:
        yield Text("spqr-would-rout")
    if route.points > unit.allowance and not unit.moved:
        yield Text("spqr-would-hurry")
    if any(mover.is_wheel(*stride) for stride in strides):
        yield Text("spqr-would-wheel")
    tolls = (toll for stride in strides for toll in mover.tolls(*stride, 0))
    if jostled := [toll.unit for toll in tolls if toll.unit not in unit.stack]:
        yield Text("spqr-would-jostle", units=tuple(dict.fromkeys(jostled)))


def _hit_tags(unit: Unit, pose: Pose, hits: int) -> list[Overlay]:
    icon = "flag" if unit.hits + hits >= unit.tq else ""
    return [Tag(pose.hex, f"+{hits}", icon, Tone.DANGER)] if hits else []


def _provoked(view: State, unit: Unit, poses: Sequence[Pose]) -> Iterator[tuple[Reaction, PieceId]]:
    """The reactions open to the enemy on the way, if nobody takes an earlier one."""
    for before, after in pairwise(poses):
        if is_turn(before, after):
            continue
        leaving, mover = replace(unit, pose=before), replace(unit, pose=after)
        for enemy in left_behind(view, leaving, after):
            if isinstance(aim(view, enemy, leaving, Fire.RETIRE), Shot):
                yield Reaction.FIRE, enemy.id
        for enemy in alarmed_by(view, mover):
            may_back = withdrawals(view, enemy, mover) or withdrawals(view, enemy, leaving)
            if may_back or ready_to_draw_back(view, enemy, mover):
                yield Reaction.WITHDRAW, enemy.id
            if extensions_against(view, enemy, mover, before):
                yield Reaction.EXTEND, enemy.id
            if may_turn(view, enemy, mover, before):
                yield Reaction.TURN, enemy.id
        yield from ((Reaction.FIRE, key) for key in _shooters(view, mover))


def _shooters(view: State, mover: Unit) -> Iterator[PieceId]:
    """Those who could shoot at a unit as it enters a hex."""
    for key in batteries(view, mover.side.enemy):
        if shots_left(view, key) and isinstance(aim(view, view.get(Unit, key), mover), Shot):
            yield key
    for enemy in holders(view, mover.pose, mover.side):
        if enemy.shoots or (has_screen(view, enemy) and not enemy.engaged):
            yield enemy.id


def _charge(view: State, order: MoveOrder, hits: int, provoked: Reactors) -> Iterator[Block]:
    """The fight that the move ends in, if the enemy stands and nobody else joins it."""
    party, poses = order.party, order.route.poses
    there = after_move(view, party, poses[-1])
    unit = there.get(Unit, party[0])
    if not (enemies := targets(there, unit)):
        return
    charges = comes_to_grips(there, unit, poses)
    deeds = deeds_with(
        there, charging=unit.stack * charges, entered=party * (last_stride(poses) is not None)
    )
    worn = (replace(u, hits=u.hits + hits) for u in (there.get(Unit, key) for key in party))
    there = there.with_parts([deeds, *worn])
    if has_had_its_attack(there, unit):
        yield Paragraph(Text("spqr-condition-attacked"), Tone.DANGER, "sword")
        return
    if has_moved_instead(there, unit):
        yield Paragraph(Text("spqr-condition-held-back"), Tone.DANGER, "anchor")
        return
    if charges:
        asked = unit.kind in LIGHT and order.quarry is None
        yield Paragraph(Text("spqr-would-charge", asked=asked), Tone.FOCUS, "run_fast")
    attacks = [(unit.stack[0], enemy.id) for enemy in enemies]
    moving = [e for kind, each in provoked.items() if kind is not Reaction.FIRE for e in each]
    may_react = any(enemy.id in moving for enemy in enemies)
    yield from pairing_blocks(there, pairings_of(there, attacks)[0], may_react)


def line_sheet(decision: LineMove, plan: LinePlan) -> Sheet:
    state = decision.extended(plan)
    legs = decision.legs(plan)
    going = [key for leg in legs if leg.route for key in leg.party]
    overlays: list[Overlay] = [Ghost(k, pose) for k, pose in plan.extending if k not in going]
    overlays += (Tag(state.pieces[key].hex, icon="anchor") for key in plan.left)
    total = 0
    evading: dict[PieceId, None] = {}
    for party, route, lags in legs:
        piece = state.pieces[party[0]]
        end = piece.pose if route is None else route.pose
        hits = 0
        if route is not None:
            overlays += trace(piece.id, route.poses)
            if isinstance(piece, Unit):
                hits = sum(_own_hits(Mover(state, party), route).values())
                overlays += [] if lags else _hit_tags(piece, end, hits)
                if units_within(state, end, ALARM_DISTANCE, piece.side.enemy):
                    provoked = _reactors(state, piece, route.poses)
                    evading |= dict.fromkeys(_evading(state, piece, end, provoked))
                state = after_move(state, party, end)
        if lags:
            overlays.append(Tag(end.hex, f"+{hits}" if hits else "", "alert", Tone.DANGER))
        total += hits * len(party)
    if plan == decision.default:
        return Sheet([Paragraph(Text("spqr-line-idle"))])
    lagging = tuple(leg.party[0] for leg in legs if leg.lags)
    moving = sum(key in decision.line for key in going)
    figures = [
        Figure(Text("spqr-moving"), f"{moving} / {len(decision.line)}"),
        Figure(Text("spqr-hits"), str(total)),
    ]
    blocks = _evasion(state, tuple(evading))
    blocks += [Heading(Text("spqr-command-line")), Figures(figures)]
    overlays += _reaction_tags(state, Reaction.WITHDRAW, tuple(evading))
    if reforming := decision.reforming(plan):
        says = Text("spqr-line-would-reform", column=bool(plan.column), count=len(reforming))
        blocks.append(Paragraph(says, Tone.FOCUS))
    if lagging:
        blocks.append(Paragraph(Text("spqr-cannot-follow", units=lagging), Tone.DANGER, "alert"))
    return Sheet(blocks, overlays)
