"""Who can shoot at whom, and one shot (S8). The routs that follow are the caller's to settle."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.board import Arc, Hex, Hexside, Pose, in_sight
from game.engine.battle import Battle
from game.engine.dice import Affects, Modifier, Roll, total_of
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import risk_casualty
from game.rules.spqr.combat.cohesion import D10
from game.rules.spqr.model.events import AmmoChanged, HitsTaken
from game.rules.spqr.model.pieces import Unit
from game.rules.spqr.model.terms import RUNAWAYS, Ammo, Kind, Missile
from game.rules.spqr.movement.hexsides import cover, crossed, is_screened
from game.rules.spqr.movement.terrain import ground, ground_kind, group, is_open, level
from game.rules.spqr.movement.zones import (
    controls,
    holders,
    holders_of,
    in_enemy_zone,
    leaders_in,
    units_in,
    units_within,
)
from game.rules.spqr.setup.placements import options
from game.rules.spqr.tables import Weapon, tables

RETIRING_RANGE = 2


class Fire(StrEnum):
    """The occasion of a shot."""

    ORDERED = "ordered"
    HARASSING = "harassing"
    ENTRY = "entry"
    RETIRE = "retire"
    RETURN = "return"
    ARTILLERY = "artillery"

    @property
    def rule(self) -> str:
        rules = {Fire.ORDERED: "S8.1", Fire.HARASSING: "S8.6", Fire.ARTILLERY: "S25.1"}
        return rules.get(self, "S8.3")

    @property
    def is_reaction(self) -> bool:
        return self in (Fire.ENTRY, Fire.RETIRE, Fire.RETURN)


class Shot(NamedTuple):
    """A legal shot. `target` is the unit that would be hit."""

    firer: PieceId
    target: PieceId
    fire: Fire
    distance: int
    needed: int
    hits: int
    modifiers: tuple[Modifier, ...]
    # Which of the target's hexes is shot at.
    half: int
    # It is an elephant's escort that shoots (S22.1).
    by_screen: bool = False
    # The escort's shot, which goes with this one.
    second: Shot | None = None

    @property
    def difficulty(self) -> int:
        """For comparing shots: the lower, the likelier."""
        return total_of(self.modifiers, Affects.TOTAL) - self.needed


@frozen
class Landing(Note):
    """All that one missile roll decides."""

    hits: int
    runs_low: bool
    endangers_leaders: bool


@frozen
class Shoot(Note):
    rule = "S8.1"
    firer: PieceId
    target: PieceId
    fire: Fire


@frozen
class ScreenShoots(Shoot):
    rule = "S22.1"


@frozen
class ScreenAmmoChanged(Event):
    rule = "S22.1"

    unit: PieceId
    ammo: Ammo

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Unit, self.unit), screen=self.ammo)


@frozen
class Loosed(Event):
    quiet = True
    mark = Mark.SHOT
    firer: PieceId
    target: PieceId


@frozen
class FireBack(Note):
    rule = "S8.3"
    firer: PieceId
    target: PieceId
    fire: Fire


def weapon(state: State, unit: Unit) -> Weapon:
    assert unit.missile is not None
    return tables(state).weapon(unit.missile)


def sees(
    state: State, origin: Hex, end: Hex, ignores: Callable[[Unit, Hex], bool] | None = None
) -> bool:
    """S8.2: woods, hills and units block sight, except the units that `ignores` picks."""
    if origin.distance(end) < 2:
        return True
    cells = state.board.cells
    low, high = sorted((cells[origin].elevation, cells[end].elevation))

    def blocks(at: Hex) -> bool:
        if at not in cells:
            return False
        height = cells[at].elevation
        if not low <= height <= high:
            return height > high
        if at not in state.occupants:
            return ground(state, at).blocks_sight
        in_the_way = (ignores is None or not ignores(unit, at) for unit in state.at(Unit, at))
        return ground(state, at).blocks_sight or any(in_the_way)

    return in_sight(origin, end, blocks) and not is_screened(state, origin, end)


def _sightlines(state: State, firer: Unit, target: Unit) -> Iterator[tuple[Hex, Hex]]:
    """The clear lines between the nearest halves."""
    distance = firer.pose.distance(target.pose)
    for origin in firer.pose.hexes:
        for end in target.pose.hexes:

            def ignores(unit: Unit, at: Hex, origin: Hex = origin, end: Hex = end) -> bool:
                overhead = firer.archer and at.distance(origin) < at.distance(end)
                return overhead or unit.id in (firer.id, target.id)

            if origin.distance(end) == distance and sees(state, origin, end, ignores):
                yield origin, end


def has_screen(state: State, unit: Unit) -> bool:
    """Whether it is an elephant whose escort can shoot (S22.1)."""
    escorted = unit.kind is Kind.EL and options(state).elephant_screens
    return escorted and unit.standing and unit.screen is not Ammo.NONE


def _values(state: State, firer: Unit, target: Unit, arm: Weapon) -> tuple[int, ...]:
    """What hits at each range. Shooting downhill adds one hex, at which only a 0 does."""
    downhill = level(state, firer.pose) > level(state, target.pose)
    return arm.value + (0,) * downhill


def aim(
    state: State, firer: Unit, target: Unit, fire: Fire = Fire.ORDERED, moving: bool = False
) -> Shot | Text:
    """The shot, or why there is none (S8.1)."""
    shot: Shot | Text = Text("spqr-no-missile" if firer.missile is None else "spqr-no-ammo")
    if firer.artillery and fire.is_reaction:
        return Text("spqr-shoots-unordered")
    if firer.armed:
        fire = Fire.ARTILLERY if firer.artillery else fire
        shot = _aim(state, firer, target, fire, moving, weapon(state, firer))
    if fire.is_reaction and has_screen(state, firer):
        bowmen = replace(firer, missile=Missile.BOW)
        second = _aim(state, bowmen, target, fire, False, tables(state).elephants.screen)
        if isinstance(second, Shot):
            second = second._replace(by_screen=True)
            return shot._replace(second=second) if isinstance(shot, Shot) else second
    return shot


def _aim(
    state: State, firer: Unit, target: Unit, fire: Fire, moving: bool, arm: Weapon
) -> Shot | Text:
    if firer.beneath:
        return Text("spqr-only-top-fires")
    if firer.engaged or target.engaged:
        return Text("spqr-no-shot-in-melee")
    distance = RETIRING_RANGE if fire is Fire.RETIRE else firer.pose.distance(target.pose)
    values = _values(state, firer, target, arm)
    if not 0 < distance <= len(values):
        return Text("spqr-out-of-range", distance=distance, range=len(values))
    lines = list(_sightlines(state, firer, target))
    if not lines:
        return Text("spqr-out-of-sight")
    if not firer.artillery and all(firer.pose.arc_toward(end) is Arc.REAR for _, end in lines):
        return Text("spqr-target-behind")
    origin, end = lines[0]
    arc, half = target.pose.arc_toward(origin), target.pose.hexes.index(end)
    target = state.get(Unit, target.stack[-1 if arc is Arc.REAR else 0])
    hits = 2 if target.kind in RUNAWAYS and firer.kind is not Kind.EL else 1
    modifiers = _modifiers(state, firer, target, distance == 1 and arc is Arc.FRONT, moving)
    if parapet := cover(state, origin, end):
        modifiers += (Modifier(Text("spqr-target-behind-rampart"), parapet, "S26.3"),)
    return Shot(firer.id, target.id, fire, distance, values[distance - 1], hits, modifiers, half)


def _modifiers(
    state: State, firer: Unit, target: Unit, face_to_face: bool, moving: bool
) -> tuple[Modifier, ...]:
    table = tables(state).missile_modifiers
    armoured = target.kind in (Kind.PH, Kind.HI)
    shielded = armoured and face_to_face and (firer.archer or firer.missile is Missile.SLING)
    wooded = any(ground_kind(state, at) == "woods" for at in target.pose.hexes)
    mail = tables(state).cataphracts
    turned = mail.shot_at_by_bows if firer.archer else mail.shot_at
    cases = (
        (wooded, "spqr-target-in-woods", table.target_in_woods, "S8.1"),
        (target.kind is Kind.SK, "spqr-target-skirmishers", table.target_sk, "S8.1"),
        (armoured and not shielded, "spqr-target-armoured", table.target_ph_hi, "S8.1"),
        (shielded, "spqr-target-shielded", table.target_ph_hi_front_adjacent_bow_or_sling, "S8.1"),
        (target.cataphract, "spqr-target-cataphracts", turned, "S24.3"),
        (moving and weapon(state, firer).moving_penalty, "spqr-firer-moving", table.moving, "S8.1"),
        (firer.depleted, "spqr-firer-depleted", table.firer_depleted, "S12.6"),
    )
    return tuple(Modifier(Text(why), value, rule) for holds, why, value, rule in cases if holds)


def shots(state: State, firer: Unit, moving: bool = False) -> list[Shot]:
    """Every shot that a unit could be ordered to take from where it stands, the best first."""
    if not firer.armed:
        return []
    near = units_within(state, firer.pose, len(weapon(state, firer).value) + 1, firer.side.enemy)
    if not near:
        return []
    aimed = (aim(state, firer, enemy, moving=moving) for enemy in near if not enemy.beneath)
    return _best_first(aimed)


def _best_first(aimed: Iterable[Shot | Text]) -> list[Shot]:
    return sorted((shot for shot in aimed if isinstance(shot, Shot)), key=lambda s: s.difficulty)


def is_threatened(state: State, unit: Unit) -> bool:
    """In range and sight of an enemy with ammunition, whichever way he faces (S8.5)."""
    arms = list(tables(state).missile.values())
    if options(state).artillery:
        arms.append(tables(state).artillery.weapon)
    longest = max(len(each.value) for each in arms) + 1
    return any(
        enemy.shoots
        and enemy.pose.distance(unit.pose) <= len(_values(state, enemy, unit, weapon(state, enemy)))
        and any(_sightlines(state, enemy, unit))
        for enemy in units_within(state, unit.pose, longest, unit.side.enemy)
    )


def harassing_post(state: State, unit: Unit, target: Unit) -> Unit | None:
    """The unit as it would stand after darting up to a target, if it may (S8.6)."""
    distance = unit.pose.distance(target.pose)
    if unit.kind is Kind.LC:
        allowed = 2 <= distance <= 4 and target.movement < unit.movement
        allowed = allowed and target.kind is not Kind.SK
    else:
        allowed = unit.kind in (Kind.SK, Kind.LI) and not unit.archer
        allowed = allowed and distance == 2 and target.movement <= unit.movement
    if not allowed or in_enemy_zone(state, unit):
        return None
    poses = [unit.pose]
    for left in reversed(range(1, distance)):
        ahead = dict.fromkeys(
            step
            for pose in poses
            for step in pose.ahead
            if all(each.kind is Hexside.STREAM for each in crossed(state, pose, step))
        )
        poses = [
            pose
            for pose in ahead
            if pose.distance(target.pose) == left and _may_dart_into(state, unit, pose.hex, left)
        ]
    return replace(unit, pose=poses[0]) if poses and any(_sightlines(state, unit, target)) else None


def _may_dart_into(state: State, unit: Unit, at: Hex, from_target: int) -> bool:
    if not is_open(state, at, group(state, unit)) or ground(state, at).rough:
        return False
    held = holders_of(state, at, unit.side)
    if unit.cavalry and any(enemy.kind is Kind.EL for enemy in held):
        return False
    return not units_in(state, (at,)) and (from_target == 1 or not held)


def harassing_shots(state: State, unit: Unit) -> list[Shot]:
    if not unit.armed or unit.artillery or unit.kind not in (Kind.SK, Kind.LI, Kind.LC):
        return []
    near = units_within(state, unit.pose, 4 if unit.kind is Kind.LC else 2, unit.side.enemy)
    aimed = (
        aim(state, post, enemy, Fire.HARASSING, moving=True)
        for enemy in near
        if not enemy.beneath and (post := harassing_post(state, unit, enemy)) is not None
    )
    return _best_first(aimed)


def return_shot(state: State, shot: Shot) -> Shot | Text | None:
    """What the target may answer with. Nobody answers reaction fire (S8.3, S8.6)."""
    firer = state.get(Unit, shot.firer)
    target = state.get(Unit, state.get(Unit, shot.target).stack[0])
    if shot.fire is Fire.HARASSING:
        post = harassing_post(state, firer, target)
        return None if post is None else aim(state, target, post, Fire.RETURN)
    return aim(state, target, firer, Fire.RETURN) if shot.fire is Fire.ORDERED else None


def missile_roll(state: State, shot: Shot) -> Roll[Landing]:
    firer = state.get(Unit, shot.firer)
    arm = tables(state).elephants.screen if shot.by_screen else weapon(state, firer)
    return _missile_roll(shot.needed, shot.hits, shot.modifiers, arm.low_on)


def is_last(state: State, shot: Shot) -> bool:
    firer = state.get(Unit, shot.firer)
    return firer.screen is Ammo.LOW if shot.by_screen else firer.on_last_volley


@lru_cache(maxsize=256)
def _missile_roll(
    needed: int, hits: int, modifiers: tuple[Modifier, ...], low_on: int
) -> Roll[Landing]:
    added = total_of(modifiers, Affects.TOTAL)

    def read(modified: int) -> Landing:
        natural = modified - added
        return Landing(hits * (modified <= needed), natural >= low_on, natural == 0)

    roll = D10.modified(*modifiers).map(read)
    return roll.against(needed).valued(lambda landing: landing.hits)


async def shoot(battle: Battle, shot: Shot) -> None:
    purpose = (ScreenShoots if shot.by_screen else Shoot)(shot.firer, shot.target, shot.fire)
    landing = await battle.roll(purpose, missile_roll(battle.state, shot))
    battle.emit(Loosed(shot.firer, shot.target), shot.fire.rule)
    if landing.hits:
        battle.emit(HitsTaken(shot.target, landing.hits), "S8.1")
    if (last := is_last(battle.state, shot)) or landing.runs_low:
        left = Ammo.NONE if last else Ammo.LOW
        battle.emit((ScreenAmmoChanged if shot.by_screen else AmmoChanged)(shot.firer, left))
    if landing.endangers_leaders:
        target = battle.state.get(Unit, shot.target)
        for leader in leaders_in(battle.state, (target.pose.hexes[shot.half],), target.side):
            await risk_casualty(battle, leader.id)
    if shot.second is not None:
        await shoot(battle, shot.second)


def reaction_habit(firer: Unit, fire: Fire) -> Text:
    return Text("spqr-habit-fire", fire=fire, kind=firer.kind)


async def offer_shot(battle: Battle, shot: Shot | Text | None) -> bool:
    """Reaction fire (S8.3), if there is a shot and the owner wants it."""
    if not isinstance(shot, Shot):
        return False
    firer = battle.state.get(Unit, shot.firer)
    prompt, habit = FireBack(shot.firer, shot.target, shot.fire), reaction_habit(firer, shot.fire)
    labels = Text("spqr-fire"), Text("spqr-hold-fire")
    if fired := await battle.confirm(firer.side, prompt, habit=habit, rolls=True, labels=labels):
        await shoot(battle, shot)
    return fired


def left_behind(state: State, unit: Unit, to: Pose) -> list[Unit]:
    """The enemies out of whose zones a step would take a unit."""
    held = holders(state, unit.pose, unit.side)
    return [enemy for enemy in held if not any(controls(state, enemy, at) for at in to.hexes)]


async def retire_fire(battle: Battle, key: PieceId, to: Pose) -> None:
    for enemy in left_behind(battle.state, battle.state.get(Unit, key), to):
        unit = battle.state.get(Unit, key)
        if not unit.broken:
            await offer_shot(battle, aim(battle.state, enemy, unit, Fire.RETIRE))
