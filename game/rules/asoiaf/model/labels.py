"""Words for the keys of the tables, and for orders."""

from game.engine.state import State
from game.engine.text import Text
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.setup.placements import ObjectivePlacement


def named(table: str, key: str) -> Text:
    """A key that house rules have added has no translation, and is shown as it was written."""
    return Text(f"asoiaf-name-{table}", key=key, written=key.replace("_", " "))


def facing_text(state: State, facing: int) -> Text:
    return Text("asoiaf-face-option", hour=state.board.layout.hour(facing))


def order_text(state: State, order: Order) -> Text:
    """A hex that holds an objective goes by its name."""
    names = (
        each.name for each in state.scenario.placed(ObjectivePlacement) if each.hex == order.hex
    )
    name = next(names, "")
    return Text(
        "asoiaf-order-on-engine" if order.at_engine else "asoiaf-order",
        verb=order.verb,
        target=order.target,
        partner=order.partner,
        at=order.hex,
        place=Text("asoiaf-place-name", name=name) if name else order.hex,
        formation=named("formation", order.formation),
    )
