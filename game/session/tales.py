"""The cards of a scenario's events: which of them are up, and how long play waits for a reader."""

from collections.abc import Collection, Iterator
from itertools import takewhile
from typing import NamedTuple

from game.board import Hex
from game.common.plot.chronicle import Penalised
from game.common.plot.placements import covered
from game.common.plot.script import script_of
from game.common.plot.triggers import GroundChanged, Told
from game.engine.history import Node
from game.engine.ids import Side
from game.engine.log import Line
from game.engine.reporting import tells_of
from game.engine.scenario_model import Scenario
from game.engine.text import Text
from game.session.playback import Playback

_LEAST_MS, _MS_A_LETTER, _MOST_MS = 2000, 45, 15000


class Tale(NamedTuple):
    node: Node
    title: str
    words: Text
    place: tuple[Hex, ...]
    # What else its event did.
    effects: tuple[Text, ...]


class Tales:
    """They are read from the history, so they come and go with an undo, a jump or a load.

    A card stays up until it is put away, or until a person next answers a question.
    """

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self.shown: list[Tale] = []
        self._put_away: set[Tale] = set()
        self._followed: tuple[Node, Side | None] | None = None
        # The entry from which a player has had a shared screen to himself, and that which ended it.
        self._private: tuple[int, Node | None] = 0, None

    def follow(self, people: Collection[Side], now: int) -> list[Tale]:
        """Returns those that have just come up. With no `people`, a card lasts for its entry."""
        playback = self._playback
        node, viewer = playback.node, playback.viewpoint.side
        if self._followed == (node, viewer):
            return []
        if len(people) > 1 and self._followed is not None and viewer is not self._followed[1]:
            self._change_hands(left=self._followed[1] is not None)
        self._followed = node, viewer
        due = self._due(people)
        self._put_away.intersection_update(due)
        earlier, self.shown = self.shown, [tale for tale in due if tale not in self._put_away]
        fresh = [tale for tale in self.shown if tale not in earlier]
        if fresh or not self.shown:
            playback.held_until = now + sum(map(_reading_ms, fresh))
        return fresh

    def put_away(self) -> None:
        self._put_away.update(self.shown)
        self.shown, self._playback.held_until = [], 0

    def _change_hands(self, left: bool) -> None:
        """Whoever was looking away must still see the cards that came up meanwhile."""
        (since, ended), node = self._private, self._playback.node
        if left:
            self._private = since, node
        elif ended is not node:
            self._private = node.depth, None
        self._put_away.clear()

    def _due(self, people: Collection[Side]) -> list[Tale]:
        playback = self._playback
        line, scenario, first = playback.history.line, playback.history.scenario, playback.depth
        if not script_of(scenario).triggers.all:
            return []
        while people and first and not _was_chosen(line[first], people):
            first -= 1
        if self._private[1] is playback.node:
            first = min(first, self._private[0])
        return [t for node in line[first : playback.depth + 1] for t in tales_in(node, scenario)]


def tales_in(node: Node, scenario: Scenario) -> Iterator[Tale]:
    """A card names no piece, so everyone may read it."""
    lines = node.entry.lines
    for index, line in enumerate(lines):
        if tells_of(line, Told):
            effects = tuple(each.text for each in takewhile(_is_effect, lines[index + 1 :]))
            title = str(line.text.arguments["title"])
            yield Tale(node, title, line.text, _place(line, scenario), effects)


def _was_chosen(node: Node, people: Collection[Side]) -> bool:
    return node.entry.side in people and not node.entry.habitual


def _is_effect(line: Line) -> bool:
    return tells_of(line, GroundChanged, Penalised)


def _place(told: Line, scenario: Scenario) -> tuple[Hex, ...]:
    said = told.text.arguments["at"], told.text.arguments["words"]
    events = (each for each in script_of(scenario).triggers.all if (each.hex, each.say) == said)
    return tuple(at for at in next(map(covered, events), ()) if at in scenario.board)


def _reading_ms(tale: Tale) -> int:
    return min(_MOST_MS, _LEAST_MS + _MS_A_LETTER * len(str(tale.words.arguments["words"])))
