"""A8.1, A8.4. Private deployment, and the Stealth tests that follow it."""

from __future__ import annotations

from collections.abc import Sequence

from game.board import Hex, Pose
from game.common.plot.placements import Zone, covered
from game.engine.battle import Battle
from game.engine.decisions import Composed, Menu, Option, button
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.model.dice import Pool, harder
from game.rules.asoiaf.model.events import Stepped
from game.rules.asoiaf.model.pieces import Unit
from game.rules.asoiaf.model.ratings import passive, unit_pool
from game.rules.asoiaf.model.records import Amended
from game.rules.asoiaf.model.terms import Ability
from game.rules.asoiaf.movement.hiding import enemies_near, reveal
from game.rules.asoiaf.movement.terrain import can_stand, ground
from game.rules.asoiaf.setup.placements import UnitPlacement, options


@frozen
class Post:
    unit: PieceId
    hex: Hex
    facing: int
    hides: bool


@frozen
class Plan:
    posts: tuple[Post, ...]

    def of(self, unit: PieceId) -> Post | None:
        return next((post for post in self.posts if post.unit == unit), None)

    def having(self, changed: Post) -> Plan:
        return Plan(tuple(changed if post.unit == changed.unit else post for post in self.posts))


@frozen
class WhereToDeploy(Note):
    rule = "A8.4"
    side: Side


@frozen
class DeployedInSecret(Event):
    rule = "A8.4"
    reveals = True
    side: Side


@frozen
class StealthTest(Note):
    rule = "A8.1"
    unit: PieceId


def zone_hexes(scenario: Scenario, placed: UnitPlacement) -> list[Hex]:
    """Where a unit may deploy: its own hex, and those of every zone with the name that it gives."""
    board = scenario.board
    zones = (z for z in scenario.placed(Zone) if z.name.casefold() == placed.zone.casefold())
    allowed = [
        at
        for zone in (zones if placed.zone else ())
        for at in covered(zone)
        if at in board and (not zone.terrain or board.terrain(at) in zone.terrain)
    ]
    return list(dict.fromkeys([placed.hex, *allowed]))


def secret_units(state: State, side: Side) -> dict[PieceId, UnitPlacement]:
    placements = sorted(state.scenario.placed(UnitPlacement), key=lambda placed: placed.id)
    return {
        placed.id: placed for placed in placements if placed.deploys_unseen and placed.side is side
    }


def stealth_pool(state: State, unit: Unit) -> Pool:
    """A8.1, A8.2. Against the passive Awareness of the nearest enemy unit."""
    pool = unit_pool(state, unit, Ability.STEALTH)
    enemies = state.all(Unit, unit.side.enemy)
    if options(state).strict_secrecy:
        enemies = [enemy for enemy in enemies if not enemy.hidden]
    if not enemies:
        return pool
    nearest = min(enemies, key=lambda enemy: enemy.hex.distance(unit.hex))
    return pool.plus(harder("asoiaf-for-watch", passive(state, nearest, Ability.AWARENESS), "A8.2"))


def can_hide(state: State, unit: Unit) -> bool:
    return ground(state, unit.hex).conceals and not enemies_near(state, unit)


class Deploy(Composed[Plan]):
    private = True
    confirm = Text("asoiaf-deploy")
    rolls = True

    def __init__(self, view: State, side: Side, whim: int = 0) -> None:
        """No die has been thrown yet, so only `whim` can make the computer's plans differ."""
        super().__init__(side, WhereToDeploy(side))
        self.view, self.placed, self.whim = view, secret_units(view, side), whim

    @property
    def default(self) -> Plan:
        return Plan(tuple(Post(p.id, p.hex, p.facing, p.may_hide) for p in self.placed.values()))

    def actors(self) -> Sequence[PieceId]:
        return list(self.placed)

    def menus(self, draft: Plan, piece: PieceId | None = None) -> Sequence[Menu[Plan]]:
        post = None if piece is None else draft.of(piece)
        if post is None:
            return ()

        def places() -> list[Option[Plan]]:
            return [
                Option(pose.key, draft.having(moved), target=at, facing=pose.facing)
                for at in self.open_to(draft, post.unit)
                for pose in (Pose(at, post.facing).turned(turn) for turn in range(6))
                if (moved := replace(post, hex=at, facing=pose.facing)) != post
            ]

        outside = Text("asoiaf-no-deployment")
        menus = [
            Menu("place", Text("asoiaf-place"), places, piece, True, why_not=lambda _: outside)
        ]
        if self.placed[post.unit].may_hide:
            label = Text("asoiaf-stay-in-sight" if post.hides else "asoiaf-try-to-hide")
            toggled = draft.having(replace(post, hides=not post.hides))
            menus.append(button(Option("hide", toggled, label), piece))
        return menus

    def objection(self, draft: Plan) -> Text | None:
        if [post.unit for post in draft.posts] != list(self.placed):
            return Text("asoiaf-no-plan")
        for post in draft.posts:
            if post.hex not in self.open_to(draft, post.unit) or post.facing not in range(6):
                return Text("asoiaf-no-deployment")
            if post.hides and not self.placed[post.unit].may_hide:
                return Text("asoiaf-no-hiding", unit=post.unit)
        return None

    def open_to(self, draft: Plan, who: PieceId) -> list[Hex]:
        view = self.view
        taken = {post.hex for post in draft.posts if post.unit != who}
        taken |= {unit.hex for unit in view.all(Unit) if unit.id not in self.placed}
        taken |= {piece.hex for piece in view.all(Piece) if piece.side is not self.side}
        mounted = view.get(Unit, who).mounted
        zone = zone_hexes(view.scenario, self.placed[who])
        free = [at for at in zone[1:] if at not in taken and can_stand(view, at, mounted)]
        swapped = any(post.hex == zone[0] for post in draft.posts if post.unit != who)
        return free if swapped else [zone[0], *free]


async def deploy_in_secret(battle: Battle, side: Side) -> None:
    """Until the tests are rolled, `surprise` marks the units that mean to hide."""
    whim = battle.faces.whim(f"deployment|{int(side)}")
    plan = await battle.decide(Deploy(battle.state.view(side), side, whim))
    for post in plan.posts:
        battle.emit(Stepped(post.unit, Pose(post.hex, post.facing)))
        battle.emit(Amended(replace(battle.state.get(Unit, post.unit), surprise=post.hides)))
    battle.emit(DeployedInSecret(side))


async def try_to_hide(battle: Battle) -> None:
    for keen in [unit for unit in battle.state.all(Unit) if unit.hidden]:
        unit = replace(keen, surprise=False)
        if keen.surprise and can_hide(battle.state, unit):
            pool = stealth_pool(battle.state, unit)
            if (await battle.roll(StealthTest(unit.id), pool.test())).passed:
                continue
        battle.emit(Amended(unit))
        reveal(battle, unit.id, "A8.1")
