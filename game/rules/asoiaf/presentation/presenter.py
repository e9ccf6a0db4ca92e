"""What the window asks of the rule set, gathered in one class."""

from collections.abc import Collection, Iterable
from typing import Any

from game.board import Hex
from game.engine.decisions import Decision
from game.engine.frozen import name_of
from game.engine.ids import PieceId, Side
from game.engine.log import Line
from game.engine.presentation import Counter, Later, Paragraph, Sheet, Situation, Tone, Wording
from game.engine.state import State
from game.engine.text import Text
from game.rules.asoiaf.characters.parley.results import Turned
from game.rules.asoiaf.combat.attacks import why_no_attacks
from game.rules.asoiaf.combat.breaches import Breached
from game.rules.asoiaf.model.pieces import Character, Unit
from game.rules.asoiaf.model.ratings import can_run, shot_range
from game.rules.asoiaf.movement.paths import charge_runs
from game.rules.asoiaf.movement.terrain import engaged, sees, zones
from game.rules.asoiaf.presentation import answers, cards, characters, orders, terrain
from game.rules.asoiaf.presentation.situation import situation
from game.rules.asoiaf.turn.objectives import ObjectiveTaken

# Sight has no limit, but tracing it does.
HORIZON = 30
_HEADLINES = {
    name_of(ObjectiveTaken): Text("news-objective"),
    name_of(Breached): Text("asoiaf-headline-breach"),
    name_of(Turned): Text("asoiaf-headline-turned"),
}


class AsoiafPresenter:
    def situation(self, view: State) -> Situation:
        return situation(view)

    def counter(self, view: State, piece: PieceId) -> Counter:
        if isinstance(found := view.pieces[piece], Unit):
            return cards.unit_counter(view, found)
        return cards.character_counter(view, view.get(Character, piece))

    def card(self, view: State, piece: PieceId) -> Sheet:
        if isinstance(found := view.pieces[piece], Unit):
            return cards.unit_card(view, found)
        return cards.character_card(view, view.get(Character, piece))

    def preview(self, view: State, decision: Decision[Any], value: Any) -> Sheet:
        prompt = decision.prompt
        sheet = orders.preview(view, decision, value) or characters.preview(view, prompt, value)
        if (exposure := answers.exposure(view, value)) is None:
            return sheet
        return Sheet([Paragraph(exposure, Tone.DANGER, "eye"), *sheet.blocks], sheet.overlays)

    def odds(self, view: State, decision: Decision[Any], value: Any) -> Wording | Later:
        return answers.odds(view, decision, value, self.preview(view, decision, value))

    def warning(self, view: State, decision: Decision[Any], value: Any) -> Text | None:
        return answers.warning(view, decision, value)

    def exchange(self, view: State, attacker: PieceId, target: PieceId) -> Sheet:
        return orders.exchange(view, attacker, target)

    def zones(self, view: State, side: Side) -> Collection[Hex]:
        return zones(view, side)

    def threats(self, view: State, side: Side) -> Collection[Hex]:
        hexes: set[Hex] = set()
        for unit in view.all(Unit, side):
            if unit.routed or why_no_attacks(view, unit) is not None:
                continue
            if engaged(view, unit):
                hexes.update(unit.pose.front, unit.pose.flank)
                continue
            hexes.update(unit.hex.neighbours, _seen(view, unit.hex, shot_range(view, unit)))
            if unit.steady and can_run(view, unit):
                hexes.update(at for run in charge_runs(view, unit.id) for at in run.pose.front)
        return {at for at in hexes if at in view.board}

    def sight(self, view: State, origin: Hex) -> Collection[Hex]:
        return _seen(view, origin, HORIZON)

    def ground(self, view: State, at: Hex, piece: PieceId | None) -> Iterable[Text]:
        return terrain.effects(view, at, piece)

    def headline(self, line: Line) -> Text | None:
        return _HEADLINES.get(line.text.key)


def _seen(view: State, origin: Hex, radius: int) -> list[Hex]:
    return [
        at for at in view.board.within(origin, radius) if at != origin and sees(view, origin, at)
    ]
