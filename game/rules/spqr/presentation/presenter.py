"""The one object that the window asks for all that it shows of an SPQR battle."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from game.board import Hex
from game.engine.decisions import Decision
from game.engine.frozen import name_of
from game.engine.ids import PieceId, Side
from game.engine.log import Line
from game.engine.presentation import (
    Counter,
    Later,
    Sheet,
    Situation,
    Wording,
)
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.spqr.combat.missiles import sees, weapon
from game.rules.spqr.model.pieces import Pursuers, Unit
from game.rules.spqr.movement.readiness import why_not_act
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import controls, zone
from game.rules.spqr.presentation import answers, cards, combat, previews, terrain
from game.rules.spqr.presentation.situation import situation
from game.rules.spqr.turn.activation import Aftermath, TrumpRoll
from game.rules.spqr.turn.objectives import ObjectiveTaken

SIGHT_SHOWN = 12


class SpqrPresenter:
    def situation(self, view: State) -> Situation:
        return situation(view)

    def counter(self, view: State, piece: PieceId) -> Counter:
        return cards.counter(view, piece)

    def card(self, view: State, piece: PieceId) -> Sheet:
        return cards.card(view, piece)

    def preview(self, view: State, decision: Decision[Any], value: Any) -> Sheet:
        return previews.preview(view, decision, value)

    def odds(self, view: State, decision: Decision[Any], value: Any) -> Wording | Later:
        return answers.odds(view, decision, value)

    def warning(self, view: State, decision: Decision[Any], value: Any) -> Text | None:
        return answers.warning(view, decision, value)

    def exchange(self, view: State, attacker: PieceId, target: PieceId) -> Sheet:
        return combat.exchange(view, attacker, target)

    def zones(self, view: State, side: Side) -> Collection[Hex]:
        return {at for u in view.all(Unit, side) for at in zone(u) if controls(view, u, at)}

    def threats(self, view: State, side: Side) -> Collection[Hex]:
        found: set[Hex] = set()
        for unit in view.all(Unit, side):
            if unit.beneath or why_not_act(unit) is not None:
                continue
            routes = () if unit.artillery else Mover(view, unit.stack).destinations
            poses = [unit.pose, *(route.pose for route in routes)]
            if unit.shocks:
                found.update(at for pose in poses for at in pose.front)
            if unit.armed:
                carry = len(weapon(view, unit).value)
                found.update(at for post in {p.hex for p in poses} for at in post.within(carry))
        return {at for at in found if at in view.board}

    def sight(self, view: State, origin: Hex) -> Collection[Hex]:
        near = (at for at in view.board.within(origin, SIGHT_SHOWN) if at != origin)
        return [at for at in near if sees(view, origin, at)] if origin in view.board else []

    def ground(self, view: State, at: Hex, piece: PieceId | None) -> Iterable[Text]:
        yield from terrain.effects(view, at, piece)
        away = (each.unit for each in view.record(Pursuers).away)
        if left_here := tuple(key for key in away if view.pieces[key].hex == at):
            yield Text("spqr-off-in-pursuit", units=left_here)

    def headline(self, line: Line) -> Text | None:
        outcome = line.text.arguments.get("outcome")
        if line.text.key == name_of(ObjectiveTaken):
            return Text("news-objective")
        if line.text.key == name_of(TrumpRoll) and outcome:
            return Text("spqr-headline-trump")
        for aftermath in (Aftermath.LULL, Aftermath.SEIZED):
            if outcome == term(aftermath):
                return Text(f"spqr-headline-{aftermath.name.lower()}")
        return None
