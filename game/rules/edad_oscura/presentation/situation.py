"""What is always on screen, and the stages for a hero's plan and for a duel."""

from __future__ import annotations

from collections.abc import Iterator

from game.common import forces
from game.common.victory import holding_out
from game.engine.ids import Side
from game.engine.presentation import (
    Block,
    Chip,
    Figure,
    Gauge,
    Heading,
    Overlay,
    Paragraph,
    Situation,
    Stage,
    Tag,
)
from game.engine.state import State
from game.engine.text import term
from game.rules.edad_oscura.characters.duel.menus import duellists
from game.rules.edad_oscura.model.heroes import hero_order, initiative
from game.rules.edad_oscura.model.pieces import Duel, Hero, Progress
from game.rules.edad_oscura.model.terms import say
from game.rules.edad_oscura.presentation import cards
from game.rules.edad_oscura.setup.placements import Dawn, ObjectivePlacement, options
from game.rules.edad_oscura.turn.objectives import CAPTURE
from game.rules.edad_oscura.turn.victory import (
    VICTORY,
    least_to_fight_on,
    mustered,
    objectives_held,
)


def situation(view: State) -> Situation:
    return Situation(
        term(view.record(Progress).phase),
        (_gauge(view, Side.FIRST), _gauge(view, Side.SECOND)),
        say("soldiers-lost"),
        list(_order_of_play(view)),
        list(_standing(view)),
        list(_overlays(view)),
        _duel_stage(view) or _hero_stage(view),
        night=True,
    )


def _gauge(view: State, side: Side) -> Gauge:
    began, left = mustered(view, side), forces.remaining(view, side)
    least = least_to_fight_on(view, side)
    tip = say("gauge-tip", side=side, left=left, began=began, least=least)
    lost, limit = VICTORY.nearness(view, side)
    return Gauge(max(0, lost), max(1, limit), tip)


def _order_of_play(view: State) -> Iterator[Chip]:
    progress = view.record(Progress)
    for hero in hero_order(view):
        speed = initiative(view, hero)
        tip = say("chip-tip", hero=hero.id, initiative=speed)
        yield Chip(
            hero.id, str(speed), hero.id == progress.hero, hero.deeds.done or hero.staked, tip
        )


def _standing(view: State) -> Iterator[Block]:
    rules, phase = options(view), view.record(Progress).phase
    yield Paragraph(say("phase-help", phase=phase))
    goal = say("goal", dawn=rules.dawn.value, turn=rules.turn_limit, defender=Side.SECOND)
    if holding_out(view) is None:
        yield Paragraph(goal, icon="weather_sunset_up")
    for side in Side:
        army = say("so-many-soldiers", soldiers=forces.strength(view, side))
        yield Figure(say("side", side=side), army, _gauge(view, side).tip)
        if rules.dawn is Dawn.OBJECTIVES:
            held = str(objectives_held(view, side))
            yield Figure(say("objectives-held"), held, say("objectives-tip"))


def _overlays(view: State) -> Iterator[Overlay]:
    for each in view.scenario.placed(ObjectivePlacement):
        worth = "" if each.value == 1 else str(each.value)
        yield Tag(each.hex, worth, "flag", side=CAPTURE.holder(view, each.hex), area=[each.hex])


def _hero_stage(view: State) -> Stage | None:
    """It holds only his plan, and the panel adds his card."""
    progress = view.record(Progress)
    if progress.hero is None or not progress.declaring:
        return None
    hero = view.get(Hero, progress.hero)
    return Stage(say("hero-with", hero=hero.id, host=hero.host), [], in_panel=True)


def _duel_stage(view: State) -> Stage | None:
    duel = view.record(Duel)
    if not duel.duellists:
        return None
    columns = [
        [block for hero in duellists(view) if hero.side is side for block in _duellist(view, hero)]
        for side in Side
    ]
    return Stage(say("duel-title", round=duel.round), columns)


def _duellist(view: State, hero: Hero) -> Iterator[Block]:
    duellist = view.record(Duel).of(hero.id)
    yield Heading(hero.name, hero.side)
    yield from cards.vitals(view, hero)
    yield from cards.states(view, hero)
    if duellist.initiative is not None:
        yield Figure(say("initiative"), str(duellist.initiative), say("duel-initiative-tip"))
    if (bout := duellist.bout) is not None:
        yield Paragraph(cards.bout_summary(view, bout))
