"""The charts of a battle as figures, for the screen and the report to draw."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.analysis.facts import Facts
from game.analysis.ledger import Ledger
from game.analysis.review import Review
from game.engine.ids import Side
from game.engine.text import Text
from game.ui.toolkit.canvas import ui


class Chart(NamedTuple):
    """A share for each side at each entry. Places on it run from 0 to 1, rightward and upward."""

    title: Text
    shares: Sequence[tuple[float, ...]]
    # The entry at which each turn began.
    turns: dict[int, int]
    legend: Sequence[Text | str]
    note: Text | None = None
    # What to write on the line at 100%, if reaching it matters.
    limit: Text | None = None

    @property
    def top(self) -> float:
        most = max(1, *map(max, self.shares))
        return most if self.limit is None else most * 1.1

    def levels(self) -> list[tuple[float, float]]:
        """Each share to mark, with its height."""
        step = 0.25 if self.top < 2 else 1 if self.top < 8 else self.top // 4
        top = self.top
        return [(step * n, step * n / top) for n in range(int(top / step) + 1)]

    def spans(self) -> list[tuple[int, float, float]]:
        """Each turn, with where it begins and ends."""
        starts = [self._across(depth) for depth in self.turns.values()]
        spans = zip(self.turns, starts, [*starts[1:], 1], strict=True)
        return [span for span in spans if span[0]]

    def line(self, side: Side) -> list[tuple[float, float]]:
        """Its corners: the level stretches have only their ends."""
        top = self.top
        heights = [max(0, shares[side]) / top for shares in self.shares]
        return [
            (self._across(depth), height)
            for depth, height in enumerate(heights)
            if heights[max(0, depth - 1) : depth + 2] != [height] * 3
        ]

    def _across(self, depth: int) -> float:
        return depth / max(1, len(self.shares) - 1)


def way_to_defeat(facts: Facts, ledger: Ledger) -> Chart:
    stakes = ledger.final.scenario.rules.stakes
    limits = [max(1, stakes.nearness(ledger.final, side)[1]) for side in Side]
    legend = partial(Text, "story-of-limit", measure=stakes.measure(ledger.final))
    return Chart(
        Text("story-way-to-defeat"),
        [tuple(lost[side] / limits[side] for side in Side) for lost in ledger.lost],
        facts.turns,
        [legend(side=s, lost=ledger.lost[-1][s], limit=limits[s]) for s in Side],
        Text("story-chart-note", measure=stakes.measure(ledger.final)),
        Text("story-breaks-here"),
    )


def strength(facts: Facts) -> Chart:
    names = [side.name for side in facts.final.scenario.sides]
    return Chart(ui("strength"), facts.strengths, facts.turns, names)


def chances(facts: Facts, review: Review) -> Chart:
    names = [side.name for side in facts.final.scenario.sides]
    shares = [(chance, 1 - chance) for chance in review.chances]
    return Chart(Text("review-chart"), shares, facts.turns, names, Text("review-chart-note"))
