"""When each goal of the lesson can be met."""

from collections.abc import Callable, Iterator
from typing import Any

from game.board import Pose
from game.engine.decisions import Decision
from game.engine.state import State
from game.engine.teaching import Teaching, Ways, orders
from game.rules.edad_oscura.model.hosts import fighting
from game.rules.edad_oscura.model.pieces import Action, Hero
from game.rules.edad_oscura.model.terms import Verb
from game.rules.edad_oscura.movement.march import Orders
from game.rules.edad_oscura.orders.menus import Planning


def _march(view: State, decision: Decision[Any]) -> Iterator[object]:
    if isinstance(decision, Orders):
        for answer, host, option in orders(decision, "move"):
            if option.target != view.pieces[host].hex:
                yield answer


def _engage(view: State, decision: Decision[Any]) -> Iterator[object]:
    """The marches and pivots that bring a host's front nearer the enemy, the nearest first."""
    if not isinstance(decision, Orders):
        return
    enemies = fighting(view, decision.moving.enemy)

    def gap(pose: Pose) -> int:
        return min((at.distance(enemy.hex) for at in pose.front for enemy in enemies), default=0)

    moves = sorted(orders(decision, "move"), key=lambda each: gap(each[2].value.path[-1]))
    for answer, host, option in moves:
        if gap(option.value.path[-1]) < gap(view.pieces[host].pose):
            yield answer


def _planning(wanted: Callable[[State, Action], bool]) -> Ways:
    """The leader's plans that have such an action, in a free slot or in one emptied for it."""

    def ways(view: State, decision: Decision[Any]) -> Iterator[object]:
        if not (isinstance(decision, Planning) and decision.hero.leads):
            return
        usual = decision.default
        for draft in (usual, *map(usual.without, reversed(range(len(usual.actions))))):
            for plan in (each.value for menu in decision.additions(draft) for each in menu.options):
                if any(wanted(view, each) for each in plan.actions) and not decision.objection(
                    plan
                ):
                    yield plan

    return ways


def _closes(view: State, action: Action) -> bool:
    goal = None if action.target is None else view.pieces[action.target]
    return action.verb is Verb.MOVE and isinstance(goal, Hero) and goal.leads and not action.away


TEACHING = Teaching(
    ways={
        "march": _march,
        "engage": _engage,
        "banner": _planning(lambda view, action: action.power == "living_banner"),
        "close": _planning(_closes),
        "feed": _planning(lambda view, action: action.verb is Verb.FEED),
    }
)
