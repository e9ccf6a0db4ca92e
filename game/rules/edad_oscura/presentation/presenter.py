"""What the window asks of the rule set, gathered in one class."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import Any

from game.board import Hex
from game.engine.decisions import Decision
from game.engine.frozen import name_of
from game.engine.ids import PieceId, Side
from game.engine.log import Line
from game.engine.presentation import Counter, Later, Sheet, Situation, Wording
from game.engine.state import State
from game.engine.text import Text
from game.rules.edad_oscura.model.heroes import carries, known_powers
from game.rules.edad_oscura.model.hosts import fighting
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import Ability, Reach
from game.rules.edad_oscura.movement.contact import zone
from game.rules.edad_oscura.movement.march import marches
from game.rules.edad_oscura.presentation import answers, cards, previews, situation, terrain
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.turn.objectives import Captured


class EdadOscuraPresenter:
    def situation(self, view: State) -> Situation:
        return situation.situation(view)

    def counter(self, view: State, piece: PieceId) -> Counter:
        found = view.pieces[piece]
        if isinstance(found, Hero):
            return cards.hero_counter(view, found)
        return cards.host_counter(view, view.get(Host, piece))

    def card(self, view: State, piece: PieceId) -> Sheet:
        found = view.pieces[piece]
        if isinstance(found, Hero):
            return cards.hero_card(view, found)
        return cards.host_card(view, view.get(Host, piece))

    def preview(self, view: State, decision: Decision[Any], value: Any) -> Sheet:
        return previews.preview(view, decision, value)

    def odds(self, view: State, decision: Decision[Any], value: Any) -> Wording | Later:
        return answers.odds(view, decision, value)

    def warning(self, view: State, decision: Decision[Any], value: Any) -> Text | None:
        return answers.warning(view, decision, value)

    def exchange(self, view: State, attacker: PieceId, target: PieceId) -> Sheet:
        return previews.exchange(view, attacker, target)

    def zones(self, view: State, side: Side) -> Collection[Hex]:
        return {at for host in fighting(view, side) for at in zone(view, host) if at in view.board}

    def threats(self, view: State, side: Side) -> Collection[Hex]:
        hexes = set(self.zones(view, side))
        for host in fighting(view, side):
            hexes.update(at for march in marches(view, host.id) for at in march.path[-1].front)
        for hero in view.all(Hero, side):
            far = any(power.reach is Reach.FAR for power in known_powers(view, hero).values())
            if not hero.staked and (far or carries(view, hero, Ability.ARCHERY)):
                hexes.update(hero.hex.within(tables(view).hero.far_range))
        return {at for at in hexes if at in view.board}

    def sight(self, view: State, origin: Hex) -> Collection[Hex]:
        """Nothing blocks sight, so this is as far as a bow or a power carries (E7.6)."""
        return view.board.within(origin, tables(view).hero.far_range)

    def ground(self, view: State, at: Hex, piece: PieceId | None) -> Iterable[Text]:
        return terrain.effects(view, at, piece)

    def headline(self, line: Line) -> Text | None:
        return Text("news-objective") if line.text.key == name_of(Captured) else None
