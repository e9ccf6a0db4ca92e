"""Unit orders, duels and parleys after the war rules of A Song of Ice and Fire Roleplaying."""

from pathlib import Path

from game.engine.ruleset import RuleSet, rule_numbers
from game.rules.asoiaf import setup
from game.rules.asoiaf.checks import breaches, check
from game.rules.asoiaf.muster import deploy
from game.rules.asoiaf.presentation import Presentation
from game.rules.asoiaf.sequence import Opening
from game.rules.asoiaf.tables import Tables
from game.rules.asoiaf.tactics import charger, computer

RULES = RuleSet(
    id="asoiaf",
    options=setup.BattleOptions,
    side=setup.House,
    placements={
        "unit": setup.UnitPlacement,
        "character": setup.CharacterPlacement,
        "objective": setup.Objective,
        "zone": setup.Zone,
        "inside": setup.Inside,
    },
    tables=Tables,
    tables_file=Path(__file__).with_name("tables.toml"),
    check=check,
    deploy=deploy,
    opening=Opening(),
    presenter=Presentation(),
    tactics={"charger": charger, "computer": computer},
    numbers=rule_numbers("A", (6, 3, 5, 8, 19, 5, 6, 4, 5, 4, 7, 9, 2)),
    breaches=breaches,
)
