"""The rules that a battle is fought under: a choice of presets, and the single options beneath."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.presets import switches
from game.engine.scenario_model import Scenario
from game.engine.text import Text
from game.ui.toolkit.canvas import Canvas, Spot, Style
from game.ui.toolkit.theme import FOCUS, LIGHT, MUTED, RAISED
from game.ui.toolkit.widgets import GAP, Button, flow

_OPTION = Style(size=14)
_BOX = 22

Choice = Mapping[str, bool]


class RuleOptions:
    """`adopt` is given the scenario after each change. It is always one that can be played."""

    def __init__(self, authored: Scenario, adopt: Callable[[Scenario], object]) -> None:
        self._adopt = adopt
        self.scenario = self._authored = authored
        self._names = switches(type(authored.options))
        self._special = [name for name in self._names if name not in authored.rules.preferences]
        # Why the last change could not be made in full.
        self._refusal: Text | None = None

    def draw(self, canvas: Canvas, rect: Rect) -> int:
        y = flow(canvas, self._presets(), rect) + GAP if self._special else 0
        if self._refusal is not None:
            y += canvas.paragraph(self._refusal, rect.move(0, y), _OPTION.coloured(FOCUS)) + GAP
        preferences = [name for name in self._names if name not in self._special]
        for names in filter(None, (self._special, preferences)):
            y += self._columns(canvas, rect.move(0, y), names) + GAP
        return y

    def _presets(self) -> list[Button]:
        choices = {"author": {n: getattr(self._authored.options, n) for n in self._special}}
        for preset in self._authored.rules.presets:
            choices[preset.name] = {name: preset.turns_on(name) for name in self._special}
        return [
            Button(
                f"preset-{name}",
                Text(f"briefing-preset-{name}"),
                partial(self._set, choice),
                tip=Text(f"briefing-preset-{name}-tip"),
                on=all(getattr(self.scenario.options, rule) == on for rule, on in choice.items()),
            )
            for name, choice in choices.items()
        ]

    def _columns(self, canvas: Canvas, rect: Rect, names: list[str]) -> int:
        half, heights = (len(names) + 1) // 2, []
        for index, column in enumerate((names[:half], names[half:])):
            row = Rect(rect.x + index * rect.width // 2, rect.y, rect.width // 2 - 2, 0)
            for name in column:
                label, on = self._label(name), getattr(self.scenario.options, name)
                turn = partial(self._set, {name: not on})
                row.y += _tick_box(canvas, row, f"option-{name}", label, on, turn)
            heights.append(row.y - rect.y)
        return max(heights)

    def _label(self, name: str) -> Text:
        return Text(f"{self._authored.rules.id}-option-{name}")

    def _set(self, choice: Choice) -> None:
        """An option that the map's own pieces or ground depend on stays as it is."""
        needed = []
        if not self._try(choice):
            needed = [self._label(name) for name, on in choice.items() if not self._try({name: on})]
        self._refusal = Text("briefing-needed", options=needed) if needed else None
        self._adopt(self.scenario)

    def _try(self, choice: Choice) -> bool:
        changed = replace(self.scenario, options=self.scenario.options.model_copy(update=choice))
        if playable := all(fault.warning for fault in changed.rules.check(changed)):
            self.scenario = changed
        return playable


def _tick_box(
    canvas: Canvas, rect: Rect, id: str, label: Text, on: bool, turn: Callable[[], object]
) -> int:
    """Slimmer than a switch, so that twenty fit on the page. Returns its height."""
    words = Rect(rect.x + _BOX, rect.y + 1, rect.width - _BOX, 0)
    row = rect.move_to(height=len(canvas.wrap(label, words.width, _OPTION)) * _OPTION.height + 3)
    if canvas.spot(Spot(id, row, turn, Text(f"{label.key}-tip"))):
        canvas.fill(row, RAISED, 4)
    icon = "checkbox_marked" if on else "checkbox_blank_outline"
    canvas.icon(icon, (row.x + 10, row.y + 10), 17, FOCUS if on else MUTED)
    canvas.paragraph(label, words, _OPTION.coloured(LIGHT if on else MUTED))
    return row.height
