"""Buys an army from a list, by the dice."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from random import Random

from game.engine.ruleset import RuleSet
from game.scenario.muster.army import MOST_RECRUITS, Army, recruiter_of
from game.scenario.muster.lists import USUAL_POINTS, ArmyList, Prices, lists_of, price
from game.scenario.muster.parade import Parade

_TRIES = 12


def buy(offered: ArmyList, points: int, random: Random, prices: Prices | None = None) -> Army:
    """Within the list's bounds and the rules, and as near to the points as a few tries come."""
    costs = [price(offered.rules, offer.recruit, prices) for offer in offered.offers]
    bounds = [offer.bounds(points) for offer in offered.offers]
    people = sum(o.recruit.kind == recruiter_of(offered.rules).person for o in offered.offers)

    def spent(counts: Iterable[int]) -> int:
        return sum(count * cost for count, cost in zip(counts, costs, strict=True))

    fewest = _fewest(offered, points, prices)

    def attempt() -> list[int]:
        counts = list(fewest)
        while True:
            left = points - spent(counts)
            room = [(bounds[i][1] - n) * (costs[i] <= left) for i, n in enumerate(counts)]
            # An officer for every two units is the most that an army has use for.
            if sum(counts[:people]) > sum(counts[people:]) // 2:
                room[:people] = [0] * people
            if not any(room):
                counts[people] += not any(counts[people:])
                return counts
            counts[random.choices(range(len(room)), room)[0]] += 1

    while True:
        counts = max((attempt() for _ in range(_TRIES)), key=spent)
        army = _army(offered, counts, random)
        if (extra := _one_too_many(army, counts)) is None:
            return army
        fewest[extra] = min(fewest[extra], counts[extra] - 1)
        bounds[extra] = fewest[extra], counts[extra] - 1


def _one_too_many(army: Army, counts: list[int]) -> int | None:
    """The offer of an officer whom the rules do not allow this army, though its list does."""
    sources = [rank for rank, count in enumerate(counts) for _ in range(count)]
    barred = [flaw.recruit for flaw in Parade(army).flaws]
    people = zip(army.people[1:], sources[1:], strict=False)
    return next((rank for person, rank in people if person in barred), None)


def least_of(offered: ArmyList, random: Random, points: int = USUAL_POINTS) -> Army:
    return _army(offered, _fewest(offered, points, None), random)


@lru_cache(maxsize=16)
def least_counts(rules: RuleSet, list_id: str, points: int) -> list[int]:
    return _fewest(lists_of(rules)[list_id], points, None)


def _fewest(offered: ArmyList, points: int, prices: Prices | None) -> list[int]:
    """Of each offer. Rounding up must not make a small army dearer than its points."""
    unit = recruiter_of(offered.rules).unit
    for less in range(points, 0, -50):
        counts = [offer.bounds(less)[0] for offer in offered.offers]
        bought = [o.recruit for o, n in zip(offered.offers, counts, strict=True) for _ in range(n)]
        cost = sum(price(offered.rules, recruit, prices) for recruit in bought)
        if cost <= points and any(recruit.kind == unit for recruit in bought):
            return counts
    return [offer.bounds(points)[0] for offer in offered.offers]


def _army(offered: ArmyList, counts: list[int], random: Random) -> Army:
    drawn = random.sample(offered.names, len(offered.names))[::-1]
    # A host bought to match a very large army has more officers than the list has names.
    names = chain(
        drawn, (f"{name} {number}" for number in range(2, MOST_RECRUITS) for name in drawn)
    )
    recruits = [
        offer.recruit if offer.recruit.name else offer.recruit.named(next(names))
        for offer, count in zip(offered.offers, counts, strict=True)
        for _ in range(count)
    ]
    return Army(offered.rules, offered.realm, tuple(recruits), offered.colour, offered.id)
