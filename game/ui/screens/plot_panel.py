"""The preview's account of a scenario: its events, and how the computer's battles of it went."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path

from pygame import Rect

from game.board import Hex
from game.common.plot.diagram import in_words, place_of
from game.common.plot.placements import Trigger
from game.common.plot.script import script_of
from game.common.plot.triggers import title_of
from game.engine.ids import Side
from game.engine.presentation import Block, Heading, Paragraph, Tone, Track
from game.engine.state import State
from game.players.trial import BATTLES, Finish, Trial, Turns, finishes, firings
from game.saves.reading import read_save
from game.ui.toolkit.blocks import Blocks
from game.ui.toolkit.canvas import Canvas, Spot, ui
from game.ui.toolkit.screen import Window
from game.ui.toolkit.theme import RAISED
from game.ui.toolkit.widgets import Button

_MOST_EVENTS = 200


class PlotPanel:
    def __init__(self, app: Window, state: State, look_at: Callable[[Hex], object]) -> None:
        self._app, self._state, self._look_at = app, state, look_at
        self.trial: Trial | None = None
        self._running = False

    def button(self) -> Button:
        if self._running:
            return Button("trial", ui("trial-stop"), self.close, icon="stop")
        label, tip = ui("trial-start", battles=BATTLES), None if self.trial else ui("trial-tip")
        return Button("trial", label, self._start, icon="sword_cross", tip=tip)

    def update(self) -> None:
        if self.trial is None or not self._running:
            return
        try:
            if self.trial.update():
                self._running = not self.trial.done
                self._app.touch()
        except BrokenExecutor:
            self.close()
            self._app.notify(ui("trial-broken"))

    def close(self) -> None:
        if self.trial is not None:
            self.trial.close()
        self.trial, self._running = None, False

    def draw(self, canvas: Canvas, rect: Rect) -> int:
        blocks, y = Blocks(canvas, "plot"), rect.y

        def row(id: str, shown: list[Block], press: Callable[[], object] | None = None) -> None:
            nonlocal y
            draw = partial(blocks.draw, shown, Rect(rect.x + 4, y + 4, rect.width - 8, 0))
            box = Rect(rect.x, y, rect.width, canvas.measure(draw) + 6)
            if press is not None and canvas.spot(Spot(id, box, press)):
                canvas.fill(box, RAISED, 4)
            draw()
            y = box.bottom

        if (trial := self.trial) is not None:
            row("trial-tally", self._tally(trial))
            for number, finish in enumerate(finishes(trial.results), 1):
                watch = partial(self._watch, finish.example.saved_as)
                row(f"finish-{number}", _finish(finish), watch)
            for failed in trial.failures[:1]:
                trouble = Paragraph(ui("trial-failed", battles=len(trial.failures)), Tone.DANGER)
                row("trial-failed", [trouble], partial(self._watch, failed.saved_as))
        if triggers := script_of(self._state.scenario).triggers.all:
            row("events", [Heading(ui("preview-events"))])
        for trigger in triggers[:_MOST_EVENTS]:
            look = partial(self._look_at, place_of(trigger))
            row(f"event-{trigger.id}", self._event(trigger), look)
        return y - rect.y

    def _tally(self, trial: Trial) -> list[Block]:
        fought = len(trial.results)
        blocks: list[Block] = [Heading(ui("trial-heading", fought=fought, battles=trial.battles))]
        for side in Side:
            wins = sum(result.winner is side for result in trial.results)
            blocks.append(Track(ui("trial-wins", side=side), wins, trial.battles))
        return [*blocks, Paragraph(ui("trial-watch" if fought else "trial-waiting"))]

    def _event(self, trigger: Trigger) -> list[Block]:
        blocks: list[Block] = [
            Paragraph(trigger.name or title_of(trigger), Tone.FOCUS, "flash"),
            Paragraph(in_words(self._state, trigger)),
        ]
        if self.trial is None or not (results := self.trial.results):
            return blocks
        if not (turns := firings(results, trigger.id)):
            return [*blocks, Paragraph(ui("trial-never-fired"), Tone.DANGER, "alert")]
        fired = ui("trial-fired", count=len(turns), battles=len(results), **_when(Turns.of(turns)))
        return [*blocks, Paragraph(fired, Tone.GOOD, "check")]

    def _start(self) -> None:
        self.close()
        self.trial, self._running = Trial(self._state.scenario), True

    def _watch(self, save: Path | None) -> None:
        assert save is not None
        saved = read_save(save)
        # Its file will not outlast the trial, so whatever is played on from it is a new battle.
        saved.source = None
        self._app.navigation.battle(saved, live=False)


def _finish(finish: Finish) -> list[Block]:
    summary = ui("trial-finish", winner=finish.winner, count=finish.battles, **_when(finish.turns))
    example = [] if finish.example.reason is None else [Paragraph(finish.example.reason)]
    return [Paragraph(summary, Tone.FOCUS, "play"), *example]


def _when(turns: Turns) -> dict[str, int]:
    return turns._asdict() | {"spread": turns.last - turns.first}
