"""A guided first battle: one-sentence goals that stay on screen, met by any legal play."""

from __future__ import annotations

from pygame import Rect

from game.engine.text import Text
from game.session.lesson import Lesson as Progress
from game.ui.toolkit.canvas import Canvas, Style, ui
from game.ui.toolkit.theme import FOCUS, PANEL
from game.ui.toolkit.widgets import HEIGHT, SMALL, Button, from_right


class Lesson(Progress):
    def draw(self, canvas: Canvas, area: Rect) -> int:
        """Returns the height that it took."""
        if self._saved.lesson is None:
            return 0
        buttons = [Button("lesson-skip", ui("skip"), self.skip)] if self.left else []
        buttons.append(Button("lesson-close", "", self.close, icon="close", tip=ui("lesson-close")))
        style, width = Style(size=16), min(area.width - 16, 860)
        sentence = Text(self.left[0].say) if self.left else ui("lesson-done")
        room = width - sum(button.width(canvas) + 6 for button in buttons) - 76
        height = len(canvas.wrap(sentence, room, style)) * style.height
        box = Rect(area.x + 8, area.y + 4, width, max(height, HEIGHT) + 12)
        canvas.cover(box, PANEL, 6)
        canvas.frame(box, FOCUS, 6)
        step = f"{min(len(self.goals) - len(self.left) + 1, len(self.goals))}/{len(self.goals)}"
        canvas.text(step, Rect(box.x + 8, box.y, 40, box.height), SMALL.coloured(FOCUS), "centre")
        canvas.paragraph(sentence, Rect(box.x + 54, box.centery - height // 2, room, 0), style)
        from_right(canvas, buttons, box.inflate(-12, 0))
        return box.height + 8
