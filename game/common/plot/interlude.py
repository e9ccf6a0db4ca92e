"""The moment between orders at which the plot moves on."""

from game.common.plot.arrivals import bring_on, release
from game.common.plot.exits import offer_exits
from game.common.plot.script import script_of
from game.common.plot.triggers import try_to_fire
from game.engine.battle import Battle
from game.engine.frozen import frozen
from game.engine.parts import Task
from game.engine.state import State


@frozen
class Interlude(Task):
    """Events fire in id order, again and again, since one may bring about another."""

    async def run(self, battle: Battle) -> None:
        await offer_exits(battle)
        moved_on = True
        while moved_on and not battle.state.over:
            moved_on = False
            for trigger in script_of(battle.state.scenario).triggers.all:
                moved_on |= await try_to_fire(battle, trigger)
                if battle.state.over:
                    return
            moved_on |= await bring_on(battle)
            release(battle)


def between_orders(state: State) -> tuple[Task, ...]:
    """What to schedule as a turn starts, after each order, and before the turn is judged."""
    return (Interlude(),) if script_of(state.scenario).has_plot else ()
