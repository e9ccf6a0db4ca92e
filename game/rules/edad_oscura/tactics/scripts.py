"""What the general tries: other marches for the host in hand, and other plans for a hero."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.engine.strategy import Script, Strategy
from game.rules.edad_oscura.movement.march import Orders
from game.rules.edad_oscura.orders.menus import Planning
from game.rules.edad_oscura.tactics.features import features, perils
from game.rules.edad_oscura.tactics.hero_plans import ranked_plans
from game.rules.edad_oscura.tactics.maxims import maxim
from game.rules.edad_oscura.tactics.moves import other_orders


def scripts(view: State, decision: Decision[Any]) -> Sequence[Script]:
    others: Sequence[object] = ()
    if isinstance(decision, Orders):
        others = other_orders(view, decision)
    elif isinstance(decision, Planning):
        others = ranked_plans(view, decision.hero)[1:]
    return [Script("order", opening=answer) for answer in others]


STRATEGY = Strategy(features, perils, maxim, scripts, reach=2, effort=250)
