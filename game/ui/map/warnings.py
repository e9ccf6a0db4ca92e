"""What is wrong with a map that only drawing it can show: its images and its lettering."""

from collections.abc import Iterator
from pathlib import Path

from game.engine.scenario_model import Label, PiecePlacement, Scenario
from game.engine.spelling import quoted
from game.engine.translation import phrase
from game.scenario.checker import Report, check
from game.scenario.problems import Problem
from game.ui.map.terrain.tiled_art import Art
from game.ui.toolkit.fonts import undrawable


def check_and_draw(path: Path) -> Report:
    """`check`, with a warning for each image that cannot be shown and each name without a font."""
    report = check(path)
    if (tiled := report.tiled) is not None:
        report.problems += [
            Problem(path, reason, tiled.artwork.images[image], warning=True)
            for image, reason in Art(tiled).unshown.items()
        ]
    if report.scenario is not None:
        report.problems += _unlettered(path, report.scenario)
    return report


def _unlettered(path: Path, scenario: Scenario) -> Iterator[Problem]:
    for text in (scenario.title, scenario.options.briefing, *(s.name for s in scenario.sides)):
        if message := _no_font(text):
            yield Problem(path, message, warning=True)
    for each in scenario.placements:
        if isinstance(each, PiecePlacement | Label) and (message := _no_font(each.name)):
            place = scenario.board.layout.offset(each.hex)
            yield Problem(path, message, None, each.id, place, warning=True)


def _no_font(text: str) -> str:
    missing = undrawable(text)
    return missing and phrase("no-font", characters=quoted(missing), text=quoted(text))
