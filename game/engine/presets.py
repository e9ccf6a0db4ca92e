"""Named ways to set all of a battle's true-or-false options at once."""

from collections.abc import Collection
from typing import NamedTuple

from game.engine.scenario_model import Options


class Preset(NamedTuple):
    """Its name is the message `briefing-preset-NAME`, which has a `-tip`."""

    name: str
    # The special rules that are on. With None it is all of them, whatever is added later.
    special_rules: Collection[str] | None

    def turns_on(self, rule: str) -> bool:
        return self.special_rules is None or rule in self.special_rules


BASIC, FULL = Preset("basic", ()), Preset("full", None)


def switches(options: type[Options]) -> list[str]:
    """The names of the true-or-false options."""
    return [name for name, field in options.model_fields.items() if field.annotation is bool]
