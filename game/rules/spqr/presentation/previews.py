"""What would follow from the option that the player is pointing at."""

from __future__ import annotations

from typing import Any

from game.engine.decisions import Decision
from game.engine.frozen import replace
from game.engine.presentation import (
    Bar,
    Block,
    Ghost,
    Heading,
    Odds,
    Paragraph,
    Sheet,
    Tone,
    Wash,
)
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.combat.missile_exchange import entry_firers_at
from game.rules.spqr.combat.rally import Response, rally_roll, recovery
from game.rules.spqr.combat.shock.declare import Attacks, Pairings
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.movement.zones import units
from game.rules.spqr.orders.command import command_area, permission_roll
from game.rules.spqr.orders.formations import DoubleOrder, PackOrder, ReformOrder
from game.rules.spqr.orders.kinds import (
    FireOrder,
    LineOrder,
    MoveOrder,
    Order,
    RallyOrder,
    RecoverOrder,
    RideOrder,
)
from game.rules.spqr.orders.line_command import LineFire, Volley
from game.rules.spqr.orders.line_move import LineMove, LinePlan
from game.rules.spqr.orders.menus import Orders
from game.rules.spqr.orders.recall import RecallOrder, pursuers, way_back
from game.rules.spqr.presentation import combat, moves, questions


def preview(view: State, decision: Decision[Any], value: Any) -> Sheet:
    match decision, value:
        case Pairings(), Attacks():
            changed = [each for each in value.attacks if each not in decision.default.attacks]
            return combat.attacks_sheet(decision.state, value.attacks, changed[-1:])
        case LineMove(), LinePlan():
            return moves.line_sheet(decision, value)
        case LineFire(), Volley():
            return _volley(view, decision, value)
        case Orders(), MoveOrder(party=party) if len(party) > 1:
            sheet = moves.move_sheet(view, value)
            cost = Text("spqr-stack-costs", orders=len(party), left=decision.left)
            return Sheet([Paragraph(cost, Tone.FOCUS, "bullhorn"), *sheet.blocks], sheet.overlays)
        case _, MoveOrder():
            return moves.move_sheet(view, value)
        case Orders(), Order():
            return _order(view, decision.leader, value)
    return questions.preview(view, decision, value)


def _order(view: State, leader: Leader, order: Order) -> Sheet:
    match order:
        case FireOrder():
            return combat.shot_sheet(view, order.shot)
        case RideOrder():
            there = replace(view.get(Leader, order.rider), pose=order.route.pose)
            area = Wash(command_area(view, there), Tone.GOOD, outlined=True)
            warning = [Paragraph(Text("spqr-rides-into-zone"), Tone.DANGER)]
            overlays = [area, *moves.trace(there.id, order.route.poses)]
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
        case ReformOrder():
            says = Text("spqr-would-reform", column=not view.get(Unit, order.unit).column)
            return Sheet([Paragraph(says, Tone.FOCUS)])
        case PackOrder():
            return Sheet([Paragraph(Text("spqr-pack-tip"))])
        case DoubleOrder():
            sheet = moves.move_sheet(view, MoveOrder((order.unit,), order.route))
            return Sheet([*sheet.blocks, Paragraph(Text("spqr-condition-deep"))], sheet.overlays)
        case RecallOrder():
            ways = ((each.unit, way_back(view, each)) for each in pursuers(view, leader.side))
            ghosts = [Ghost(key, pose) for key, pose in ways if pose is not None]
            return Sheet([Paragraph(Text("spqr-recall-tip"))], ghosts)
        case LineOrder():
            blocks: list[Block] = [Paragraph(Text("spqr-line-help", members=len(order.line)))]
            if (leave := permission_roll(view, leader, order.line)) is not None:
                bar = Bar(Text("spqr-odds-leave"), leave.chance(), Tone.GOOD)
                blocks += [Odds([bar]), *leave.modifiers]
            hexes = [at for unit in units(view, order.line) for at in unit.pose.hexes]
            return Sheet(blocks, [Wash(hexes, Tone.FOCUS)])
    return Sheet()


def _volley(view: State, decision: LineFire, volley: Volley) -> Sheet:
    shots, usual = decision.shots(volley), decision.shots(decision.default)
    overlays = [overlay for shot in shots for overlay in combat.shot_overlays(view, shot)]
    changed = [shot for shot in shots if shot not in usual]
    if changed or len(shots) == 1:
        shot = (changed or shots)[-1]
        sheet = combat.shot_sheet(view, shot, entry_firers_at(shot.firer, decision.entry_shots))
        return Sheet(sheet.blocks, overlays)
    bars = [
        Bar(
            Text("spqr-firer", unit=shot.firer, fire=shot.fire),
            combat.hit_chance(view, shot),
            Tone.GOOD,
        )
        for shot in shots
    ]
    if not bars:
        return Sheet([Paragraph(Text("spqr-nobody-shoots"))])
    return Sheet([Heading(Text("spqr-chances-to-hit")), Odds(bars)], overlays)
