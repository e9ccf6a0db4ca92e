"""How the computer moves its hosts. Scores are in soldiers, as shares of the host's own."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.board import Board, Hex, Pose, spread
from game.common.plot.errands import Duty, Errand
from game.common.victory import holding_out, turns_left
from game.engine.ids import Side
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.rules.edad_oscura.combat.forecasts import in_contact
from game.rules.edad_oscura.model.hosts import fighting, soldiers
from game.rules.edad_oscura.model.pieces import Host, Objectives
from game.rules.edad_oscura.model.terms import Kind
from game.rules.edad_oscura.movement.contact import (
    controllers,
    enemies_before,
    engaged,
    melee_of,
    numbers,
)
from game.rules.edad_oscura.movement.march import March, Orders, move_points, pinned
from game.rules.edad_oscura.movement.terrain import costs, going, open_ground, passes
from game.rules.edad_oscura.setup.placements import Dawn, options
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.tactics.errands import FURTHEST, errands, way_costs
from game.rules.edad_oscura.tactics.evaluation import clash_balance, once_led
from game.rules.edad_oscura.turn.victory import VICTORY

_HEX_NEARER = 0.03
_GROUND = 0.05
_FACING = 0.012
_OBJECTIVE = 0.15
_STRAGGLING = 0.035
_FORWARD = 0.05
# How much worse than even a fight may be for a side that must attack, by the last turn.
_DESPERATION = 0.6
# What it costs to go in ahead of the main body, while that is within so many hexes.
_RASH, _SUPPORT, _TURNS_TO_WAIT = 0.4, 5, 3
# What it costs to attack from worse ground than need be, with so many turns left.
_HASTY, _TURNS_TO_GO_ROUND = 0.4, 4
_CUT_OFF, _MOST_CUT_OFF = 0.15, 3
_CONTACTS_WEIGHED = 10
_KINDS_TRIED = 4
# What it gains to pin the enemy that it was sent after.
_QUARRY = {Duty.BAR: 0.6, Duty.GUARD: 0.3}
# For a runner: each point nearer, each enemy that could catch it, a fight, and getting there.
_HASTE, _HUNTED, _DELAY, _ARRIVED = 0.1, 0.12, 0.25, 10


def best_order(view: State, orders: Orders) -> str:
    for host in _weighed(view, orders):
        if (answer := host.choice) is not None:
            return answer
    return orders.default


def other_orders(view: State, orders: Orders) -> list[str]:
    """Marches that differ from the best in kind, for each host up to the first that would move."""
    found: list[str] = []
    for host in _weighed(view, orders):
        found = [*host.others(), *found]
        if host.choice is not None:
            return [orders.default, *found]
    return found


class _Weighed(NamedTuple):
    values: _MoveValues
    marches: dict[str, March]
    scores: dict[str, float]

    @property
    def choice(self) -> str | None:
        """None if the host does best to stand."""
        best = max(self.scores, key=self.scores.__getitem__, default=None)
        return best if best and self.scores[best] > self.values.standing else None

    def others(self) -> list[str]:
        """The best way into each fight, and the best place at each distance from the enemy."""
        kinds: dict[object, str] = {}
        for answer in sorted(self.scores, key=self.scores.__getitem__, reverse=True):
            kinds.setdefault(self.values.kind_of(self.marches[answer]), answer)
        return [answer for answer in kinds.values() if answer != self.choice][:_KINDS_TRIED]


def _weighed(view: State, orders: Orders) -> Iterator[_Weighed]:
    """The strongest host goes first, so that the rest can keep pace with it."""
    enemies = fighting(view, orders.moving.enemy)
    sent = errands(view, orders.moving)
    hosts = [view.get(Host, key) for key in orders.actors() if enemies or key in sent]
    for host in sorted(hosts, key=_strength, reverse=True):
        errand = sent.get(host.id)
        runs = errand is not None and (errand.duty is Duty.RUN or not enemies)
        values = (_Flight if runs else _MoveValues)(view, host, enemies, errand)
        offered = [(m.answer(o), o.value) for m in orders.menus(host.id) for o in m.options]
        marches = {answer: march for answer, march in offered if march is not None}
        yield _Weighed(values, marches, values.scores(marches))


@per_state
def _balance_as_it_stands(view: State, side: Side) -> float:
    return clash_balance(once_led(in_contact(view)), side)


def _strength(host: Host) -> int:
    return host.soldiers * host.level


class _MoveValues:
    def __init__(self, view: State, host: Host, enemies: list[Host], errand: Errand | None) -> None:
        self.view, self.host, self.enemies, self.errand = view, host, enemies, errand
        self.friends = [friend for friend in fighting(view, host.side) if friend.id != host.id]
        self.main_body = max((host, *self.friends), key=_strength)
        if (at_dawn := holding_out(view)) is None:
            at_dawn = VICTORY.out_of_time(view).winner
        self.attacking = errand is not None or at_dawn is not host.side
        by_objectives = options(view).dawn is Dawn.OBJECTIVES
        self.objectives = dict(view.record(Objectives).holders) if by_objectives else {}
        self._nearest: dict[Hex, Host] = {}
        self.footholds = self._footholds() if self.attacking and errand is None else {}
        if errand is not None:
            self.hexes_to_goal = way_costs(view, host.kind, errand.post)
        else:
            goals = self._goals()
            self.hexes_to_goal = _hexes_to(view.scenario, view.board, goals) if goals else {}
        self.balance = _balance_as_it_stands(view, host.side)

    def _footholds(self) -> dict[Hex, int]:
        """The best hexes from which to attack an enemy on good ground, with what each is worth.

        Empty unless there is time to go round, and they are better than the nearest.
        """
        view, host = self.view, self.host
        enemy = self._nearest_enemy(host.hex)
        if turns_left(view) < _TURNS_TO_GO_ROUND or pinned(view, host) or pinned(view, enemy):
            return {}
        if going(view, enemy.hex).clash + _cover(view, enemy.hex, host.hex) <= 0:
            return {}
        ways = costs(view, host.kind)
        beside = (at for at in enemy.hex.neighbours if at in view.board and not view.at(Host, at))
        free = [at for at in beside if going(view, at).cost(host.kind) and enemy.hex in ways[at]]
        points = {at: way_costs(view, host.kind, (at,)).get(host.hex, FURTHEST) for at in free}
        detour = min(points.values(), default=0) + move_points(view, host) + 1
        edges = {at: _edge(view, at, enemy.hex) for at in free if points[at] <= detour}
        best = {at: edge for at, edge in edges.items() if edge == max(edges.values())}
        return best if len(best) < len(edges) else {}

    def _goals(self) -> tuple[Hex, ...]:
        """An attacker makes for what he lacks; a defender goes to the help of his friends."""
        if not self.attacking:
            beset = (friend for friend in self.friends if pinned(self.view, friend))
            near = (e.hex for f in beset for e in self.enemies if e.hex.distance(f.hex) == 1)
            return tuple(dict.fromkeys(near))
        lacking = tuple(
            at for at, holder in self.objectives.items() if holder is not self.host.side
        )
        return lacking or tuple(self.footholds) or tuple(enemy.hex for enemy in self.enemies)

    @property
    def standing(self) -> float:
        return self._place(self.host.pose)

    def kind_of(self, march: March) -> object:
        end = march.path[-1]
        if faced := enemies_before(self.view, end, self.host.side):
            return faced[0].id, self._approach(march)
        gap = min((end.hex.distance(enemy.hex) for enemy in self.enemies), default=0)
        return march.withdraws, None, gap // 2

    def scores(self, marches: dict[str, March]) -> dict[str, float]:
        scores = {answer: self._place(march.path[-1]) for answer, march in marches.items()}
        held = pinned(self.view, self.host)
        fights = [a for a, march in marches.items() if held or self._fights(march.path[-1])]
        fights.sort(key=lambda answer: (-self._approach(marches[answer]), -scores[answer]))
        for answer in fights[_CONTACTS_WEIGHED:]:
            del scores[answer]
        for answer in fights[:_CONTACTS_WEIGHED]:
            scores[answer] += self._fight(marches[answer], held)
        return scores

    def _fights(self, pose: Pose) -> bool:
        side = self.host.side
        return bool(
            enemies_before(self.view, pose, side) or controllers(self.view, pose.hex, side.enemy)
        )

    def _approach(self, march: March) -> int:
        """Attacks on a flank or a rear are weighed first."""
        end = march.path[-1]
        faced = enemies_before(self.view, end, self.host.side)
        return max((1 + (end.hex not in enemy.pose.front) for enemy in faced), default=0)

    def _fight(self, march: March, held: bool) -> float:
        view, host = self.view, self.host
        after = once_led(in_contact(view, order=march))
        lost = host.soldiers - after.get(Host, host.id).soldiers
        gain = (clash_balance(after, host.side) - self.balance - lost) / host.soldiers
        urgency = _DESPERATION * view.turn / options(view).turn_limit if self.attacking else 0
        if march.withdraws:
            # The enemy follows, so a withdrawal buys less than it seems to.
            return gain - urgency - _OBJECTIVE
        if held:
            return gain
        if self.errand is not None and self.errand.quarry in melee_of(after, host.id):
            return gain + urgency + _QUARRY[self.errand.duty]
        if self.footholds and march.path[-1].hex not in self.footholds:
            gain -= _HASTY
        return gain + urgency - _RASH * self._rash(after) - _CUT_OFF * self._cut_off(after)

    def _rash(self, after: State) -> bool:
        """Whether it would open a fight outnumbered, when it could wait for dawn or for friends."""
        host, melee = self.host, melee_of(after, self.host.id)
        ours, theirs = (numbers(after, melee, side) for side in (host.side, host.side.enemy))
        if ours > host.soldiers or ours >= theirs:
            return False
        if not self.attacking:
            return not self.hexes_to_goal
        return turns_left(after) >= _TURNS_TO_WAIT and any(
            friend.hex.distance(host.hex) <= _SUPPORT and friend.soldiers > host.soldiers
            for friend in self.friends
            if friend.moved and not engaged(after, friend.id)
        )

    def _cut_off(self, after: State) -> float:
        """With no friend beside it: the enemies free to fall on it, as a multiple of its men."""
        at = after.pieces[self.host.id].hex
        if any(at.distance(friend.hex) == 1 for friend in self.friends):
            return 0
        free = (enemy for enemy in self.enemies if not engaged(after, enemy.id))
        near = (enemy for enemy in free if at.distance(enemy.hex) <= move_points(after, enemy))
        return min(soldiers(near) / self.host.soldiers, _MOST_CUT_OFF)

    def _place(self, pose: Pose) -> float:
        view, host, at = self.view, self.host, pose.hex
        nearest = self._nearest_enemy(at)
        exposed = at.distance(nearest.hex) <= move_points(view, nearest) + 1
        footing = going(view, at).clash + _cover(view, at, nearest.hex)
        score = _GROUND * footing * (exposed or not self.attacking)
        if self.hexes_to_goal:
            ahead = min(self.hexes_to_goal.get(each, FURTHEST) for each in pose.front)
            score -= _HEX_NEARER * self.hexes_to_goal.get(at, FURTHEST) + _FACING * ahead
        if exposed or not self.hexes_to_goal:
            askew = sum(each.distance(nearest.hex) for each in pose.front)
            score -= _FACING * (askew - 2 * at.distance(nearest.hex))
        if at in self.objectives:
            threatened = exposed or self.objectives[at] is not host.side
            score += _OBJECTIVE if threatened else _GROUND
        if self.friends and exposed:
            apart = min(at.distance(friend.hex) for friend in self.friends)
            score -= _STRAGGLING * min(max(0, apart - 2), 2)
            score -= _FORWARD * self._lead_on_main_body(at)
        return score

    def _nearest_enemy(self, at: Hex) -> Host:
        if at not in self._nearest:
            self._nearest[at] = min(self.enemies, key=lambda enemy: at.distance(enemy.hex))
        return self._nearest[at]

    def _lead_on_main_body(self, at: Hex) -> int:
        """How many hexes nearer to the enemy it would be than a main body still on its way."""
        main = self.main_body
        if main is self.host or self.errand or not self.attacking or pinned(self.view, main):
            return 0
        ours, its = (each.distance(self._nearest_enemy(each).hex) for each in (at, main.hex))
        return max(0, its - ours)


class _Flight(_MoveValues):
    """A host that makes for a goal. It fights what bars the way, and nothing else."""

    def _fight(self, march: March, held: bool) -> float:
        if march.withdraws:
            return -_HEX_NEARER
        return min(0, super()._fight(march, held)) - _DELAY * (not held)

    def _place(self, pose: Pose) -> float:
        left = self.hexes_to_goal.get(pose.hex, FURTHEST)
        if not left:
            return _ARRIVED
        ahead = min(self.hexes_to_goal.get(at, FURTHEST) for at in pose.front)
        hunters = sum(self._may_be_caught(pose.hex, enemy) for enemy in self.enemies)
        return -_HASTE * (left + (ahead >= left)) - _HUNTED * min(hunters, 2)

    def _may_be_caught(self, at: Hex, enemy: Host) -> bool:
        """Roughly: an enemy needs a point to turn, but only has to come alongside."""
        near = at.distance(enemy.hex) <= move_points(self.view, enemy)
        return near and not pinned(self.view, enemy)


def _edge(view: State, at: Hex, enemy: Hex) -> int:
    """The clash levels that the ground would give an attacker from a hex over his enemy."""
    ours, theirs = going(view, at).clash, going(view, enemy).clash
    if (crossing := view.board.crossing(at, enemy)) is not None:
        barrier = tables(view).hexsides[crossing.kind]
        theirs += barrier.shelter * crossing.inward - barrier.wading
    return ours - theirs


def _cover(view: State, at: Hex, enemy: Hex) -> float:
    """The clash levels that the hexsides toward an enemy would be worth to a host that waits."""
    if not view.board.hexsides:
        return 0
    levels = []
    for toward in (each for each in at.neighbours if each.distance(enemy) < at.distance(enemy)):
        crossing = view.board.crossing(toward, at) if toward in view.board else None
        if crossing is None:
            return 0
        barrier = tables(view).hexsides[crossing.kind]
        levels.append(barrier.shelter * crossing.inward - barrier.wading)
    return min(levels, default=0)


@lru_cache(maxsize=32)
def _hexes_to(scenario: Scenario, board: Board, goals: tuple[Hex, ...]) -> dict[Hex, int]:
    ground = scenario, board, Kind.FOOT
    return spread(goals, open_ground(*ground), FURTHEST, passes(*ground))
