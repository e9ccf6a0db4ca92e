"""What an order leaves to its unit's owner. He is asked only where there is a real choice."""

from collections.abc import Sequence

from game.board import Arc, Pose
from game.engine.battle import Battle
from game.engine.decisions import Choice, Option
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.combat.attacks import can_strike
from game.rules.asoiaf.model.labels import facing_text
from game.rules.asoiaf.model.pieces import Unit, enemies_of, units_beside
from game.rules.asoiaf.movement.march import face
from game.rules.asoiaf.movement.paths import charge_reach
from game.rules.asoiaf.movement.terrain import engaged, facings_from, turned_to


@frozen
class WhichWay(Note):
    rule = "A3.4"
    unit: PieceId


@frozen
class WhomToStrike(Note):
    rule = "A5.11"
    unit: PieceId


async def turn_to_threats(battle: Battle, unit: Unit) -> None:
    """A3.4. The free turn of a unit that has just been told to stand its ground.

    A hidden unit keeps its facing, since the question would tell what lies around it.
    """
    state = battle.state
    if not unit.ordered or unit.hidden or engaged(state, unit):
        return
    enemies = [enemy for enemy in enemies_of(state, unit) if not enemy.routed]
    threats = [e for e in enemies if e.hex.distance(unit.hex) <= charge_reach(state, e)]
    if _all_ahead(unit.pose, threats or enemies[:1]):
        return
    usual = turned_to(unit.pose, enemies[0].hex).facing
    poses = [Pose(unit.hex, facing) for facing in facings_from(usual)]
    pose = next((each for each in poses if threats and _all_ahead(each, threats)), None)
    face(battle, unit.id, (pose or await battle.decide(_which_way(state, unit, poses))).facing)


async def parting_target(battle: Battle, unit: Unit) -> PieceId | None:
    """A5.11. The default is an unrouted enemy in front."""
    state = battle.state
    foes = [e for e in units_beside(state, unit.hex, unit.side.enemy) if can_strike(state, unit, e)]
    foes.sort(key=lambda foe: (foe.routed, foe.hex not in unit.pose.front))
    options = [
        Option(str(foe.id), foe.id, Text("asoiaf-strike", foe=foe.id), foe.id, rolls=True)
        for foe in foes
    ]
    return await battle.choose(unit.side, WhomToStrike(unit.id), options) if foes else None


def _all_ahead(pose: Pose, enemies: Sequence[Unit]) -> bool:
    return all(pose.arc_toward(enemy.hex) is Arc.FRONT for enemy in enemies)


def _which_way(state: State, unit: Unit, poses: list[Pose]) -> Choice[Pose]:
    options = [
        Option(str(pose.facing), pose, facing_text(state, pose.facing), unit.hex, pose.facing)
        for pose in poses
    ]
    habit = Text("asoiaf-habit-facing")
    return Choice(unit.side, WhichWay(unit.id), options, habit=habit, focus=unit.id)
