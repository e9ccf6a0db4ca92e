"""The computer's orders. Each is valued against what its unit would do anyway."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board import Arc, Hex, Terrain, hexes_between
from game.engine.ids import Side
from game.engine.state import State, per_state
from game.rules.asoiaf.attacks import Blow, charges_at
from game.rules.asoiaf.command import Command, best_issuer, order_pool
from game.rules.asoiaf.ground import engaged, hexes_of, on_wall, within_walls
from game.rules.asoiaf.orders.giving import GiveOrder
from game.rules.asoiaf.orders.legality import ACCEPTED
from game.rules.asoiaf.pieces import Order, Unit, enemies_of, unit_at
from game.rules.asoiaf.records import Holdings
from game.rules.asoiaf.setup import Objective
from game.rules.asoiaf.tables import BATTLE_FORMATION, tables
from game.rules.asoiaf.tactics.appraisal import (
    HEALTH,
    PLACE,
    attack_worth,
    blow_worth,
    clash_worth,
    worth,
)
from game.rules.asoiaf.terms import Kit, Verb
from game.rules.asoiaf.units import formation_of, move_m, shot_range
from game.rules.asoiaf.victory import score
from game.rules.asoiaf.victory import worth as points

# An attack goes on by itself, so it is worth more than its first blow.
LASTING = 2.0
# Enemies this many hexes off are a unit's present concern.
NEAR = 5
ADVANCE, READINESS, POINT = 0.12, 0.05, 0.14
# An order less likely than this to be obeyed is not worth the breath.
FORLORN = 0.08
SHIELD_WALL = "shield_wall"


class Wish(NamedTuple):
    value: float
    order: Order


def best_order(view: State, decision: GiveOrder) -> str:
    ranked = []
    for who in decision.actors():
        unit = view.get(Unit, who)
        wishes = [w for w in _Staff(view, unit).wishes() if w.order.verb in ACCEPTED[unit.morale]]
        anyway = max((w.value for w in wishes if _same(w.order, unit.order)), default=0)
        for value, order in sorted(wishes, key=lambda wish: -wish.value)[:3]:
            if value > anyway * 1.15 + 0.01:
                command = Command(who, order, best_issuer(view, unit, order))
                if (chance := float(order_pool(view, command).chance())) > FORLORN:
                    ranked.append(((value - anyway) * chance, command))
    for _, command in sorted(ranked, key=lambda each: -each[0]):
        if (answer := _answer_for(decision, command)) is not None:
            return answer
    return decision.default


def _same(wanted: Order, standing: Order | None) -> bool:
    if standing is None or standing.verb is not wanted.verb:
        return False
    return standing.target == wanted.target and standing.hex == wanted.hex


def _answer_for(decision: GiveOrder, command: Command) -> str | None:
    order = command.order
    names = (order.verb, "march") if order.verb is Verb.MOVE else (order.verb,)
    for menu in decision.menus(command.unit):
        for option in menu.options if menu.id in names else ():
            offered = option.value
            if isinstance(offered, Command) and (
                offered.order == order or order.verb is Verb.RALLY
            ):
                return menu.answer(option)
    return None


@per_state
def _errands(view: State, side: Side) -> dict[int, Objective]:
    """Each objective that the side lacks goes to the free unit that could get there first."""
    errands: dict[int, Objective] = {}
    holdings = view.record(Holdings)
    for goal in sorted(view.scenario.placed(Objective), key=lambda each: -points(view, each)):
        owner = holdings.owner(goal.hex)
        if owner is side or (goal.prize and owner is not None):
            continue
        free = [
            unit
            for unit in view.all(Unit, side)
            if unit.steady and unit.id not in errands and not (unit.hidden or engaged(view, unit))
            if not (_walled_off(view, unit.hex, goal.hex) or on_wall(view, unit.hex))
        ]

        def delay(unit: Unit, goal: Hex = goal.hex) -> float:
            sent = unit.order is not None and unit.order.hex == goal
            rounds = unit.hex.distance(goal) * tables(view).scale.hex_m / move_m(view, unit)
            return rounds + 2 * (shot_range(view, unit) > 1) - 1.5 * sent

        if free:
            errands[min(free, key=delay).id] = goal
    return errands


def _walled_off(view: State, one: Hex, other: Hex) -> bool:
    shut = bool(hexes_of(view.board, Terrain.GATE))
    return shut and within_walls(view, one) != within_walls(view, other)


class _Staff:
    """The orders worth thinking about for one unit."""

    def __init__(self, view: State, unit: Unit) -> None:
        self.view, self.unit = view, unit
        self.enemies = enemies_of(view, unit)
        self.afield = [
            enemy
            for enemy in self.enemies
            if not (enemy.routed or _walled_off(view, unit.hex, enemy.hex))
        ]
        self.near = [enemy for enemy in self.afield if enemy.hex.distance(unit.hex) <= NEAR]
        self.engaged = engaged(view, unit)
        self.rounds_left = view.scenario.options.turn_limit - view.turn
        self.must_attack = score(view, unit.side) <= score(view, unit.side.enemy)
        self.archers = shot_range(view, unit) > 1

    def wishes(self) -> Iterator[Wish]:
        yield from self._recover()
        if self.unit.routed:
            return
        blows = list(self._attack())
        yield from blows
        yield from self._stand()
        if self.engaged or (self.unit.hidden and not self.must_attack):
            return
        moves = [*self._charge(), *self._take_ground(), *self._storm()]
        moves += [] if blows else self._advance()
        if formation_of(self.view, self.unit).moves:
            yield from moves
        elif moves and not self.near:
            best = max(wish.value for wish in moves)
            yield Wish(0.8 * best, Order(Verb.FORMATION, formation=BATTLE_FORMATION))

    def _recover(self) -> Iterator[Wish]:
        unit, value = self.unit, worth(self.view, self.unit)
        if unit.routed:
            yield Wish(value * PLACE * 1.5, Order(Verb.RALLY))
        elif not unit.steady:
            yield Wish(value * (PLACE * 1.5 if unit.health == 0 else 0.2), Order(Verb.REORGANISE))
        elif unit.health < unit.full_health and not self.near:
            yield Wish(value * HEALTH * 2 / unit.full_health, Order(Verb.REGROUP))

    def _attack(self) -> Iterator[Wish]:
        view, unit = self.view, self.unit
        reach, ready = max(1, shot_range(view, unit)), False
        for enemy in [each for each in self.enemies if each.hex.distance(unit.hex) <= reach][:6]:
            if harm := attack_worth(view, unit.id, enemy.id):
                lasting = 1.5 if enemy.routed else LASTING
                # Ready does the same to the nearest and never runs out.
                if not (ready or enemy.routed):
                    ready = True
                    yield Wish(harm * lasting * 1.02 + READINESS, Order(Verb.READY))
                    if unit.hidden:
                        yield Wish(harm * lasting * 1.6 + READINESS, Order(Verb.AMBUSH))
                yield Wish(harm * lasting + READINESS, Order(Verb.ATTACK, enemy.id))

    def _charge(self) -> Iterator[Wish]:
        view, unit = self.view, self.unit
        reach = 2 * move_m(view, unit) // tables(view).scale.hex_m + 1
        if self.archers or not unit.steady:
            return
        for enemy in [each for each in self.enemies if each.hex.distance(unit.hex) <= reach][:4]:
            runs = charges_at(view, unit, enemy)
            reply = clash_worth(view, enemy, unit) if runs and not enemy.routed else 0
            for run in runs:
                harm = blow_worth(view, Blow(unit.id, enemy.id, charge=True), run.pose)
                frontal = run.pose.hex in enemy.pose.front
                risk = (
                    3 if frontal and enemy.under(Verb.SET_FOR_CHARGE) else 0.6 if frontal else 0.3
                )
                value = harm * (1.2 if enemy.routed else LASTING) - risk * reply + ADVANCE
                value += self._silencing(enemy)
                yield Wish(value, Order(Verb.CHARGE, enemy.id, facing=run.pose.facing))

    def _silencing(self, enemy: Unit) -> float:
        """Archers who are engaged cannot shoot."""
        shooting = shot_range(self.view, enemy) > 1 and not engaged(self.view, enemy)
        return 2 * ADVANCE * (shooting and not enemy.routed)

    def _stand(self) -> Iterator[Wish]:
        view, unit = self.view, self.unit
        if unit.hidden:
            yield Wish(2 * READINESS, Order(Verb.AMBUSH))
            return
        yield Wish(READINESS * (2 if self.near else 1), Order(Verb.READY))
        ahead = [enemy for enemy in self.afield[:3] if unit.pose.arc_toward(enemy.hex) is Arc.FRONT]
        if unit.mounted or not ahead or not unit.steady:
            return
        foe = ahead[0]
        gap = foe.hex.distance(unit.hex)
        if foe.mounted and 1 < gap <= NEAR + 2 and not (self.engaged or self.archers):
            yield Wish(
                LASTING * clash_worth(view, unit, foe) + READINESS, Order(Verb.SET_FOR_CHARGE)
            )
        coming = foe.order is not None and foe.order.verb is Verb.ATTACK and gap <= NEAR
        can_form = unit.formation == BATTLE_FORMATION and SHIELD_WALL in tables(view).formation
        if can_form and (gap == 1 or coming) and shot_range(view, foe) <= 1 and not self.archers:
            saved = clash_worth(view, foe, unit) - clash_worth(view, foe, unit, SHIELD_WALL)
            later = clash_worth(view, unit, foe) * (LASTING - 1 if gap == 1 else LASTING)
            yield Wish(3 * saved + later + READINESS, Order(Verb.FORMATION, formation=SHIELD_WALL))

    def _advance(self) -> list[Wish]:
        """The side that is ahead lets the other come on, unless it is being shot at."""
        view, unit = self.view, self.unit
        if on_wall(view, unit.hex) and not self.must_attack:
            return []
        targets = [e for e in self.enemies if not e.routed] if self.archers else self.afield
        wishes = []
        for enemy in targets[:3]:
            gap = enemy.hex.distance(unit.hex)
            galling = shot_range(view, enemy) >= gap and enemy.order is not None
            busy = gap <= NEAR + 1 and engaged(view, enemy)
            if self.must_attack or galling or busy:
                wishes.append(Wish(ADVANCE * (1.2 - 0.02 * gap), Order(Verb.ATTACK, enemy.id)))
        if unit.mounted and (bowmen := [e for e in self.afield if self._silencing(e)]):
            wishes.append(Wish(self._silencing(bowmen[0]), Order(Verb.ATTACK, bowmen[0].id)))
        if wishes and not self.archers and targets[0].hex.distance(unit.hex) > NEAR + 3:
            # Everyone hurries to just beyond a charge, which brings the army into line.
            foe = targets[0].hex
            stop = next(at for at in hexes_between(foe, unit.hex) if at.distance(foe) > NEAR)
            begun = unit.order if unit.under(Verb.SPRINT) else None
            wishes.append(Wish(ADVANCE * 1.6, begun or Order(Verb.SPRINT, hex=stop)))
        return wishes

    def _take_ground(self) -> Iterator[Wish]:
        view, unit = self.view, self.unit
        if (goal := _errands(view, unit.side).get(unit.id)) is None:
            return
        held = view.record(Holdings).owner(goal.hex) is not None
        rounds = unit.hex.distance(goal.hex) * tables(view).scale.hex_m / move_m(view, unit)
        guards = sum(enemy.hex.distance(goal.hex) <= 2 for enemy in self.afield)
        urgency = 2.5 if self.must_attack and self.rounds_left <= rounds + 1 else 1
        value = POINT * points(view, goal) * (1 + held) * urgency / (1 + rounds / 4)
        if goal.prize:
            yield Wish(value * 1.5, Order(Verb.SEIZE, hex=goal.hex))
        elif unit_at(view, goal.hex) is None:
            value /= 1 + 2 * guards
            yield Wish(value, Order(Verb.MOVE, hex=goal.hex))
            if rounds > 1 and not guards:
                yield Wish(value * 1.2, Order(Verb.SPRINT, hex=goal.hex))

    def _storm(self) -> Iterator[Wish]:
        """Once the field is clear about it, a unit with siege gear goes for the walls."""
        view, unit = self.view, self.unit
        within = [enemy for enemy in self.enemies if within_walls(view, enemy.hex)]
        if within_walls(view, unit.hex) or self.near or not (within and self.must_attack):
            return
        if Kit.RAM in unit.kit and (gates := hexes_of(view.board, Terrain.GATE)):
            yield Wish(ADVANCE * 1.1, Order(Verb.BATTER, hex=min(gates, key=unit.hex.distance)))
        if Kit.LADDERS in unit.kit and (walls := hexes_of(view.board, Terrain.WALL)):
            bare = [at for at in walls if unit_at(view, at) is None] or walls
            begun = unit.order.hex if unit.order and unit.under(Verb.SCALE) else None
            wall = begun or min(bare, key=unit.hex.distance)
            yield Wish(ADVANCE * (3 if unit.climbed else 1), Order(Verb.SCALE, hex=wall))
