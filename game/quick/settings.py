"""Each rule set's figures for laying out a quick battle."""

import tomllib
from functools import cache

from game.engine.recruiting import Value
from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Model
from game.quick.choices import Kind, Size
from game.scenario.muster.lists import ARMIES


class Scale(Model):
    # The attacker's army, the map's width in hexes, and the turns of a pitched battle.
    points: int
    width: int
    turns: int


class Settings(Model):
    # Rows between the armies, and from one of an army's lines to the next.
    gap: int
    interval: int
    # Proper names, for villages, woods and streams.
    places: tuple[str, ...]
    sizes: dict[Size, Scale]
    # The defender's points for each of the attacker's; 1 where none is given.
    odds: dict[Kind, float]
    # The map's properties, besides those that the rule set recommends.
    options: dict[str, Value]


@cache
def settings_of(rules: RuleSet) -> Settings:
    text = (ARMIES / rules.id / "field.toml").read_text(encoding="utf-8")
    return Settings.model_validate(tomllib.loads(text))
