"""The review on the battle screen: the win chance above the timeline, and the moments' cards."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.ids import PieceId, Side
from game.engine.presentation import Bar, Block, Heading, Odds, Paragraph, Tone
from game.engine.text import Text
from game.ui.battle.actions import Actions
from game.ui.battle.frame import Frame
from game.ui.export.reviewed import icon_of, progress_of
from game.ui.toolkit.blocks import Blocks
from game.ui.toolkit.canvas import Canvas, Point, Spot
from game.ui.toolkit.theme import FOCUS, INK, LIGHT, PANEL, RULE, TABLE, livery, mix
from game.ui.toolkit.widgets import LABEL, SMALL, Button, column, flow

if TYPE_CHECKING:
    from game.analysis.review import Moment, Review

_MARK = 18


def draw_chances(canvas: Canvas, frame: Frame, actions: Actions, key: Rect, graph: Rect) -> None:
    """`graph` stands over the timeline's track, and `key` over its controls."""
    assert frame.reviewing is not None
    if (review := frame.reviewing.review) is None:
        Blocks(canvas, "review").draw([progress_of(frame.reviewing)], graph.move(0, 10))
        return
    depth, last = frame.playback.depth, max(1, len(review.chances) - 1)
    for side, chance in zip(Side, (review.chances[depth], 1 - review.chances[depth]), strict=True):
        row = Rect(key.x + 6, key.y + side * key.height // 2, key.width - 6, key.height // 2)
        style = LABEL.coloured(livery(frame.view.scenario, side).bright)
        canvas.text(Text("review-percent", chance=Fraction(chance)), row, style, "right")
        canvas.text(frame.view.scenario.sides[side].name, row.move_to(width=row.w - 50), style)
    canvas.spot(Spot("chances-key", key, tip=Text("review-chart-note")))

    def scrub(pointer: Point) -> None:
        actions.seek(round((pointer[0] - graph.x) * last / graph.width))

    canvas.spot(Spot("chances", graph, drag=scrub))
    area = graph.inflate(_MARK, 0)
    draw = partial(_graph, canvas, frame, review, area)
    canvas.remembered("chances", area, frame.reviewing, draw)
    canvas.fill(Rect(graph.x + graph.width * depth // last - 1, graph.y, 2, graph.height), FOCUS)
    for moment in review.moments:
        chance = review.chances[moment.shown_at]
        centre = graph.x + graph.width * moment.shown_at // last, graph.bottom - graph.h * chance
        box = Rect(0, 0, _MARK, _MARK).move_to(center=centre).clamp(area)
        press = partial(actions.show_moment, moment)
        lit = canvas.spot(Spot(f"swing-{moment.entry}-{moment.shown_at}", box, press, moment.words))
        ground = FOCUS if lit or moment is frame.moment else LIGHT if moment.better else TABLE
        canvas.fill(box, ground, _MARK // 2)
        canvas.icon(icon_of(moment), box.center, 14, LIGHT if ground is TABLE else INK)


def _graph(canvas: Canvas, frame: Frame, review: Review, area: Rect) -> None:
    """The first side's chance rises from the foot, and is shaded for whoever is ahead."""
    graph, chances = area.inflate(-_MARK, 0), review.chances
    canvas.fill(area, PANEL)
    canvas.fill(graph, TABLE)
    colours = [mix(TABLE, livery(frame.view.scenario, side).bright, 0.6) for side in Side]
    points: list[tuple[float, float]] = []
    for x in range(0, graph.width, 2):
        chance = _mean_between(chances, x / graph.width, (x + 2) / graph.width)
        y = round(graph.bottom - graph.height * chance)
        shade = Rect(graph.x + x, min(y, graph.centery), 2, abs(y - graph.centery))
        canvas.fill(shade, colours[chance < 0.5])
        points.append((graph.x + x + 1, min(y, graph.bottom - 1)))
    canvas.fill(Rect(graph.x, graph.centery, graph.width, 1), RULE)
    canvas.lines(points, LIGHT)


def _mean_between(chances: Sequence[float], start: float, end: float) -> float:
    first, last = (round(share * (len(chances) - 1)) for share in (start, end))
    return fmean(chances[first : max(first, min(last, len(chances) - 1)) + 1])


def draw_card(canvas: Canvas, frame: Frame, actions: Actions, rect: Rect) -> int:
    """The moment that is on screen; or, while no piece is looked at, the list of them."""
    if frame.reviewing is None or (review := frame.reviewing.review) is None:
        return 0
    if (moment := frame.moment) is not None:
        y = Blocks(canvas, "moment").draw(_blocks(moment), rect) + 6
        return y + flow(canvas, _buttons(review, moment, actions), rect.move(0, y)) + 12
    if frame.focus.piece is not None or frame.playback.playing:
        return 0
    y = Blocks(canvas, "moment").draw([Heading(Text("review-moments"))], rect)
    if not review.moments:
        return y + canvas.paragraph(Text("review-no-moments"), rect.move(0, y), SMALL) + 12
    rows = [
        Button(
            f"review-{index}",
            Text("review-row", turn=each.turn, side=each.side, piece=_subject(frame, each)),
            partial(actions.show_moment, each),
            icon=icon_of(each),
            note=f"−{round(100 * each.swing)}",
            tip=each.words,
        )
        for index, each in enumerate(review.moments)
    ]
    return y + column(canvas, rows, rect.move(0, y), gap=2) + 12


def _subject(frame: Frame, moment: Moment) -> PieceId | None:
    """The first of its side's pieces that it names."""
    names = (name for name in moment.words.mentions() if isinstance(name, PieceId))
    pieces = filter(None, map(frame.playback.state.pieces.get, names))
    return next((piece.id for piece in pieces if piece.side is moment.side), None)


def _blocks(moment: Moment) -> list[Block]:
    blocks: list[Block] = [
        Heading(Text("review-heading", turn=moment.turn, side=moment.side), moment.side),
        Paragraph(moment.text, icon=icon_of(moment)),
    ]
    if moment.better is not None:
        better = Text("review-better", order=moment.better)
        return [*blocks, Paragraph(better, Tone.FOCUS, "lightbulb_outline")]
    shares = {"dice": moment.dice, "decision": moment.swing - moment.dice}
    bars = [Bar(Text(f"review-{name}"), Fraction(x / moment.swing)) for name, x in shares.items()]
    return [*blocks, Odds(bars)]


def _buttons(review: Review, moment: Moment, actions: Actions) -> list[Button]:
    place = next(index for index, each in enumerate(review.moments) if each is moment)

    def step(name: str, way: int, icon: str) -> Button:
        there = 0 <= place + way < len(review.moments)
        press = partial(actions.show_moment, review.moments[place + way]) if there else None
        return Button(f"review-{name}", "", press, icon=icon, tip=Text(f"review-{name}"))

    again, tip = partial(actions.try_again, moment), Text("review-try-again-tip", side=moment.side)
    return [
        step("earlier", -1, "chevron_left"),
        step("later", 1, "chevron_right"),
        Button("try-again", Text("review-try-again"), again, icon="replay", tip=tip, primary=True),
    ]
