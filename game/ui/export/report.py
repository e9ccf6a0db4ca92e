"""A battle as one self-contained web page."""

from base64 import b64encode
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.analysis.facts import Facts, facts_of
from game.analysis.ledger import Ledger, ledger_of
from game.analysis.review import Review
from game.analysis.ways import ways_of
from game.common.encounters import name_of
from game.common.plot.triggers import Told
from game.engine.events import Mark
from game.engine.ids import Side
from game.engine.log import Line, fold
from game.engine.parts import Piece
from game.engine.presentation import Arrow, Tag
from game.engine.reporting import tells_of
from game.engine.state import State
from game.engine.text import Text, name_only
from game.engine.translation import Words
from game.folders import ASSETS
from game.saves.saved import Saved
from game.ui.export import charts, stories, summary
from game.ui.export.picture import encoded, picture
from game.ui.map.view import situation_of
from game.ui.toolkit.canvas import ui
from game.ui.toolkit.theme import INK, livery, mix

_MAP = (1100, 720)


def report_page(saved: Saved, words: Words | None = None, review: Review | None = None) -> str:
    words, facts, ledger = words or Words(), facts_of(saved.history), ledger_of(saved.history)
    scenario, known = saved.history.scenario, ledger.final
    pages = Environment(loader=FileSystemLoader(ASSETS), autoescape=True, undefined=StrictUndefined)
    pages.filters["capital"] = stories.capital
    return pages.get_template("report.html").render(
        say=lambda text: words(text, known),
        ui=ui,
        story=lambda key, **arguments: words(Text(f"story-{key}", **arguments), known),
        figure=stories.figure,
        language=words.language,
        title=words(saved.title, known),
        has_armies=name_of(scenario) is None,
        briefing=words(scenario.options.briefing, known),
        headline=summary.headline(facts),
        reason=summary.reason(facts),
        way_to_defeat=charts.way_to_defeat(facts, ledger),
        strength=charts.strength(facts),
        chances=None if review is None else charts.chances(facts, review),
        moments=() if review is None else review.moments,
        review=lambda key: words(Text(f"review-{key}")),
        sides=[_side(facts, ledger, side) for side in Side],
        loser_first=stories.loser_first(ledger),
        has_tolls=stories.has_tolls(ledger),
        cause_columns=stories.cause_columns(ledger),
        foe_columns=stories.FOE_COLUMNS,
        luck_columns=summary.LUCK_COLUMNS,
        name_only=name_only,
        terms=scenario.rules.stakes.terms(known),
        is_a_card=lambda line: tells_of(line, Told),
        turning_points=[each.words for each in summary.key_moments(saved.history, facts, ledger)],
        turns=_turns(saved, facts, words),
    )


def _side(facts: Facts, ledger: Ledger, side: Side) -> dict[str, Any]:
    scenario = ledger.final.scenario
    return {
        "id": side,
        "name": scenario.sides[side].name,
        "colour": "#{:02x}{:02x}{:02x}".format(*mix(livery(scenario, side).field, INK, 0.25)),
        "standing": summary.standing(facts, side),
        "aims": Text("ways-for", side=side),
        "ways": ways_of(ledger.final, side),
        "why": stories.losses_heading(ledger, side),
        "explanation": stories.explanation(ledger, side),
        "causes": stories.cause_rows(ledger, side),
        "heading": ui("losses-of", side=side),
        "losses": summary.losses(facts, side),
        "verdict": summary.luck_verdict(facts, side),
        "luck": summary.luck_rows(facts, side),
        "pieces": [
            {
                "id": career.piece.id,
                "outcome": stories.outcome(ledger, career),
                "dealt": ledger.harm_dealt(career),
                "took": career.harm_taken,
                "foes": stories.foe_rows(career),
                "episodes": stories.episodes(ledger, career),
            }
            for career in stories.deadliest_first(ledger, side)
        ],
    }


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
    moved = (piece for piece in pieces if piece.id in began.pieces)
    arrows = [Arrow((began.pieces[p.id].hex, p.hex), dashed=True, side=p.side) for p in moved]
    tags = [each for each in situation_of(ended).overlays if isinstance(each, Tag) and each.area]
    shown = (*(piece.hex for piece in pieces), *(tag.at for tag in tags))
    around = [near for at in shown for near in at.within(1)]
    return b64encode(
        encoded(picture(ended, _MAP, [*tags, *arrows], around, words, plain=True), "jpg")
    ).decode()
