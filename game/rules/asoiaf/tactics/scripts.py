"""What the general tries for each order: the next best orders, and another stance for the army."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any

from game.engine.decisions import Decision
from game.engine.state import State
from game.engine.strategy import Script, Strategy
from game.rules.asoiaf.orders.menus import GiveOrder
from game.rules.asoiaf.tactics.computer import computer
from game.rules.asoiaf.tactics.features import features, perils
from game.rules.asoiaf.tactics.maxims import maxim
from game.rules.asoiaf.tactics.orders import ranked_orders
from game.rules.asoiaf.tactics.overview import Overview

_ORDERS_TRIED = 4
_HOLD = Script("hold", partial(computer, pressing=False))
_ADVANCE = Script("advance", partial(computer, pressing=True))


def scripts(view: State, decision: Decision[Any]) -> Sequence[Script]:
    if not isinstance(decision, GiveOrder):
        return ()
    overview = Overview(view, decision.own)
    stance = _HOLD if overview.pressing else _ADVANCE
    others = islice(ranked_orders(overview, decision), 1, _ORDERS_TRIED + 1)
    return [stance, *(Script("order", opening=answer) for answer in others)]


STRATEGY = Strategy(features, perils, maxim, scripts, reach=2, effort=200)
