"""The weakest level. It knows the captain's drill, but often does what a beginner would."""

from typing import Any

from game.engine.decisions import Decision, Listed
from game.engine.ruleset import RuleSet
from game.engine.state import State
from game.engine.strategy import Tactic
from game.players.tactics import mood

# The share of its choices in which it rushes at the nearest enemy, or takes the answer on offer
# without a thought, which for orders is to stop with some unused.
_RASH, _CARELESS = 0.45, 0.2


def recruit(rules: RuleSet, seed: int | str) -> Tactic:
    captain, charger = rules.tactics["computer"], rules.tactics["charger"]

    def answer(view: State, decision: Decision[Any]) -> object:
        # By the position alone, so that an order is carried out in the mood that chose it.
        lapse = mood(view, f"recruit {seed}").random()
        if lapse < _CARELESS and isinstance(decision, Listed):
            return decision.default
        return (charger if lapse < _CARELESS + _RASH else captain)(view, decision)

    return answer
