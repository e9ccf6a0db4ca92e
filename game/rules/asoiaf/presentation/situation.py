"""What is always on screen: the armies, their standing orders, and any duel or parley."""

from collections.abc import Iterator

from game.engine.dice import Affects, total_of
from game.engine.ids import Side
from game.engine.presentation import (
    Arrow,
    Block,
    Figure,
    Figures,
    Gauge,
    Heading,
    Overlay,
    Paragraph,
    Situation,
    Stage,
    Tag,
    Tone,
)
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.asoiaf.characters.duel.moves import Duellist
from game.rules.asoiaf.characters.parley.speech import Negotiator, composure
from game.rules.asoiaf.model.labels import named
from game.rules.asoiaf.model.pieces import Unit
from game.rules.asoiaf.model.records import Duels, Holdings, Round, Stance, Talks, army, under_truce
from game.rules.asoiaf.model.terms import Light, Verb
from game.rules.asoiaf.movement.hiding import unseen_units
from game.rules.asoiaf.movement.terrain import cover, ground, on_wall
from game.rules.asoiaf.presentation.cards import body, track
from game.rules.asoiaf.presentation.orders import way_of
from game.rules.asoiaf.setup.placements import ObjectivePlacement, options
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.turn.objectives import points_for
from game.rules.asoiaf.turn.victory import VICTORY, score

_MARCHES = Verb.MOVE, Verb.SPRINT, Verb.WITHDRAW


def situation(view: State) -> Situation:
    return Situation(
        term(view.record(Round).phase),
        (_gauge(view, Side.FIRST), _gauge(view, Side.SECOND)),
        Text("asoiaf-units-lost"),
        blocks=[*(block for side in Side for block in _army(view, side)), *_objectives(view)],
        overlays=[
            *_ground(view),
            *(mark for unit in view.all(Unit) for mark in _order(view, unit)),
        ],
        stage=_duel(view) or _parley(view),
        night=options(view).light is Light.DARK,
    )


def _gauge(view: State, side: Side) -> Gauge:
    lost, limit = VICTORY.nearness(view, side)
    return Gauge(lost, limit, Text("asoiaf-units-lost-tip", side=side, lost=lost, limit=limit))


def _army(view: State, side: Side) -> Iterator[Block]:
    own, needed = army(view, side), options(view).surrender_points
    yield Heading(view.scenario.sides[side].name, side)
    if own.budget:
        yield track("orders-left", own.orders, own.budget, Tone.FOCUS)
    yield Figure(Text("asoiaf-score"), str(score(view, side)), Text("asoiaf-score-tip"))
    if own.points:
        yield track("toward-surrender", own.points, needed, Tone.GOOD)
    unseen = unseen_units(view, side)
    remarks = (
        (Text("asoiaf-army-unseen", count=unseen), Tone.PLAIN, unseen > 0 and view.turn > 0),
        (Text("asoiaf-army-headless"), Tone.DANGER, own.commander is None and view.turn > 0),
        (Text("asoiaf-army-dismayed"), Tone.DANGER, own.dismay > 0),
        (Text("asoiaf-army-truce", round=own.truce_until), Tone.FOCUS, under_truce(view, side)),
        (Text("asoiaf-army-leverage", items=own.leverage), Tone.PLAIN, bool(own.leverage)),
    )
    yield from (Paragraph(remark, tone) for remark, tone, applies in remarks if applies)


def _objectives(view: State) -> Iterator[Block]:
    if objectives := view.scenario.placed(ObjectivePlacement):
        yield Heading(Text("asoiaf-objectives"))
    for each in objectives:
        points, owner = points_for(view, each), view.record(Holdings).owner(each.hex)
        worth = Text("asoiaf-objective-worth", points=points, owner=owner)
        yield Figure(
            each.name, worth, Text("asoiaf-objective-tip", prize=each.prize, points=points)
        )


def _ground(view: State) -> Iterator[Overlay]:
    holdings, needed = view.record(Holdings), tables(view).task.batter.progress
    for each in view.scenario.placed(ObjectivePlacement):
        icon, points = "treasure_chest" if each.prize else "star", points_for(view, each)
        name = each.name if each.prize else ""
        label = Text("asoiaf-prize-tag", name=name, points=points) if name else str(points)
        yield Tag(each.hex, label, icon, side=holdings.owner(each.hex), area=[each.hex])
    for gate, progress in holdings.gates:
        if progress < needed:
            yield Tag(gate, f"{progress}/{needed}", "hammer", Tone.DANGER)
    for wall, _ in holdings.walls:
        if on_wall(view, wall):
            yield Tag(wall, f"{cover(view, wall)}/{ground(view, wall).cover}", "wall", Tone.DANGER)


