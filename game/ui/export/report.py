"""A battle as one self-contained web page."""

from base64 import b64encode
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.analysis.facts import Facts, facts_of
from game.engine.events import Mark
from game.engine.ids import Side
from game.engine.log import Line, fold
from game.engine.parts import Piece
from game.engine.presentation import Arrow, Tone
from game.engine.state import State
from game.engine.translation import Words
from game.folders import ASSETS
from game.saves.saved import Saved
from game.ui.export import summary
from game.ui.export.picture import encoded, picture
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.theme import INK, livery, mix

_MAP = (1100, 720)
_CHART = (800, 260)


def report_page(saved: Saved, words: Words | None = None) -> str:
    words, facts = words or Words(), facts_of(saved.history)
    scenario, known = saved.history.scenario, facts.seen(facts.final)
    last, most = max(1, len(facts.strengths) - 1), max(1, *map(max, facts.strengths))
    sides = [
        {
            "name": words(scenario.sides[side].name, known),
            "colour": "#{:02x}{:02x}{:02x}".format(*mix(livery(scenario, side).field, INK, 0.25)),
            "points": " ".join(
                f"{_CHART[0] * depth / last:.1f},{_CHART[1] * (1 - shares[side] / most):.1f}"
                for depth, shares in enumerate(facts.strengths)
            ),
            "heading": ui("losses-of", side=side),
            "losses": summary.losses(facts, side),
            "verdict": summary.luck_verdict(facts, side),
            "luck": summary.luck_rows(facts, side),
        }
        for side in Side
    ]
    pages = Environment(loader=FileSystemLoader(ASSETS), autoescape=True, undefined=StrictUndefined)
    return pages.get_template("report.html").render(
        say=lambda text: words(text, known),
        ui=ui,
        language=words.language,
        title=words(saved.title, known),
        briefing=words(scenario.options.briefing, known),
        headline=summary.headline(facts),
        reason=summary.reason(facts),
        chart=_CHART,
        levels=[(share, _CHART[1] * (1 - share / 100 / most)) for share in (0, 25, 50, 75, 100)],
        ticks=[(turn, _CHART[0] * depth / last) for turn, depth in facts.turns.items() if turn],
        sides=sides,
        luck_columns=summary.LUCK_COLUMNS,
        turning_points=[summary.turning_point(point) for point in facts.turning_points],
        turns=_turns(saved, facts, words),
    )


def _turns(saved: Saved, facts: Facts, words: Words) -> list[dict[str, Any]]:
    """Each turn's lines and bookmarks, with the field as it ended."""
    turns: list[dict[str, Any]] = []
    state = began = saved.history.state_at(None)
    told: list[Line | str] = []

    def close_turn() -> None:
        if state.pieces:
            turns.append(
                {
                    "number": state.turn,
                    "map": _map(facts.seen(began), facts.seen(state), words),
                    "told": told,
                }
            )

    for node in saved.history.line:
        for line in node.entry.lines:
            if line.mark is Mark.TURN:
                close_turn()
                began, told = state, []
            elif facts.known(line) and not line.quiet:
                told.append(line)
            state = fold(state, [line])
        if note := saved.bookmarks.get(node.number):
            told.append(note)
    close_turn()
    return turns


def _map(began: State, ended: State, words: Words) -> str:
    pieces = ended.all(Piece)
    moved = [(began.pieces[p.id].hex, p.hex) for p in pieces if p.id in began.pieces]
    arrows = [Arrow(path, Tone.PLAIN, dashed=True) for path in moved]
    around = [at for piece in pieces for at in piece.hex.within(1)]
    return b64encode(
        encoded(picture(ended, _MAP, arrows, around, words, plain=True), "jpg")
    ).decode()
