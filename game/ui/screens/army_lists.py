"""What the pages that list two armies share: their columns, rows and small pictures."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect

from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.presentation import Wording
from game.engine.state import State
from game.ui.export.stories import capital
from game.ui.map.looks.tokens import Token
from game.ui.map.view import FORMATIONS
from game.ui.toolkit.canvas import BODY, Canvas, Said, Style
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import RULE, livery

# The room that a piece's picture takes at the left of a row.
PICTURE = 52
_GROUND = (0xA9, 0xB0, 0x7C)
_NAME = Style(Font.HEADING, 21)


def halves(rect: Rect) -> tuple[Rect, Rect]:
    left = rect.move_to(width=rect.width // 2 - 14)
    return left, left.move_to(right=rect.right)


def capitalised(canvas: Canvas, wording: Wording) -> Said:
    return Said(capital(canvas.say(wording)))


def on_screen(canvas: Canvas, rect: Rect) -> bool:
    return canvas.pixels(rect).colliderect(canvas.surface.get_clip())


def side_banner(canvas: Canvas, rect: Rect, view: State, side: Side) -> int:
    colours, name = livery(view.scenario, side), view.scenario.sides[side].name
    words = rect.inflate(-24, 0).move(0, 5)
    height = len(canvas.wrap(name, words.width, _NAME)) * _NAME.height + 10
    canvas.fill(rect.move_to(height=height), colours.field, 6)
    canvas.paragraph(name, words, _NAME.coloured(colours.marks))
    return height


def draw_piece(canvas: Canvas, corner: tuple[int, int], view: State, piece: Piece) -> None:
    """Whole and in good order, on a patch of ground."""
    patch = Rect(corner, (PICTURE - 8, 36))
    if not on_screen(canvas, patch):
        return
    counter = view.scenario.rules.presenter.counter(view, piece.id)
    fresh = counter._replace(pips=counter.pips and (counter.pips[1],) * 2, hatched=False)
    token = Token(replace(piece, hidden=False), fresh, livery(view.scenario, piece.side), (0, 0))
    # The patch shows only the middle of a wide unit, whose men would otherwise be specks.
    size = 52 if counter.medallion else 40
    canvas.fill(patch, _GROUND, 4)
    with canvas.clipped(patch):
        canvas.picture(FORMATIONS.picture(token, canvas.px(size), near=True), patch.center)


def table_row(
    canvas: Canvas, cells: Sequence[Wording], rect: Rect, style: Style = BODY, pitch: int = 72
) -> int:
    """A name, and figures against the right."""
    name, *figures = cells
    height = canvas.paragraph(name, rect.move_to(width=rect.width - pitch * len(figures)), style)
    for index, figure in enumerate(reversed(figures), 1):
        cell = Rect(rect.right - pitch * index, rect.y, pitch, style.height)
        canvas.text(figure, cell, style, "right")
    canvas.fill(Rect(rect.x, rect.y + height + 2, rect.width, 1), RULE)
    return height + 6
