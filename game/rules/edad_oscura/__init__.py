"""Edad Oscura: vampire heroes in a night battle, after the rules by Mu (CC BY-SA)."""

from game.common.encounters import with_encounters
from game.common.plot.rules import with_plot
from game.engine.ruleset import RuleSet, rule_numbers
from game.engine.scenario_model import SideSetup
from game.rules.edad_oscura.characters.duel.encounter import ENCOUNTERS
from game.rules.edad_oscura.lesson import TEACHING
from game.rules.edad_oscura.presentation.presenter import EdadOscuraPresenter
from game.rules.edad_oscura.presentation.reporter import EdadOscuraReporter
from game.rules.edad_oscura.presentation.stakes import EdadOscuraStakes
from game.rules.edad_oscura.secrets import guess_secrets
from game.rules.edad_oscura.setup.checks import breaches, check
from game.rules.edad_oscura.setup.deploy import deploy
from game.rules.edad_oscura.setup.marshal import EdadOscuraMarshal
from game.rules.edad_oscura.setup.placements import (
    EdadOscuraOptions,
    HeroPlacement,
    HostPlacement,
    ObjectivePlacement,
)
from game.rules.edad_oscura.setup.recruiter import EdadOscuraRecruiter
from game.rules.edad_oscura.tables import TABLES_FILE, Tables
from game.rules.edad_oscura.tactics.charger import charger
from game.rules.edad_oscura.tactics.computer import computer
from game.rules.edad_oscura.tactics.routine import EdadOscuraRoutine
from game.rules.edad_oscura.tactics.scripts import STRATEGY
from game.rules.edad_oscura.turn.sequence import BattleTurn
from game.rules.edad_oscura.turn.victory import EdadOscuraForces

_OWN = RuleSet(
    id="edad_oscura",
    options=EdadOscuraOptions,
    side=SideSetup,
    placements={"host": HostPlacement, "hero": HeroPlacement, "objective": ObjectivePlacement},
    tables=Tables,
    tables_file=TABLES_FILE,
    check=check,
    deploy=deploy,
    opening=BattleTurn(),
    presenter=EdadOscuraPresenter(),
    tactics={"charger": charger, "computer": computer},
    strategy=STRATEGY,
    numbers=rule_numbers("E", (3, 4, 6, 7, 3, 6, 13, 3, 4, 6, 8, 4, 3, 3)),
    breaches=breaches,
    guess_secrets=guess_secrets,
    forces=EdadOscuraForces(),
    marshal=EdadOscuraMarshal(),
    recruiter=EdadOscuraRecruiter(),
    encounters=ENCOUNTERS,
    stakes=EdadOscuraStakes(),
    reporter=EdadOscuraReporter(),
    routine=EdadOscuraRoutine(),
    teaching=TEACHING,
    preferences=("rear_archery", "narrator"),
)
RULES = with_encounters(with_plot(_OWN))
