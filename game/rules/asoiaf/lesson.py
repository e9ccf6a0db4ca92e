"""When each goal of the lesson can be met."""

from collections.abc import Iterator
from typing import Any

from game.board import Pose
from game.engine.decisions import Decision
from game.engine.frozen import replace
from game.engine.state import State
from game.engine.teaching import Teaching, any_order, orders
from game.rules.asoiaf.characters.duel.challenge import can_be_challenged
from game.rules.asoiaf.characters.menus import CharacterStep
from game.rules.asoiaf.model.pieces import Character, unit_at
from game.rules.asoiaf.model.records import under_truce
from game.rules.asoiaf.orders.menus import GiveOrder


def _rides(view: State, decision: Decision[Any]) -> Iterator[tuple[str, Character]]:
    """Each answer that moves a hero, with the hero where it leaves him."""
    if isinstance(decision, CharacterStep):
        for answer, piece, option in orders(decision, "move"):
            if not (who := view.get(Character, piece)).leads:
                yield answer, replace(who, pose=Pose(option.value.to))


def _attach(view: State, decision: Decision[Any]) -> Iterator[object]:
    for answer, hero in _rides(view, decision):
        if (unit := unit_at(view, hero.hex)) is not None and unit.side is hero.side:
            yield answer


def _duel(view: State, decision: Decision[Any]) -> Iterator[object]:
    yield from any_order(CharacterStep, "challenge")(view, decision)
    for answer, hero in _rides(view, decision):
        if not under_truce(view, hero.side) and can_be_challenged(view.with_parts([hero]), hero):
            yield answer


TEACHING = Teaching(
    ways={
        "attach": _attach,
        "attack": any_order(GiveOrder, "attack"),
        "seize": any_order(GiveOrder, "seize"),
        "order": any_order(GiveOrder, "attack", "defend", "move"),
        "charge": any_order(GiveOrder, "charge"),
        "reorganise": any_order(GiveOrder, "reorganise"),
        "duel": _duel,
    }
)
