"""What the win chance reads of a position."""

from collections.abc import Iterator
from math import log

from game.common import forces
from game.common.forces import Status
from game.common.prospects import prospects
from game.common.victory import turns_left
from game.engine.ids import Side
from game.engine.state import State
from game.engine.strategy import Peril
from game.rules.edad_oscura.characters.action_dice import lead_pool
from game.rules.edad_oscura.model.heroes import initiative, standing
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.movement.contact import engaged, melees
from game.rules.edad_oscura.tactics.evaluation import clash_estimate, mean_successes, once_led
from game.rules.edad_oscura.turn.victory import VICTORY, objectives_held


def features(state: State, side: Side) -> dict[str, float]:
    hosts = forces.listed(state, side, Host, Status.IN_PLAY, Status.WAITING)
    heroes = [hero for hero in state.all(Hero, side) if standing(state, hero)]
    men = sum(host.soldiers for host in hosts)
    time = min(1, (turns_left(state) + 1) / 3)
    leading = (mean_successes(lead_pool(state, hero.id)) for hero in heroes if hero.leads)
    return prospects(state, side, VICTORY, sum(each.cost for each in perils(state, side))) | {
        "men": time * log(3 + men),
        "heroes": time * log(1 + len(heroes)),
        "prowess": time * log(4 + sum(initiative(state, hero) for hero in heroes)),
        "at_the_front": time * sum(engaged(state, h.host) for h in heroes) / (1 + len(heroes)),
        "leading": time * max(leading, default=0),
        "ground": log(1 + objectives_held(state, side)),
    }


def perils(state: State, side: Side) -> Iterator[Peril]:
    """The soldiers that each melee's next clash should cost, laid on its most beset host."""
    led = once_led(state)
    for melee in melees(state):
        hosts = [state.get(Host, key) for key in melee]
        pairs = [
            (own, foe)
            for own in hosts
            for foe in hosts
            if own.side is side and foe.side is not side and own.hex.distance(foe.hex) == 1
        ]
        if pairs:
            own, foe = max(pairs, key=lambda p: (p[1].hex not in p[0].pose.front, p[1].soldiers))
            cost = clash_estimate(led, melee).lost[side]
            yield Peril(cost, own.id, foe.id, own.pose.arc_toward(foe.hex))
