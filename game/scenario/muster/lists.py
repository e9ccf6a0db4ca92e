"""The army lists and prices in `assets/armies`."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Climate, Colour
from game.folders import ASSETS
from game.rules import RULE_SETS, rule_set
from game.scenario.muster.army import Army, Recruit, recruiter_of, standard_tables
from game.scenario.muster.recruits import read_recruit

ARMIES = ASSETS / "armies"
# A list's figures are for an army of this many points.
USUAL_POINTS = 1000

Prices = Mapping[str, Mapping[str, float]]


class Offer(NamedTuple):
    """With no `most`, there are exactly `least` in an army of any size."""

    recruit: Recruit
    least: int
    most: int | None = None

    def bounds(self, points: int) -> tuple[int, int]:
        if self.most is None:
            return self.least, self.least
        scale = points / USUAL_POINTS
        return int(self.least * scale + 0.5), max(1, int(self.most * scale + 0.5))


@dataclass(frozen=True)
class ArmyList:
    id: str
    rules: RuleSet
    name: str
    # What an army bought from it is called.
    realm: str
    about: str
    colour: Colour
    climate: Climate
    # The people first.
    offers: tuple[Offer, ...]
    # For the people that it leaves unnamed.
    names: tuple[str, ...]


@cache
def lists_of(rules: RuleSet) -> dict[str, ArmyList]:
    paths = sorted((ARMIES / rules.id / "lists").glob("*.toml"))
    return {p.stem: _list(rules, p.stem, tomllib.loads(p.read_text("utf-8"))) for p in paths}


def all_lists() -> list[ArmyList]:
    return [each for name in RULE_SETS for each in lists_of(rule_set(name)).values()]


@cache
def prices_of(rules: RuleSet) -> Prices:
    """By class and type, what play has shown a piece to be worth for each point of its might."""
    return tomllib.loads((ARMIES / rules.id / "prices.toml").read_text("utf-8"))


def price(rules: RuleSet, recruit: Recruit, prices: Prices | None = None) -> int:
    factors = (prices_of(rules) if prices is None else prices).get(recruit.kind, {})
    might = recruiter_of(rules).might(recruit.piece, standard_tables(rules))
    return max(1, round(might * factors.get(recruit.type, 1)))


def points_of(army: Army, prices: Prices | None = None) -> int:
    return sum(price(army.rules, recruit, prices) for recruit in army.recruits)


def _list(rules: RuleSet, id: str, data: dict[str, Any]) -> ArmyList:
    offers, recruiter = [], recruiter_of(rules)
    for kind in (recruiter.person, recruiter.unit):
        for keys in data[kind]:
            least, most = keys.pop("least", 0), keys.pop("most", None)
            recruit, count, faults = read_recruit(rules, kind, keys, standard_tables(rules))
            assert recruit is not None and not faults, (id, faults)
            if kind == recruiter.person and "name" not in keys:
                recruit = recruit.named("")
            offers.append(Offer(recruit, count) if most is None else Offer(recruit, least, most))
    looks = Colour(data["colour"]), Climate(data.get("climate", Climate.GRASS))
    words = data["name"], data.get("realm", data["name"]), data["about"]
    names = tuple(data.get("names", ()))
    return ArmyList(id, rules, *words, *looks, tuple(offers), names)
