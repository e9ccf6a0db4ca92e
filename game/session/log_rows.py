"""The rows of the log: an entry's lines as they are best read."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from game.common.plot.arrivals import Arrived
from game.common.plot.triggers import Told
from game.engine.events import BattleEnded, Mark
from game.engine.history import History, Node
from game.engine.ids import Side
from game.engine.log import Line
from game.engine.pace import SETTLED
from game.engine.reporting import named, tells_of
from game.engine.state import State
from game.engine.text import Text

# This many alike, one after another, share a row.
_MANY = 3


class Row(NamedTuple):
    depth: int
    line: Line
    # The lines that it stands for, if there are several.
    members: tuple[Line, ...] = ()


def rows_of(history: History, node: Node, knows: Callable[[Line], bool]) -> Iterator[Row]:
    known = list(filter(knows, node.entry.lines))
    quick = bool(known) and known[0].quiet and known[0].text.key.startswith(SETTLED)
    for key, alike in groupby((line for line in known if not line.quiet), _sort_of):
        lines = tuple(alike)
        if key is not None and len(lines) >= _MANY:
            rows = [Row(node.depth, _together(key[0], lines), lines)]
        else:
            rows = [Row(node.depth, _reworded(history, node, line)) for line in lines]
        if quick:
            marked = rows[0].line._replace(text=Text("news-quick", what=rows[0].line.text))
            rows[0], quick = rows[0]._replace(line=marked), False
        yield from rows


def _sort_of(line: Line) -> tuple[str, Side | None] | None:
    if line.mark is Mark.MOVE:
        return "news-moved-together", line.side
    return ("news-came-together", line.side) if tells_of(line, Arrived) else None


def _together(key: str, lines: tuple[Line, ...]) -> Line:
    """It names them all, so that pointing at it outlines them all."""
    pieces = tuple(dict.fromkeys(piece for line in lines for piece in named(line)))
    text = Text(key, first=pieces[0], more=len(pieces) - 1, pieces=pieces)
    return lines[0]._replace(text=text, modifiers=())


def _reworded(history: History, node: Node, line: Line) -> Line:
    if tells_of(line, BattleEnded):
        return line._replace(text=_ending(history.state_at(node), line.text))
    if tells_of(line, Told) and (title := line.text.arguments["title"]):
        return line._replace(text=Text("news-told", title=title, words=line.text))
    return line


def _ending(final: State, ended: Text) -> Text:
    """With both sides' figures, where the rule set's own reason may give only the loser's."""
    standing = final.scenario.rules.stakes.standing
    first, second = (Text("story-standing", side=s, figures=standing(final, s)) for s in Side)
    return Text("news-ended", ended=ended, first=first, second=second)
