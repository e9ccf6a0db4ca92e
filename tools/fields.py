"""The generated battles on which the levels and the win chance are fitted and measured."""

from random import Random

from game.quick.battle import Wishes, quick_battle
from game.quick.choices import Kind
from game.rules import rule_set

# The levels and the win chance were tuned on seeds below this.
FIRST_SEED = 300_000


def field(rules_id, sizes, seed):
    """Any two lists on any ground. Half are pitched battles."""
    random = Random(seed)
    size, kind = random.choice(sizes), Kind.PITCHED if random.random() < 0.4 else None
    return quick_battle(Wishes(rule_set(rules_id), size=size, kind=kind, seed=seed)).scenario()
