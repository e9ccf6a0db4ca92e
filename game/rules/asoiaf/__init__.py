"""Unit orders, duels and parleys after the war rules of A Song of Ice and Fire Roleplaying."""

from game.common.encounters import with_encounters
from game.common.plot.rules import with_plot
from game.engine.ruleset import RuleSet, rule_numbers
from game.rules.asoiaf.characters.encounters import ENCOUNTERS
from game.rules.asoiaf.lesson import TEACHING
from game.rules.asoiaf.presentation.presenter import AsoiafPresenter
from game.rules.asoiaf.presentation.reporter import AsoiafReporter
from game.rules.asoiaf.presentation.stakes import AsoiafStakes
from game.rules.asoiaf.secrets import guess_secrets
from game.rules.asoiaf.setup import placements
from game.rules.asoiaf.setup.checks import breaches, check
from game.rules.asoiaf.setup.deploy import deploy
from game.rules.asoiaf.setup.marshal import AsoiafMarshal
from game.rules.asoiaf.setup.recruiter import AsoiafRecruiter
from game.rules.asoiaf.tables import TABLES_FILE, Tables
from game.rules.asoiaf.tactics.charger import charger
from game.rules.asoiaf.tactics.computer import computer
from game.rules.asoiaf.tactics.routine import AsoiafRoutine
from game.rules.asoiaf.tactics.scripts import STRATEGY
from game.rules.asoiaf.turn.sequence import Opening
from game.rules.asoiaf.turn.victory import AsoiafForces

_OWN = RuleSet(
    id="asoiaf",
    options=placements.AsoiafOptions,
    side=placements.House,
    placements={
        "unit": placements.UnitPlacement,
        "character": placements.CharacterPlacement,
        "objective": placements.ObjectivePlacement,
        "inside": placements.Inside,
        "lands": placements.Lands,
    },
    tables=Tables,
    tables_file=TABLES_FILE,
    check=check,
    deploy=deploy,
    opening=Opening(),
    presenter=AsoiafPresenter(),
    tactics={"charger": charger, "computer": computer},
    strategy=STRATEGY,
    numbers=rule_numbers("A", (6, 3, 6, 8, 19, 6, 6, 4, 5, 4, 7, 9, 2, 10, 3)),
    breaches=breaches,
    guess_secrets=guess_secrets,
    recommended={"strict_secrecy": True, "advanced_orders": True, "siege_engines": True},
    forces=AsoiafForces(),
    marshal=AsoiafMarshal(),
    recruiter=AsoiafRecruiter(),
    encounters=ENCOUNTERS,
    stakes=AsoiafStakes(),
    reporter=AsoiafReporter(),
    routine=AsoiafRoutine(),
    teaching=TEACHING,
    preferences=("parley", "opening_parley", "strict_secrecy"),
)
RULES = with_encounters(with_plot(_OWN))
