"""Ancient battles in the manner of SPQR. Rule numbers are those of docs/rules/spqr.md."""

from game.common.plot.rules import with_plot
from game.engine.ruleset import RuleSet, rule_numbers
from game.rules.spqr.lesson import TEACHING
from game.rules.spqr.presentation.presenter import SpqrPresenter
from game.rules.spqr.presentation.reporter import SpqrReporter
from game.rules.spqr.presentation.stakes import SpqrStakes
from game.rules.spqr.setup.checks import breaches, check
from game.rules.spqr.setup.deploy import deploy
from game.rules.spqr.setup.marshal import SpqrMarshal
from game.rules.spqr.setup.placements import (
    Army,
    LeaderPlacement,
    ObjectivePlacement,
    SpqrOptions,
    UnitPlacement,
)
from game.rules.spqr.setup.recruiter import SpqrRecruiter
from game.rules.spqr.tables import TABLES_FILE, Tables
from game.rules.spqr.tactics.charger import charger
from game.rules.spqr.tactics.computer import computer
from game.rules.spqr.tactics.routine import SpqrRoutine
from game.rules.spqr.tactics.scripts import STRATEGY
from game.rules.spqr.turn.sequence import Turn
from game.rules.spqr.turn.victory import SpqrForces

# How many rules each chapter has, from S17 on.
_SPECIAL_RULES = (2, 1, 2, 1, 1, 2, 1, 3, 1, 3, 2)

_OWN = RuleSet(
    id="spqr",
    options=SpqrOptions,
    side=Army,
    placements={"unit": UnitPlacement, "leader": LeaderPlacement, "objective": ObjectivePlacement},
    tables=Tables,
    tables_file=TABLES_FILE,
    check=check,
    deploy=deploy,
    opening=Turn(),
    presenter=SpqrPresenter(),
    tactics={"charger": charger, "computer": computer},
    strategy=STRATEGY,
    numbers=rule_numbers("S", (6, 6, 3, 6, 6, 8, 5, 6, 6, 6, 5, 6, 2, 1, 3, 9, *_SPECIAL_RULES)),
    breaches=breaches,
    forces=SpqrForces(),
    marshal=SpqrMarshal(),
    recruiter=SpqrRecruiter(),
    stakes=SpqrStakes(),
    reporter=SpqrReporter(),
    routine=SpqrRoutine(),
    teaching=TEACHING,
    preferences=("clamp_once", "collapse_saves", "advance_after_brink", "single_lead", "may_halt"),
    recommended=dict.fromkeys(("may_halt", "chariots", "cataphracts", "artillery"), True),
)
RULES = with_plot(_OWN)
