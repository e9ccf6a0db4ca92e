"""The odds of a clash."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction

from game.engine.ids import PieceId
from game.engine.presentation import Bar, Block, Figure, Figures, Heading, Odds, Tone
from game.engine.state import State
from game.rules.edad_oscura.combat import forecasts
from game.rules.edad_oscura.combat.clash import battlelines
from game.rules.edad_oscura.model.pieces import Progress
from game.rules.edad_oscura.model.terms import Phase, say
from game.rules.edad_oscura.movement.contact import melee_of
from game.rules.edad_oscura.presentation.odds import dice_at


def _mean(odds: Mapping[int, Fraction]) -> int:
    return round(sum(soldiers * chance for soldiers, chance in odds.items()))


def coming_losses(view: State, host: PieceId) -> Iterator[Block]:
    """A row for each side, from when a host is engaged until its clash."""
    if view.record(Progress).phase in (Phase.DUELS, Phase.HEROES):
        lines = battlelines(view, melee_of(view, host))
        for line in lines:
            lost = _mean(forecasts.losses(view, lines[line.side.enemy], line))
            yield Figure(say("clash-costs", side=line.side), str(lost), say("clash-tip"))


def clash_blocks(view: State, host: PieceId) -> Iterator[Block]:
    melee, side = melee_of(view, host), view.pieces[host].side
    if not (lines := battlelines(view, melee)):
        return
    ours, theirs = lines[side], lines[side.enemy]
    yield Heading(say("clash-with", hosts=theirs.hosts))
    killed, lost = forecasts.losses(view, ours, theirs), forecasts.losses(view, theirs, ours)
    yield Figures(
        [
            Figure(say(label), str(_mean(odds)), say("clash-tip"))
            for label, odds in (("they-lose", killed), ("we-lose", lost))
        ]
    )
    margins = [(a - b, p * q) for a, p in killed.items() for b, q in lost.items()]
    outcomes = (("they-lose-more", 1, Tone.GOOD), ("even-losses", 0, Tone.PLAIN))
    bars = [
        Bar(say(label), sum((p for m, p in margins if (m > 0) - (m < 0) == sign), Fraction()), tone)
        for label, sign, tone in (*outcomes, ("we-lose-more", -1, Tone.DANGER))
    ]
    yield Odds(bars)
    for line in (ours, theirs):
        label = say("line-of", side=line.side, level=line.level)
        yield Figure(label, dice_at(line.pool), say("line-tip"))
        yield from line.reasons
