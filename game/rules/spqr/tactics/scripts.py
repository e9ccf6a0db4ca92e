"""The plans that the general tries for an orders phase."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from game.engine.decisions import Decision
from game.engine.ids import Side
from game.engine.state import State
from game.engine.strategy import Script, Strategy
from game.rules.spqr.model.pieces import Leader, Phase
from game.rules.spqr.orders.menus import Orders
from game.rules.spqr.tactics.computer import computer
from game.rules.spqr.tactics.features import features, perils
from game.rules.spqr.tactics.maxims import maxim
from game.rules.spqr.tactics.temper import Plan, Temper

_FEW_LEADERS = 4
_TEMPERS = {
    "hold": Temper(Plan.HOLD, haste=0.4, daring=-0.8, caution=1.6),
    "commit": Temper(Plan.COMMIT, haste=1.5, daring=1.2, caution=0.3),
    "probe": Temper(haste=0.3, daring=-0.4, caution=0.4),
    "envelop": Temper(Plan.ENVELOP, haste=2, caution=0.7),
    "rest": Temper(Plan.REST, haste=0, daring=-1.5, caution=2.5),
    "advance": Temper(Plan.ADVANCE, haste=1.5, daring=0.5, caution=2),
    "refuse": Temper(Plan.REFUSE, daring=-0.5),
}
_SCRIPTS = [Script(name, partial(computer, temper=each)) for name, each in _TEMPERS.items()]


def scripts(view: State, decision: Decision[Any]) -> Sequence[Script]:
    return _SCRIPTS if isinstance(decision, Orders) else ()


def occasion(view: State, side: Side) -> Hashable:
    """Each orders phase; but a great army keeps to its plan until the enemy has had one."""
    great = len(view.all(Leader, side)) > _FEW_LEADERS
    counted = view.all(Leader, side.enemy if great else side)
    return view.turn, sum(leader.phases for leader in counted)


def spell(state: State) -> Side | None:
    """A side's orders phases, for as long as it has one after another."""
    leader = state.record(Phase).leader
    return None if leader is None else state.pieces[leader].side


STRATEGY = Strategy(features, perils, maxim, scripts, occasion, spell, reach=2, effort=900)
