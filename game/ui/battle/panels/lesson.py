"""A lesson's goal, along the top of the map."""

from pygame import Rect

from game.session.lesson import Lesson
from game.ui.battle.actions import Actions
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.theme import FOCUS, PANEL
from game.ui.toolkit.widgets import HEIGHT, SMALL, Button, from_right

_GOAL = Style(size=16)
# The widths of the goal's number, on the left, and of the buttons, on the right.
_NUMBER, _BUTTONS = 54, 124


def lesson_height(canvas: Canvas, area: Rect, lesson: Lesson | None) -> int:
    return 0 if lesson is None else _box(canvas, area, lesson).height + 8


def draw_lesson(canvas: Canvas, area: Rect, lesson: Lesson, actions: Actions) -> None:
    box, goals = _box(canvas, area, lesson), len(lesson.goals)
    canvas.cover(box, PANEL, 6)
    canvas.frame(box, FOCUS, 6)
    step = f"{min(goals - len(lesson.left) + 1, goals)}/{goals}"
    canvas.text(step, Rect(box.x + 8, box.y, 40, box.height), SMALL.coloured(FOCUS), "centre")
    room = box.width - _NUMBER - _BUTTONS
    top = box.centery - _text_height(canvas, room, lesson) // 2
    canvas.paragraph(lesson.sentence, Rect(box.x + _NUMBER, top, room, 0), _GOAL)
    skip = [Button("lesson-skip", ui("skip"), actions.skip_goal)] if lesson.shown else []
    close = Button("lesson-close", "", actions.end_lesson, icon="close", tip=ui("lesson-close"))
    from_right(canvas, [*skip, close], box.inflate(-12, 0))


def _text_height(canvas: Canvas, width: int, lesson: Lesson) -> int:
    return len(canvas.wrap(lesson.sentence, width, _GOAL)) * _GOAL.height


def _box(canvas: Canvas, area: Rect, lesson: Lesson) -> Rect:
    width = min(area.width - 16, 860)
    height = _text_height(canvas, width - _NUMBER - _BUTTONS, lesson)
    return Rect(area.x + 8, area.y + 4, width, max(height, HEIGHT) + 12)