def _order(view: State, unit: Unit) -> Iterator[Overlay]:
    """An arrow along the way of a standing order. The counter carries its badge."""
    order = unit.order
    if order is None:
        return
    if order.target is not None and (target := view.pieces.get(order.target)) is not None:
        if target.in_play:
            yield Arrow((unit.hex, target.hex), Tone.DANGER, dashed=True)
    elif order.hex is not None and order.hex != unit.hex:
        way = way_of(view, unit, order) if order.verb in _MARCHES else ()
        yield Arrow((unit.hex, *(way or [order.hex])), Tone.MOVE, dashed=True)
    if order.verb is Verb.SCALE and unit.climbed:
        yield Tag(unit.hex, f"{unit.climbed}/{tables(view).task.scale.progress}", "ladder")


def _duel(view: State) -> Stage | None:
    if (duel := view.record(Duels).current) is None:
        return None
    duellists = sorted((Duellist.of(view, f.id) for f in duel.fighters), key=lambda c: c.who.side)
    rounds = tables(view).duel.max_rounds
    title = Text("asoiaf-stage-duel", round=duel.round, rounds=rounds, gap=duel.gap)
    return Stage(title, [list(_duellist(duellist)) for duellist in duellists])


def _duellist(duellist: Duellist) -> Iterator[Block]:
    who, fighter = duellist.who, duellist.fighter
    yield Heading(who.name, who.side)
    yield from body(who)
    figures = {
        ("card", "defence"): total_of(duellist.defence(), Affects.DIFFICULTY),
        ("card", "armour"): tables(duellist.state).armour[who.armour].rating,
        ("stage", "damage"): who.base_damage(duellist.weapon.damage),
        ("stage", "pace"): duellist.pace,
    }
    yield Figures(
        [
            Figure(Text(f"asoiaf-{home}-{name}"), str(value), Text(f"asoiaf-stage-{name}-tip"))
            for (home, name), value in figures.items()
        ]
    )
    yield Figure(
        Text("asoiaf-stage-weapon"),
        named("weapon", duellist.wielded),
        Text("asoiaf-stage-weapon-tip"),
    )
    remarks = {
        term(fighter.stance): fighter.stance is not Stance.GUARD,
        Text("asoiaf-stage-aimed"): fighter.aimed,
        Text("asoiaf-stage-unloaded"): not duellist.loaded,
        Text("asoiaf-stage-covered"): fighter.covered,
    }
    yield from (Paragraph(remark, Tone.FOCUS) for remark, applies in remarks.items() if applies)


def _parley(view: State) -> Stage | None:
    if (parley := view.record(Talks).current) is None:
        return None
    negotiators = [Negotiator.of(view, each.id) for each in (parley.envoy, parley.target)]
    most = tables(view).intrigue.max_exchanges
    title = Text("asoiaf-stage-parley", exchange=parley.exchange, exchanges=most)
    return Stage(
        title, [list(_negotiator(v)) for v in sorted(negotiators, key=lambda v: v.who.side)]
    )


def _negotiator(negotiator: Negotiator) -> Iterator[Block]:
    who, speaker, view = negotiator.who, negotiator.speaker, negotiator.state
    defence = total_of(negotiator.defence(), Affects.DIFFICULTY)
    rating = tables(view).disposition[negotiator.feeling].rating
    yield Heading(who.name, who.side)
    yield track("stage-composure", speaker.composure, composure(view, who), Tone.GOOD)
    yield Figure(
        Text("asoiaf-card-intrigue-defence"), str(defence), Text("asoiaf-card-intrigue-defence-tip")
    )
    feeling = Text("asoiaf-stage-feeling", feeling=negotiator.feeling, rating=rating)
    yield Figure(Text("asoiaf-stage-disposition"), feeling, Text("asoiaf-stage-disposition-tip"))
    if speaker.declared:
        yield Figure(
            Text("asoiaf-stage-seeks"), term(speaker.aim), Text("asoiaf-aim-help", aim=speaker.aim)
        )
    remarks = {
        Text("asoiaf-stage-deceitful"): speaker.deceitful,
        Text("asoiaf-stage-considered"): speaker.considered_for >= negotiator.parley.exchange,
        Text("asoiaf-stage-has-read"): speaker.has_read,
        Text("asoiaf-stage-assisted", points=speaker.assistance): speaker.assistance > 0,
        Text("asoiaf-stage-steered", technique=speaker.steered): speaker.steered is not None,
    }
    yield from (Paragraph(remark, Tone.FOCUS) for remark, applies in remarks.items() if applies)
