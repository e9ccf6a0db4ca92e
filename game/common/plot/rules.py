"""Gives a rule set the plot, by wrapping each part of it that the plot adds to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace as amended
from functools import partial
from itertools import chain
from random import Random
from typing import Any, cast

from game.board import Hex
from game.common.extension import Extension
from game.common.plot import advice, checks, places, presentation
from game.common.plot.arrivals import held_back
from game.common.plot.chronicle import Chronicle
from game.common.plot.deployment import Arrange, Muster, Mustering
from game.common.plot.exits import Leave
from game.common.plot.placements import Exit, Trigger, Zone
from game.common.plot.script import script_of
from game.common.plot.triggers import Call
from game.common.plot.ways import ways_to_win
from game.engine.decisions import Decision
from game.engine.frozen import replace
from game.engine.ids import PieceId, Side
from game.engine.match import opening_state
from game.engine.pace import Routine
from game.engine.parts import Absence, Agenda, Outcome, Part, Piece
from game.engine.presentation import Counter, Later, Sheet, Situation, Wording
from game.engine.reporting import Reporter, Stakes, Way
from game.engine.ruleset import Presenter, RuleSet
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.engine.strategy import Script, Strategy, Tactic
from game.engine.text import Text

_QUESTIONS = Arrange, Call, Leave


def with_plot(rules: RuleSet) -> RuleSet:
    return amended(
        rules,
        placements={**rules.placements, "zone": Zone, "event": Trigger, "exit": Exit},
        check=lambda scenario: chain(rules.check(scenario), checks.check(scenario)),
        deploy=partial(_deploy, rules),
        guess_secrets=partial(_guess_secrets, rules),
        tactics={name: _plotted(each, name != "charger") for name, each in rules.tactics.items()},
        strategy=amended(rules.strategy, scripts=partial(_scripts, rules.strategy)),
        presenter=cast(Presenter, _Presenter(rules.presenter)),
        stakes=cast(Stakes, _Stakes(rules.stakes)),
        reporter=cast(Reporter, _Reporter(rules.reporter)),
        routine=cast(Routine, _Routine(rules.routine)),
    )


def _deploy(rules: RuleSet, scenario: Scenario) -> Iterator[Part]:
    yield from held_back(scenario, rules.deploy(scenario))
    if script_of(scenario).zones:
        yield Agenda((Muster(), rules.opening))


def _guess_secrets(rules: RuleSet, view: State, side: Side, random: Random) -> Iterable[Part]:
    """An army that thinks unseen is where the author put it. Secret arrivals are not foreseen."""
    guessed = _veiled(view)
    return [*guessed, *rules.guess_secrets(view.with_parts(guessed), side, random)]


def _veiled(view: State) -> list[Piece]:
    unseen = [key for key in view.record(Mustering).veiled if key not in view.pieces]
    layout = opening_state(view.scenario).pieces if unseen else {}
    return [replace(layout[key], hidden=True) for key in unseen]


@per_state
def _with_veiled(view: State) -> State | None:
    """For counting an army that thinks unseen, which has lost nothing. None if there is none."""
    return view.with_parts(veiled) if (veiled := _veiled(view)) else None


def _plotted(tactic: Tactic, thinks: bool = True) -> Tactic:
    """The charger leaves its army as the author drew it up, and takes every exit."""
    return partial(_answer, tactic, thinks)


def _scripts(usual: Strategy, view: State, decision: Decision[Any]) -> list[Script]:
    return [
        each._replace(tactic=each.tactic and _plotted(each.tactic))
        for each in usual.scripts(view, decision)
    ]


def _answer(tactic: Tactic, thinks: bool, view: State, decision: Decision[Any]) -> object:
    if thinks and isinstance(decision, Arrange):
        return advice.best_shift(decision)
    if thinks and isinstance(decision, Leave) and advice.is_needed_here(view, decision):
        return "no"
    answer = advice.plain_answer(decision)
    return tactic(view, decision) if answer is None else answer


class _Presenter(Extension[Presenter]):
    def situation(self, view: State) -> Situation:
        usual = self.usual.situation(view)
        if (whole := _with_veiled(view)) is not None:
            usual = replace(usual, gauges=self.usual.situation(whole).gauges)
        return presentation.situation(view, usual)

    def counter(self, view: State, piece: PieceId) -> Counter:
        counter = self.usual.counter(view, piece)
        if not view.pieces[piece].waits:
            return counter
        return counter._replace(status=("timer_sand", *counter.status), mark="timer_sand")

    def card(self, view: State, piece: PieceId) -> Sheet:
        card, found = self.usual.card(view, piece), view.pieces[piece]
        if not (remarks := list(presentation.remarks(view, found))):
            return card
        return Sheet([*remarks, *card.blocks], card.overlays if found.in_play else ())

    def ground(self, view: State, at: Hex, piece: PieceId | None) -> Iterable[Text]:
        return [*self.usual.ground(view, at, piece), *places.notes(view, at)]

    def preview(self, view: State, decision: Decision[Any], value: Any) -> Sheet:
        if isinstance(decision, _QUESTIONS):
            return presentation.preview(view, decision, value)
        return self.usual.preview(view, decision, value)

    def odds(self, view: State, decision: Decision[Any], value: Any) -> Wording | Later:
        return "" if isinstance(decision, _QUESTIONS) else self.usual.odds(view, decision, value)

    def warning(self, view: State, decision: Decision[Any], value: Any) -> Text | None:
        if isinstance(decision, _QUESTIONS):
            return None
        return self.usual.warning(view, decision, value)


class _Stakes(Extension[Stakes]):
    def nearness(self, view: State, side: Side) -> tuple[int, int]:
        return self.usual.nearness(_with_veiled(view) or view, side)

    def aim(self, view: State, side: Side) -> Text:
        return self.usual.aim(_with_veiled(view) or view, side)

    def ways(self, view: State, side: Side) -> Sequence[Way]:
        own = (way for way in ways_to_win(view) if way.side is side)
        return [*own, *self.usual.ways(view, side)]

    def verdict(self, final: State) -> Text:
        reason = final.record(Outcome).reason
        if reason is None or not reason.key.startswith("plot-"):
            return self.usual.verdict(final)
        return Text("plot-verdict", winner=final.winner, reason=reason)

    def standing(self, view: State, side: Side) -> Text:
        standing = self.usual.standing(_with_veiled(view) or view, side)
        percent = view.record(Chronicle).penalties[side]
        return Text("plot-standing", standing=standing, percent=percent) if percent else standing


class _Reporter(Extension[Reporter]):
    def fate(self, piece: Piece) -> Text | None:
        if piece.absence is None:
            return self.usual.fate(piece)
        return Text("plot-got-away") if piece.absence is Absence.EXITED else None

    def conditions(self, view: State, piece: Piece) -> Sequence[Text]:
        waiting = [Text("plot-awaits-orders")] if piece.waits else []
        return [*waiting, *self.usual.conditions(view, piece)]


class _Routine(Extension[Routine]):
    def is_moot(self, view: State, decision: Decision[Any]) -> bool:
        return not isinstance(decision, _QUESTIONS) and self.usual.is_moot(view, decision)

    def answer(self, view: State, decision: Decision[Any]) -> str | None:
        """Those whom an exit names have no other errand."""
        if not isinstance(decision, _QUESTIONS):
            return self.usual.answer(view, decision)
        return "yes" if isinstance(decision, Leave) and decision.exit.only else None

    def second_thought(self, view: State, decision: Decision[Any]) -> Text | None:
        if isinstance(decision, _QUESTIONS):
            return None
        return self.usual.second_thought(view, decision)
