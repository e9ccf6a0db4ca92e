"""Whether another order would have served better than the one that was given."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from functools import partial
from statistics import fmean, stdev
from typing import NamedTuple

from game.analysis.outlook import Outlook, about, weakened, worsened
from game.board import Arc
from game.engine.decisions import is_a_question
from game.engine.match import Match
from game.engine.presentation import Overlay, Tone
from game.engine.state import State
from game.engine.strategy import USUAL, Script
from game.engine.text import Text
from game.players.search import Search
from game.players.tactics import ask

# The least loss of win chance that is worth telling.
_COSTLY = 0.02
_RIVALS = 3
_EFFORT = 160
# The best of several tries looks better than it is, so it is weighed again with these new dice.
_CHECKS = 6


class Regret(NamedTuple):
    cost: float
    # The chance to win that the order given left, in the rehearsals.
    left: float
    fault: Text
    order: Text
    overlays: Sequence[Overlay]


def regret(match: Match, given: object) -> Generator[float, None, Regret | None]:
    """It is judged by what its side could see. Yields the share of the work that is done."""
    assert match.pending is not None and match.pending.side is not None
    side, answers = match.pending.side, [given, *_rivals(match, given)]
    scripts = [Script("order", opening=answer) for answer in answers]
    if len(scripts) < 2:
        return None
    search = Search(partial(match.rehearsal, side, 1), side, scripts, _EFFORT)
    yield from (search.progress / 2 for _ in search.run())
    if search.gain(search.best) < _COSTLY:
        return None
    pair = [scripts[0], scripts[search.best]]
    check = Search(partial(match.rehearsal, side, 1000), side, pair, _EFFORT)
    yield from (0.5 + check.progress / 2 for _ in check.compare(_CHECKS))
    gains = [better - own for own, better in zip(*check.results, strict=True)]
    if fmean(gains) < max(_COSTLY, stdev(gains) / _CHECKS**0.5):
        return None
    own, better = (Outlook(match, each.opening) for each in pair)
    overlays = [*own.overlays(Tone.DANGER, dashed=True), *better.overlays(Tone.FOCUS)]
    wrong = fault(own, better, (check.ends[0], check.ends[1]))
    order = better.order
    if is_a_question(better.decision):
        order = Text("review-answer", question=better.decision.prompt.text(), answer=order)
    return Regret(fmean(gains), fmean(check.results[0]), wrong, order, overlays)


def fault(given: Outlook, better: Outlook, ends: tuple[Sequence[State], Sequence[State]]) -> Text:
    """What was wrong with an order. `ends` are where it and the better one lead."""
    view, side = given.view, given.side
    if all(end.winner is side for end in ends[1]):
        return Text("review-fault-victory")
    exposed = worsened(view, side, better.states, given.states)
    lost = weakened(view, side, ends[1], ends[0])
    if exposed is not None and (exposed.piece == lost or exposed.arc is not Arc.FRONT):
        return about("review-fault-exposed", exposed)
    missed = worsened(view, side.enemy, given.states, better.states)
    if missed is not None and better.piece is not None and missed.enemy == better.piece.id:
        return about("review-fault-missed", missed)
    if (spared := weakened(view, side.enemy, given.states, better.states)) is not None:
        return Text("review-fault-spared", piece=spared)
    if (tired := weakened(view, side, better.states, given.states)) is not None:
        return Text("review-fault-weakened", piece=tired)
    if lost is not None:
        return Text("review-fault-endangered", piece=lost)
    if (spared := weakened(view, side.enemy, ends[0], ends[1])) is not None:
        return Text("review-fault-spared", piece=spared)
    return Text("review-fault-idle" if given.passes else "review-fault-time")


def _rivals(match: Match, given: object) -> list[object]:
    """The captain's answer, the default, and the first answer of each of the general's scripts."""
    decision, rules = match.pending, match.scenario.rules
    assert decision is not None
    scripts = (USUAL, *rules.strategy.scripts(match.state.view(decision.side), decision))
    answers = [
        each.opening or ask(each.tactic or rules.tactics["computer"], match.state, decision)
        for each in scripts
    ]
    answers.insert(1, decision.default)
    if is_a_question(decision):
        answers += [answer for answer, _ in decision.options()]
    found: list[object] = []
    for stored in map(decision.store, answers):
        if stored != given and stored not in found:
            found.append(stored)
    return found[:_RIVALS]
