"""What the win chance reads of a position."""

from collections.abc import Iterator
from math import log

from game.common import forces
from game.common.prospects import TO_FIGHT, prospects
from game.common.victory import turns_left
from game.engine.ids import Side
from game.engine.state import State
from game.engine.strategy import Peril
from game.rules.edad_oscura.characters.action_dice import lead_pool
from game.rules.edad_oscura.model.heroes import standing, wound_penalty
from game.rules.edad_oscura.model.hosts import current_level, soldiers
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.movement.contact import melees
from game.rules.edad_oscura.tactics.evaluation import clash_estimate, mean_successes, once_led
from game.rules.edad_oscura.turn.victory import VICTORY


def features(state: State, side: Side) -> dict[str, float]:
    hosts = forces.listed(state, side, Host, *TO_FIGHT)
    heroes = [hero for hero in forces.listed(state, side, Hero, *TO_FIGHT) if standing(state, hero)]
    men = soldiers(hosts)
    levels = sum(host.soldiers * host.level for host in hosts)
    raised = sum(host.soldiers * current_level(state, host) for host in hosts) - levels
    leading = (mean_successes(lead_pool(state, hero.id)) for hero in heroes if hero.leads)
    strengths = {
        "men": log(3 + men),
        "quality": levels / max(1, men),
        "spirits": raised / max(1, men),
        "hosts": log(1 + sum(host.soldiers > 0 for host in hosts)),
        "biggest": log(3 + max((host.soldiers for host in hosts), default=0)),
        "arms": log(8 + sum(_arms(state, hero) for hero in heroes)),
        "blood": log(5 + sum(hero.blood for hero in heroes)),
        "leading": max(leading, default=0),
    }
    # Strength counts for less as the time to use it runs out.
    time = min(1, (turns_left(state) + 1) / 3)
    wear = sum(each.cost for each in perils(state, side))
    return prospects(state, side, VICTORY, wear) | {k: time * v for k, v in strengths.items()}


def _arms(state: State, hero: Hero) -> int:
    traits = hero.traits
    return max(0, traits.dexterity + max(traits.melee, traits.brawl) - wound_penalty(state, hero))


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
