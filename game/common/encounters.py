"""A duel or a parley between two people, with no battle round it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace as amended
from functools import partial
from typing import cast

from game.common.extension import Extension
from game.engine.battle import Battle
from game.engine.events import BattleEnded
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.match import opening_state
from game.engine.parts import Agenda, Outcome, Part, Piece, Record
from game.engine.presentation import Gauge, Paragraph, Situation
from game.engine.recruiting import Encounter
from game.engine.reporting import Stakes, Way
from game.engine.ruleset import Presenter, RuleSet
from game.engine.scenario_model import Fault, Scenario
from game.engine.state import State
from game.engine.text import Text
from game.engine.translation import phrase


@frozen
class Victor(Record):
    side: Side | None = None


def name_of(scenario: Scenario) -> str | None:
    """The map's `encounter`, if its rule set has such an option."""
    return getattr(scenario.options, "encounter", None)


def won_by(state: State, side: Side | None) -> Iterator[Part]:
    """For the event that ends a duel or a parley. In a battle it changes nothing."""
    if name_of(state.scenario) is not None:
        yield Victor(side)


def principal(state: State, side: Side) -> Piece:
    return next(each for each in state.pieces.values() if each.is_person and each.side is side)


def conclude(battle: Battle) -> None:
    winner = battle.state.record(Victor).side
    reason = Text(f"muster-verdict-{name_of(battle.state.scenario)}", winner=winner)
    battle.emit(BattleEnded(winner, reason))


def with_encounters(rules: RuleSet) -> RuleSet:
    return amended(
        rules,
        check=partial(_check, rules),
        deploy=partial(_deploy, rules),
        strategy=amended(rules.strategy, features=partial(_features, rules)),
        presenter=cast(Presenter, _Presenter(rules.presenter)),
        stakes=cast(Stakes, _Stakes(rules.stakes)),
    )


def _encounter(scenario: Scenario) -> Encounter | None:
    return scenario.rules.encounters.get(name_of(scenario) or "")


def _check(rules: RuleSet, scenario: Scenario) -> Iterator[Fault]:
    """There are no armies to find fault with."""
    if _encounter(scenario) is None:
        yield from rules.check(scenario)
        return
    yield from (f for f in rules.check(scenario) if f.placement is not None and not f.warning)
    people = [each for each in opening_state(scenario).all(Piece) if each.is_person]
    if sorted(each.side for each in people) != list(Side):
        yield Fault(phrase("encounter-of-two"))
    elif people[0].hex.distance(people[1].hex) != 1:
        yield Fault(phrase("encounter-apart"), people[1].id)


def _deploy(rules: RuleSet, scenario: Scenario) -> Iterator[Part]:
    yield from rules.deploy(scenario)
    if (encounter := _encounter(scenario)) is not None:
        yield Agenda(encounter.tasks)


def _wear(view: State, encounter: Encounter, side: Side) -> tuple[int, int]:
    lost, limit = encounter.wear(view, principal(view, side))
    return limit if view.record(Victor).side is side.enemy else min(lost, limit - 1), limit


def _features(rules: RuleSet, state: State, side: Side) -> Mapping[str, float]:
    """Two who meet alone have nothing but their own wear to be judged by."""
    if (encounter := _encounter(state.scenario)) is None:
        return rules.strategy.features(state, side)
    lost, limit = _wear(state, encounter, side)
    return dict.fromkeys(("lost", "worn", "brink"), lost / limit)


class _Presenter(Extension[Presenter]):
    def situation(self, view: State) -> Situation:
        usual = self.usual.situation(view)
        if (encounter := _encounter(view.scenario)) is None:
            return usual
        stakes, name = view.scenario.rules.stakes, name_of(view.scenario)
        first, second = (Gauge(*stakes.nearness(view, s), stakes.standing(view, s)) for s in Side)
        return replace(
            usual,
            phase=Text(f"muster-{name}"),
            gauges=(first, second),
            gauge_label=encounter.measure,
            order_of_play=(),
            blocks=[Paragraph(Text(f"muster-briefing-{name}"))],
        )


class _Stakes(Extension[Stakes]):
    def measure(self, view: State) -> Text:
        encounter = _encounter(view.scenario)
        return self.usual.measure(view) if encounter is None else encounter.measure

    def nearness(self, view: State, side: Side) -> tuple[int, int]:
        if (encounter := _encounter(view.scenario)) is None:
            return self.usual.nearness(view, side)
        return _wear(view, encounter, side)

    def tolls(self, view: State, side: Side) -> Mapping[PieceId, int] | None:
        return None if name_of(view.scenario) else self.usual.tolls(view, side)

    def aim(self, view: State, side: Side) -> Text:
        name = name_of(view.scenario)
        return Text(f"muster-aim-{name}", enemy=side.enemy) if name else self.usual.aim(view, side)

    def ways(self, view: State, side: Side) -> Sequence[Way]:
        return () if name_of(view.scenario) else self.usual.ways(view, side)

    def terms(self, view: State) -> Sequence[Text]:
        name = name_of(view.scenario)
        return [Text(f"muster-terms-{name}")] if name else self.usual.terms(view)

    def verdict(self, final: State) -> Text:
        reason = final.record(Outcome).reason
        return reason if reason and name_of(final.scenario) else self.usual.verdict(final)

    def standing(self, view: State, side: Side) -> Text:
        if (encounter := _encounter(view.scenario)) is None:
            return self.usual.standing(view, side)
        lost, limit = _wear(view, encounter, side)
        return Text("muster-standing", measure=encounter.measure, lost=lost, limit=limit)
