"""What is at stake in the short questions: reactions, charges, flights, leads and advances."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.board import Arc, Pose
from game.engine.decisions import Choice, Decision
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.presentation import (
    Block,
    Figure,
    Ghost,
    Heading,
    Later,
    Overlay,
    Paragraph,
    Sheet,
    Tone,
    Wash,
)
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.combat.artillery import AimScorpion, ScorpionAtMover
from game.rules.spqr.combat.missiles import FireBack, Shot, aim
from game.rules.spqr.combat.rout_paths import Flight
from game.rules.spqr.combat.shock.advance import AdvanceOrHold
from game.rules.spqr.combat.shock.break_off import BreakOff, fight_if_it_stays
from game.rules.spqr.combat.shock.lanes import OpenLanes
from game.rules.spqr.combat.shock.modifiers import Clash
from game.rules.spqr.combat.shock.pairings import angle, pairings_of, targets
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.movement.charges import ChargeHome
from game.rules.spqr.movement.giving_ground import GiveGround, Retirement
from game.rules.spqr.movement.halting import Course, HaltOrGoOn, behind
from game.rules.spqr.movement.moving_fire import FireOnTheMove
from game.rules.spqr.movement.reactions import (
    Extend,
    TurnToMeet,
    Withdraw,
)
from game.rules.spqr.movement.withdrawal import Withdrawal
from game.rules.spqr.movement.zones import units, units_in
from game.rules.spqr.presentation import combat, moves
from game.rules.spqr.presentation.answers import hits_for_turning
from game.rules.spqr.turn.activation import AskCounterTrump, AskMomentum, AskTrump
from game.rules.spqr.turn.planning import Plan, PlanWithdrawal

# These prompts have a message, ending in -help, that says what is at stake.
_EXPLAINED = (
    AskMomentum,
    AskTrump,
    AskCounterTrump,
    Withdraw,
    Extend,
    ChargeHome,
    HaltOrGoOn,
    BreakOff,
    AdvanceOrHold,
    OpenLanes,
    GiveGround,
    PlanWithdrawal,
)


def preview(view: State, decision: Decision[Any], value: object) -> Sheet:
    prompt = decision.prompt
    named = [name for name in prompt.text().mentions() if isinstance(name, PieceId)]
    marks: list[Overlay] = [Wash([view.pieces[key].hex for key in named], Tone.FOCUS)]
    value = _at_stake(view, decision, value)
    if isinstance(prompt, HaltOrGoOn) and value is None:
        sheet = moves.course_sheet(view, decision.resolve("go-on"))
        return Sheet([*sheet.blocks, *_stakes(view, prompt)], [*marks, *sheet.overlays])
    match value:
        case Retirement(ways=ways):
            cost = Figure(Text("spqr-backing-hits"), str(sum(way.cost for way in ways)))
            marks += (mark for way in ways for mark in moves.trace(way.unit, way.route.poses))
            return Sheet([cost, *_stakes(view, prompt)], marks)
        case Plan(line=line):
            hexes = [at for unit in units(view, line) for at in unit.pose.hexes]
            marks += (Wash(hexes, Tone.FOCUS), Wash(hexes, Tone.FOCUS, outlined=True))
        case Course():
            return moves.course_sheet(view, value)
        case Shot():
            entry_firers = prompt.entry_firers if isinstance(prompt, FireOnTheMove) else ()
            return combat.shot_sheet(view, value, entry_firers)
        case (Clash() as clash) | [Clash() as clash, *_]:
            return Sheet(list(combat.clash_terms(clash)))
        case Flight():
            warning = [Paragraph(Text("spqr-flight-meets", friends=value.friends_met), Tone.DANGER)]
            return Sheet(warning * bool(value.friends_met), moves.trace(value.unit, value.poses))
        case Withdrawal():
            cost = Figure(Text("spqr-backing-hits"), str(value.cost))
            trace = moves.trace(value.unit, value.route.poses)
            return Sheet([cost, *_stakes(view, prompt)], marks + trace)
        case (PieceId() as unit, Pose() as pose):
            return Sheet([], [Ghost(unit, pose)])
        case Pose() if named:
            marks.append(Ghost(named[0], value))
    return Sheet(list(_stakes(view, prompt)), marks if named else [])


def _at_stake(view: State, decision: Decision[Any], value: object) -> object:
    """The shot or the step on offer, which is shown even before the player points at it."""
    prompt = decision.prompt
    if isinstance(prompt, FireBack):
        firer, target = units(view, (prompt.firer, prompt.target))
        return aim(view, firer, target, prompt.fire)
    offers = isinstance(prompt, Withdraw | GiveGround | AimScorpion | ScorpionAtMover)
    if offers and isinstance(decision, Choice) and value is None:
        return next(decision.options())[1].value
    return value


def _stakes(view: State, prompt: Note) -> Iterator[Block]:
    if isinstance(prompt, _EXPLAINED):
        yield Paragraph(Text(f"{prompt.text().key}-help"))
    match prompt:
        case TurnToMeet():
            yield from _turning(view, *units(view, (prompt.unit, prompt.enemy)))
        case ChargeHome(units=(key,)):
            yield from _charge_or_not(view, view.get(Unit, key))
        case BreakOff(unit=key) if fight := fight_if_it_stays(view, view.get(Unit, key)):
            yield Heading(Text("spqr-if-it-fights-on"))
            yield Later(partial(combat.rout_odds, view, fight))
        case OpenLanes(defenders=defenders, enemy=enemy):
            (opened,) = pairings_of(view, [(enemy, defenders[0])])
            for title, pairing in (("open", opened), ("closed", replace(opened, lanes=False))):
                yield Heading(Text(f"spqr-if-ranks-{title}"))
                yield Later(partial(combat.rout_odds, view, pairing, defending=True))
        case AdvanceOrHold(unit=key):
            yield from _out_of_line(view, view.get(Unit, key))


def _out_of_line(view: State, unit: Unit) -> Iterator[Block]:
    steps = (pose for pose in unit.pose.ahead if not units_in(view, pose.hexes))
    if flankers := dict.fromkeys(enemy.id for pose in steps for enemy in behind(view, unit, pose)):
        yield Paragraph(Text("spqr-advance-exposes", units=tuple(flankers)), Tone.DANGER, "alert")


def _turning(view: State, unit: Unit, enemy: Unit) -> Iterator[Block]:
    arc = angle(enemy, unit)
    curable = any(unit.pose.turned(n).arc_of(*enemy.pose.hexes) is Arc.FRONT for n in (-1, 1))
    tone = Tone.PLAIN if arc is Arc.FRONT else Tone.DANGER
    yield Paragraph(Text("spqr-turning-gain", arc=arc, curable=curable), tone)
    yield Figure(Text("spqr-turning-hits"), hits_for_turning(view, unit, enemy))


def _charge_or_not(view: State, unit: Unit) -> Iterator[Block]:
    (calm,) = pairings_of(view, [(unit.id, enemy.id) for enemy in targets(view, unit)])
    for title, pairing in (
        ("charging", replace(calm, chargers=(unit.id,))),
        ("not-charging", calm),
    ):
        yield Heading(Text(f"spqr-if-{title}"))
        yield Later(partial(combat.rout_odds, view, pairing))
