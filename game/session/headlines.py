"""What a player must not miss, as it happens."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.analysis.ledger import blame_for_fall
from game.board import Hex
from game.common.encounters import name_of
from game.common.plot.arrivals import Arrived
from game.common.plot.chronicle import Penalised
from game.common.plot.exits import Departed
from game.common.plot.places import counted
from game.common.plot.triggers import GroundChanged
from game.engine.events import Mark, Released
from game.engine.ids import Side
from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.reporting import named, tells_of
from game.engine.text import Text
from game.session.session import Change

# The share of the way to defeat at which an army is near breaking.
_NEAR_BREAKING = Fraction(3, 4)
_OF_THE_PLOT = {
    Departed: "news-departed",
    Released: "news-released",
    GroundChanged: "news-ground",
    Penalised: "news-penalty",
}


class Headline(NamedTuple):
    title: Text
    text: Text
    # Whom it is about.
    side: Side | None
    # What the camera should show.
    place: tuple[Hex, ...] = ()


def headlines(change: Change) -> Iterator[Headline]:
    if not change.lines:
        return
    on_cards = {effect for tale in change.tales for effect in tale.effects}
    for line in change.lines:
        if line.text not in on_cards and (headline := _of_a_line(change, line)) is not None:
            yield headline
    yield from _arrivals(change)
    if (view := change.after.view).over:
        title = Text("ui-a-draw") if view.winner is None else Text("ui-victory", side=view.winner)
        yield Headline(title, view.scenario.rules.stakes.verdict(view), view.winner)
    elif name_of(view.scenario) is None:
        yield from _breaking(change)


def _of_a_line(change: Change, line: Line) -> Headline | None:
    view = change.after.view
    if (title := view.scenario.rules.presenter.headline(line)) is not None:
        return Headline(title, line.text, line.side)
    if line.mark is Mark.DEATH:
        fallen = next((view.pieces[key] for key in named(line) if key in view.pieces), None)
        return _death(change, line, fallen) if fallen is not None and fallen.is_person else None
    for kind, key in _OF_THE_PLOT.items():
        if tells_of(line, kind):
            place = tuple(at for at in line.text.mentions() if isinstance(at, Hex))
            return Headline(Text(key), line.text, line.side, place)
    return None


def _death(change: Change, line: Line, fallen: Piece) -> Headline:
    node, viewpoint, view = change.after
    cause, by = blame_for_fall(change.history, node, fallen.id, viewpoint.knows)
    foes = [key for key in by if key in view.pieces and view.pieces[key].side is not fallen.side]
    text = Text("news-fell-to", what=line.text, by=foes, cause=cause) if foes else line.text
    return Headline(Text("news-fallen", piece=fallen.id), text, line.side)


def _arrivals(change: Change) -> Iterator[Headline]:
    pieces = change.after.view.pieces
    came = [pieces[key] for line in change.lines if tells_of(line, Arrived) for key in named(line)]
    for side in Side:
        if own := [piece for piece in came if piece.side is side]:
            text = Text("news-arrived", pieces=counted(own))
            yield Headline(Text("news-arrival", side=side), text, side, tuple(p.hex for p in own))


def _breaking(change: Change) -> Iterator[Headline]:
    situation = change.after.view.scenario.rules.presenter.situation
    before, after = situation(change.before.view), situation(change.after.view)
    for side, was, now in zip(Side, before.gauges, after.gauges, strict=True):
        for share, key in ((1, "news-broken"), (_NEAR_BREAKING, "news-near-breaking")):
            if was.value < share * was.limit and now.value >= share * now.limit:
                label = after.gauge_label
                figures = Text("news-gauge", label=label, value=now.value, limit=now.limit)
                yield Headline(Text(key, side=side), figures, side)
                break
