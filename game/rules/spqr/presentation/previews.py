"""What would follow from the option that the player is pointing at."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.board import Pose
from game.engine.decisions import Decision
from game.engine.ids import PieceId
from game.engine.presentation import (
    Bar,
    Block,
    Figure,
    Ghost,
    Heading,
    Odds,
    Overlay,
    Paragraph,
    Sheet,
    Tone,
    Wash,
)
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.activation import AskCounterTrump, AskMomentum, AskTrump
from game.rules.spqr.command import command_area, permission_roll
from game.rules.spqr.flight import Flight
from game.rules.spqr.formation import LineMove, LinePlan
from game.rules.spqr.lines import LineFire, Volley
from game.rules.spqr.menus import Orders
from game.rules.spqr.missiles import FireBack, Shot, aim
from game.rules.spqr.movement import ChargeHome
from game.rules.spqr.orders import (
    FireOrder,
    LineOrder,
    MoveOrder,
    Order,
    RallyOrder,
    RecoverOrder,
    RideOrder,
)
from game.rules.spqr.pieces import Leader, Unit
from game.rules.spqr.presentation import combat, moves
from game.rules.spqr.rally import Response, rally_roll, recovery
from game.rules.spqr.reactions import Extend, TurnToMeet, Withdraw, Withdrawal
from game.rules.spqr.shock.declare import Attacks, Pairings
from game.rules.spqr.shock.odds import Clash
from game.rules.spqr.wayfinding import poses_of
from game.rules.spqr.zones import units

# These prompts have a message, ending in -help, that says what is at stake.
_EXPLAINED = (AskMomentum, AskTrump, AskCounterTrump, Withdraw, Extend, TurnToMeet, ChargeHome)


def preview(view: State, decision: Decision[Any], value: Any) -> Sheet:
    match decision, value:
        case Pairings(), Attacks():
            changed = [each for each in value.attacks if each not in decision.default.attacks]
            return combat.attacks_sheet(decision.state, value.attacks, changed[-1:])
        case LineMove(), LinePlan():
            return moves.line_sheet(decision, value)
        case LineFire(), Volley():
            return _volley(view, decision, value)
        case _, MoveOrder():
            return moves.move_sheet(view, value.party, value.route)
        case Orders(), Order():
            return _order(view, decision.leader, value)
    return _answer(view, decision, value)


def _order(view: State, leader: Leader, order: Order) -> Sheet:
    match order:
        case FireOrder():
            return combat.shot_sheet(view, order.shot)
        case RideOrder():
            there = replace(view.get(Leader, order.rider), pose=order.route.pose)
            area = Wash(command_area(view, there), Tone.GOOD, outlined=True)
            warning = [Paragraph(Text("spqr-rides-into-zone"), Tone.DANGER)]
            overlays = [area, *moves.trace(there.id, poses_of(order.route))]
            return Sheet(warning if order.route.last.halts else [], overlays)
        case RallyOrder():
            roll = rally_roll(view, leader, view.get(Unit, order.unit))
            tones = {Response.RALLIES: Tone.GOOD, Response.DESERTS: Tone.DANGER}
            bars = [
                Bar(Text("spqr-odds-rally", response=got), chance, tones.get(got, Tone.PLAIN))
                for got, chance in roll.odds().items()
            ]
            return Sheet([Heading(Text("spqr-rally")), Odds(bars), *roll.modifiers])
        case RecoverOrder():
            hits = recovery(view, view.get(Unit, order.unit))
            return Sheet([Paragraph(Text("spqr-would-shed", hits=hits), Tone.GOOD)])
        case LineOrder():
            blocks: list[Block] = [Paragraph(Text("spqr-line-help", members=len(order.line)))]
            if (leave := permission_roll(view, leader, order.line)) is not None:
                bar = Bar(Text("spqr-odds-leave"), leave.chance(), Tone.GOOD)
                blocks += [Odds([bar]), *leave.modifiers]
            hexes = [at for unit in units(view, order.line) for at in unit.pose.hexes]
            return Sheet(blocks, [Wash(hexes, Tone.FOCUS)])
    return Sheet()


def _volley(view: State, decision: LineFire, volley: Volley) -> Sheet:
    shots = [shot for each in volley.shots if (shot := decision.shot(*each)) is not None]
    overlays = [overlay for shot in shots for overlay in combat.shot_overlays(view, shot)]
    changed = [s for s in shots if (s.firer, s.target) not in decision.default.shots]
    if changed or len(shots) == 1:
        return Sheet(combat.shot_sheet(view, (changed or shots)[-1]).blocks, overlays)
    bars = [
        Bar(Text("spqr-named", piece=shot.firer), combat.hit_chance(view, shot), Tone.GOOD)
        for shot in shots
    ]
    return Sheet([Heading(Text("spqr-chances-to-hit")), Odds(bars)] if bars else [], overlays)


def _answer(view: State, decision: Decision[Any], value: object) -> Sheet:
    """The answers to the short questions: reactions, flights, leads and advances."""
    prompt = decision.prompt
    named = [name for name in prompt.text().mentions() if isinstance(name, PieceId)]
    marks: list[Overlay] = [Wash([view.pieces[key].hex for key in named], Tone.FOCUS)]
    if isinstance(prompt, FireBack):
        firer, target = units(view, (prompt.firer, prompt.target))
        value = aim(view, firer, target, prompt.fire)
    match value:
        case Shot():
            return combat.shot_sheet(view, value)
        case (Clash() as clash) | [Clash() as clash, *_]:
            return Sheet(list(combat.clash_terms(clash)))
        case Flight():
            warning = [Paragraph(Text("spqr-flight-meets", friends=value.friends_met), Tone.DANGER)]
            return Sheet(warning * bool(value.friends_met), moves.trace(value.unit, value.poses))
        case Withdrawal():
            cost = Figure(Text("spqr-hits"), str(value.hits + value.route.hits))
            return Sheet([cost], moves.trace(value.unit, poses_of(value.route)))
        case (PieceId() as unit, Pose() as pose):
            return Sheet([], [Ghost(unit, pose)])
        case Pose() if named:
            marks.append(Ghost(named[0], value))
    return Sheet(list(_explanation(prompt)), marks if named else [])


def _explanation(prompt: Note) -> Iterator[Block]:
    if isinstance(prompt, _EXPLAINED):
        yield Paragraph(Text(f"{prompt.text().key}-help"))
