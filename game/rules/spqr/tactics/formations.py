"""When the computer changes a unit's shape: column (S18), double depth (S19), packing (S25)."""

from __future__ import annotations

from collections.abc import Iterator

from game.board import Pose
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.column import why_not_reform
from game.rules.spqr.movement.readiness import why_not_move
from game.rules.spqr.orders.formations import may_reform, why_not_pack
from game.rules.spqr.orders.menus import Orders
from game.rules.spqr.setup.placements import options
from game.rules.spqr.tactics.duties import BOLT_RANGE, Duties, Job
from game.rules.spqr.tactics.evaluation import harm
from game.rules.spqr.tactics.overview import Overview, tires

# A column deploys once the enemy's line is this near, which leaves it a turn's grace.
DEPLOYING = 8
# It is not worth forming for a march of fewer hexes than this before it must deploy.
LONG_MARCH = 6
# The hits that it can expect to lose by being caught.
CAUGHT_IN_COLUMN = 3
# What it is worth, in rout points, to give an idle phalanx or scorpion a part in the battle.
EMPLOYMENT = 1.0


def marches_in_column(overview: Overview, unit: Unit, to: Pose) -> bool:
    """Whether it should end a move there in column."""
    room = overview.gap(to.hex) - DEPLOYING
    return room > 0 if unit.column else room >= LONG_MARCH


def deploying(overview: Overview, unit: Unit) -> float:
    """What it is worth for a unit to leave column."""
    return harm(overview.view, unit, CAUGHT_IN_COLUMN) if unit.column else 0


def changes(duties: Duties, decision: Orders, unit: Unit) -> Iterator[tuple[float, str]]:
    """The orders that would give a unit a better shape, each with its value."""
    overview, view = duties.overview, duties.overview.view
    if unit.artillery:
        wanted = not _has_work(duties, unit) and (unit.packed or not duties.plan.stands)
        if unit.packed != wanted and why_not_pack(view, unit) is None:
            yield EMPLOYMENT if unit.packed else EMPLOYMENT / 4, f"{unit.id}/pack"
    elif why_not_move(view, unit) is not None:
        return
    elif unit.column:
        able = may_reform(view, unit) and why_not_reform(view, unit) is None
        if able and not marches_in_column(overview, unit, unit.pose):
            yield deploying(overview, unit) - harm(view, unit, tires(unit)), f"{unit.id}/reform"
    elif unit.kind is Kind.PH and options(view).double_depth and not (unit.deep or tires(unit)):
        yield from _doublings(duties, decision, unit)


def _has_work(duties: Duties, scorpion: Unit) -> bool:
    """One that is set up waits for an enemy who may yet come into range."""
    overview = duties.overview
    reach = BOLT_RANGE if scorpion.packed else 3 * BOLT_RANGE
    return overview.gap(scorpion.hex) <= reach or (scorpion.packed and duties.plan.stands)


def _doublings(duties: Duties, decision: Orders, phalanx: Unit) -> Iterator[tuple[float, str]]:
    """One with no place of its own in the front adds its weight to the phalanx before it."""
    if duties.of(phalanx, shaken=False, together=False).job is Job.SUPPORT:
        for menu in decision.menus(phalanx.id):
            if menu.id == "double" and menu.refusal is None:
                yield EMPLOYMENT, menu.answer(menu.options[0])
