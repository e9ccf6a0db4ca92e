"""The decision that offers a leader's orders, and says why the others are refused (S5)."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from random import Random
from typing import NamedTuple

from game.board import Hex, Pose, Route
from game.common.plot.script import unnumbered
from game.engine.decisions import IllegalAnswer, Listed, Menu, Option, button, parts_of, shuffled
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import awaiting_replacement
from game.rules.spqr.combat.missiles import Shot, aim, harassing_shots, shots
from game.rules.spqr.combat.rally import Response, rally_roll, why_not_rally, why_not_recover
from game.rules.spqr.combat.shock.pairings import is_fit, may_attack, targets
from game.rules.spqr.model.pieces import Deeds, Ids, Leader, Phase, Unit
from game.rules.spqr.model.terms import Kind
from game.rules.spqr.movement.column import why_not_reform
from game.rules.spqr.movement.paths import PathFinder
from game.rules.spqr.movement.readiness import why_not_act, why_not_fire, why_not_move
from game.rules.spqr.movement.reserve import may_not_charge
from game.rules.spqr.movement.rides import Rider, why_not_ride
from game.rules.spqr.movement.steps import Mover
from game.rules.spqr.movement.zones import in_enemy_zone, units, units_in, units_within
from game.rules.spqr.orders.command import (
    in_range,
    lines_within_reach,
    permission_roll,
    units_in_range,
    why_no_line_command,
    why_out_of_range,
)
from game.rules.spqr.orders.formations import formation_menus, may_reform, why_not_pack
from game.rules.spqr.orders.kinds import (
    FireOrder,
    LineOrder,
    Order,
    RallyOrder,
    RecoverOrder,
    ReplaceOrder,
    RideOrder,
    SwapOrder,
    attack_options,
    move_option,
)
from game.rules.spqr.orders.line_move import free_to_move
from game.rules.spqr.orders.recall import RecallOrder, pursuers, why_not_recall

OrderMenu = Menu[Order | None]
Options = Sequence[Option[Order | None]]

_MOVE, _ATTACK, _COMMAND_LINE = Text("spqr-move"), Text("spqr-attack"), Text("spqr-command-line")
_POSE_KEY = re.compile(r"(-?[0-9]{1,9}),(-?[0-9]{1,9}),([0-5])")


@frozen
class GiveOrder(Note):
    rule = "S5.1"
    leader: PieceId
    orders: int
    lines: int


def orders_left(state: State, leader: Leader) -> int:
    phase = state.record(Phase)
    return 0 if phase.lines else max(0, leader.initiative - phase.orders)


def lines_left(state: State, leader: Leader) -> int:
    barred = why_no_line_command(state, leader) is not None
    return 0 if barred else leader.lines - state.record(Phase).lines


class _MoveMenu(NamedTuple):
    """A menu of moves: what finds its routes, and what makes an option of one."""

    finder: PathFinder
    option: Callable[[Route], Option[Order | None]]

    def options(self) -> Options:
        return [self.option(route) for route in self.finder.destinations]

    def toward(self, at: Hex) -> Options:
        return [self.option(route) for route in self.finder.toward(at)]

    def route_named(self, key: str) -> Route | None:
        if (named := _POSE_KEY.fullmatch(key)) is None:
            return None
        q, r, facing = map(int, named.groups())
        goal = Pose(Hex(q, r), facing, self.finder.start.pose.wide)
        return None if goal == self.finder.start.pose else self.finder.route_to(goal)


class Orders(Listed[Order | None]):
    """The answer None finishes giving orders."""

    def __init__(self, state: State, leader: Leader) -> None:
        self.state, self.leader = state, leader
        self.left = orders_left(state, leader)
        self._why_no_line = why_no_line_command(state, leader)
        self.lines = [] if self._why_no_line else lines_within_reach(state, leader)
        commands = lines_left(state, leader) if self.lines else 0
        super().__init__(leader.side, GiveOrder(leader.id, self.left, commands))
        self._ways: dict[tuple[PieceId | None, str], _MoveMenu] = {}

    @property
    def default(self) -> str:
        return "finish"

    @property
    def forced(self) -> bool:
        return not (self.left or self.lines)

    def actors(self) -> Sequence[PieceId]:
        return self._actors

    @cached_property
    def _actors(self) -> list[PieceId]:
        state, leader = self.state, self.leader
        found = {member for line in self.lines for member in line}
        if self.left:
            found |= {u.id for u in units_in_range(state, leader) if self._has_orders_to_take(u)}
            others = state.all(Leader, leader.side) if leader.overall else [leader]
            found |= {other.id for other in others if in_range(state, leader, other.pose)}
        return sorted(found)

    def _has_orders_to_take(self, unit: Unit) -> bool:
        state = self.state
        if unit.routed:
            return why_not_rally(state, self.leader, unit) is None
        # A unit that may not move may not be ordered to shoot either.
        if why_not_move(state, unit) is None:
            return True
        if self.leader.drawing_back and why_not_fire(state, unit) is None:
            return True
        if unit.artillery and why_not_pack(state, unit) is None:
            return True
        may_rest = unit.hits > 0 and why_not_recover(state, unit) is None
        return not (unit.rallied or unit.waits) and (may_rest or unit.partner is not None)

    def offer(self, piece: PieceId | None) -> Sequence[OrderMenu]:
        if piece is None:
            return list(self._general())
        found = self.state.pieces.get(piece)
        if found is None or not found.in_play or found.side is not self.side:
            return ()
        if isinstance(found, Leader):
            return [self._ride(found)]
        return list(self._for_unit(self.state.get(Unit, piece)))

    def resolve(self, answer: object) -> Order | None:
        """To finish needs no menu, and most phases end so without asking."""
        return None if answer == self.default else self.option(answer).value

    def option(self, answer: object) -> Option[Order | None]:
        """As the base, but it lists neither every piece nor every move, and it says why not."""
        piece, name, ids = parts_of(answer)
        if piece is not None:
            menu = next((menu for menu in self.menus(piece) if menu.id == name), None)
            if menu is not None and menu.refusal is not None:
                raise IllegalAnswer(menu.refusal)
            way = self._ways.get((piece, name))
            if way is not None and len(ids) == 1 and (route := way.route_named(ids[0])):
                return way.option(route)
            for option in menu.options if menu is not None and way is None else ():
                if [option.id] == (ids or [""]):
                    return option
        return super().option(answer)

    def sample(self, random: Random) -> str:
        """As the base, but a move is a random walk, so that nothing need be listed.

        An attack is only a shorter way to give one of those moves, so it is not drawn apart.
        """
        near = units_within(self.state, self.leader.pose, self.leader.range, self.side)
        others = self.state.all(Leader, self.side) if self.leader.overall else [self.leader]
        commands = self.leader.commands
        his = [unit.id for unit in near if unit.kind in commands]
        pieces = [None, *his, *[other.id for other in others]]
        for piece in shuffled(pieces, random):
            menus = [
                menu for menu in self.menus(piece) if menu.refusal is None and menu.id != "attack"
            ]
            for menu in shuffled(menus, random):
                if (way := self._ways.get((piece, menu.id))) is not None:
                    if (route := way.finder.wander(random)) is not None:
                        return menu.answer(way.option(route))
                elif active := [option for option in menu.options if not option.passes]:
                    return menu.answer(random.choice(active))
        return self.default

    def _general(self) -> Iterator[OrderMenu]:
        for line in self.lines:
            # A lone unit is better given an order, so its line command is on its own card only.
            if len(line) > 1 or not self.left:
                yield self._line(line, None)
        if self.leader.overall and self.left:
            for fallen in awaiting_replacement(self.state, self.leader.side):
                label = Text("spqr-replace", leader=fallen.id)
                yield Menu(f"replace-{fallen.id}", label, partial(_postings, self.state, fallen))
        if pursuers(self.state, self.leader.side):
            recall: Option[Order | None] = Option("recall", RecallOrder(), Text("spqr-recall"))
            refusal = why_not_recall(self.state, self.leader)
            if refusal is None or self.leader.overall:
                yield button(recall, refusal=refusal, tip=Text("spqr-recall-tip"))
        chargers = units(self.state, self.state.record(Deeds).charging)
        fights = any(is_fit(self.state, unit) and targets(self.state, unit) for unit in chargers)
        finish = "spqr-finish-and-fight" if fights else "spqr-finish"
        yield button(Option("finish", None, Text(finish), passes=True, rolls=fights))

    def _line(self, line: Ids, member: PieceId | None) -> OrderMenu:
        roll = permission_roll(self.state, self.leader, line)
        note = None if roll is None else Text("spqr-chance", chance=roll.chance())
        selected = self._nearest_member(line) if member is None else member
        options: Options = [Option("", LineOrder(line, selected), rolls=roll is not None)]
        if member is not None:
            return Menu("line", _COMMAND_LINE, lambda: options, member, note=note)
        name, *others = (unnumbered(self.state.pieces[key].name) for key in (selected, *line))
        mixed = any(other != name for other in others)
        label = Text(
            "spqr-command-line-of", unit=selected, members=len(line), name=name, mixed=mixed
        )
        return Menu(f"line-{self.lines.index(line)}", label, lambda: options, note=note)

    def _nearest_member(self, line: Ids) -> PieceId:
        """The one that the line's button names and selects: a top unit, free to move if any is."""
        members = units(self.state, free_to_move(self.state, line) or line)
        return min(members, key=lambda u: (u.beneath, u.hex.distance(self.leader.hex))).id

    def _ride(self, rider: Leader) -> OrderMenu:
        state, leader = self.state, self.leader
        cost = 2 if rider.id != leader.id and in_enemy_zone(state, rider) else 1
        refusal = self._unaffordable(cost) or why_out_of_range(state, leader, rider.pose)
        refusal = refusal or why_not_ride(state, rider)
        if rider.id != leader.id and not leader.overall:
            refusal = Text("spqr-only-commander-moves")
        if rider.waits:
            refusal = Text("plot-takes-no-orders")

        def option(route: Route) -> Option[Order | None]:
            return Option(route.pose.key, RideOrder(rider.id, route, cost), target=route.pose.hex)

        way = self._ways[rider.id, "move"] = _MoveMenu(Rider(state, rider), option)
        note, why_not = _cost(cost), lambda _: Text("spqr-cannot-ride-there")
        return Menu(
            "move", _MOVE, way.options, rider.id, True, refusal, note, why_not, far=way.toward
        )

    def _unaffordable(self, cost: int) -> Text | None:
        if self.state.record(Phase).lines:
            return Text("spqr-orders-or-lines")
        return Text("spqr-needs-orders", orders=cost) if cost > self.left else None

    def _for_unit(self, unit: Unit) -> Iterator[OrderMenu]:
        state, leader = self.state, self.leader
        barred = self._unaffordable(1) or why_out_of_range(state, leader, unit.pose)
        if not leader.may_command(unit):
            barred = _not_his(leader, unit)
        if unit.routed:
            yield self._rally(unit, barred)
            return
        yield from (moves := list(self._moves(unit, barred)))
        if unit.missile is not None and not unit.artillery:
            late = Text("spqr-move-is-over") if unit.id in state.record(Deeds).moved else None
            yield from self._shots(unit, barred or why_not_fire(state, unit) or late)
        usual = next(menu for menu in moves if menu.direct)
        if unit.shocks and usual.refusal is None and not may_not_charge(state, unit):
            yield self._attack(unit, usual)
        yield from formation_menus(state, leader, unit, barred)
        if may_reform(state, unit):
            refusal = barred or why_not_move(state, unit) or why_not_reform(state, unit)
            label = Text("spqr-move-and-reform", column=unit.column)
            menu = self._move("column", label, unit, (unit.id,), False, refusal)
            yield replace(menu, minor=not unit.column)
        if line := next((line for line in self.lines if unit.id in line), None):
            yield self._line(line, unit.id)
        elif leader.may_command(unit) and leader.lines and not unit.artillery:
            refusal = self._why_no_line or Text("spqr-line-out-of-reach")
            yield Menu("line", _COMMAND_LINE, tuple, unit.id, refusal=refusal)
        barred = barred or (why_not_act(unit) if unit.rallied or unit.waits else None)
        if unit.hits:
            rest: Option[Order | None] = Option(
                "recover", RecoverOrder(unit.id), Text("spqr-recover")
            )
            yield button(rest, unit.id, barred or why_not_recover(state, unit))
        if unit.partner is not None:
            yield button(Option("swap", SwapOrder(unit.stack), Text("spqr-swap")), unit.id, barred)

    def _attack(self, unit: Unit, moves: OrderMenu) -> OrderMenu:
        mover = self._ways[unit.id, moves.id].finder
        assert isinstance(mover, Mover)
        offer = partial(attack_options, mover)
        return Menu("attack", _ATTACK, offer, unit.id, True, note=moves.note)

    def _rally(self, unit: Unit, barred: Text | None) -> OrderMenu:
        chance = rally_roll(self.state, self.leader, unit).odds().get(Response.RALLIES)
        return Menu(
            "rally",
            Text("spqr-rally"),
            lambda: [Option("", RallyOrder(unit.id), rolls=True)],
            unit.id,
            refusal=barred or why_not_rally(self.state, self.leader, unit),
            note=Text("spqr-chance", chance=chance or 0),
        )

    def _moves(self, unit: Unit, barred: Text | None) -> Iterator[OrderMenu]:
        """A stack moves whole when it can, and its top unit alone on request."""
        alone = barred or why_not_move(self.state, unit)
        if unit.partner is None:
            yield self._move("move", _MOVE, unit, (unit.id,), True, alone)
            return
        partner = self.state.get(Unit, unit.partner)
        together = alone or self._unaffordable(2) or why_not_move(self.state, partner)
        if not self.leader.may_command(partner):
            together = _not_his(self.leader, partner)
        whole = together is None or unit.beneath
        yield self._move("stack", Text("spqr-move-stack"), unit, unit.stack, whole, together)
        alone = Text("spqr-only-top-leaves") if unit.beneath else alone
        yield self._move("move", Text("spqr-move-alone"), unit, (unit.id,), not whole, alone)

    def _move(
        self, name: str, label: Text, unit: Unit, party: Ids, direct: bool, refusal: Text | None
    ) -> OrderMenu:
        mover = Mover(self.state, party, reforms=name == "column")
        way = self._ways[unit.id, name] = _MoveMenu(mover, partial(move_option, mover))

        why_not = partial(_why_not_there, mover)
        note = _cost(len(party))
        return Menu(
            name, label, way.options, unit.id, direct, refusal, note, why_not, far=way.toward
        )

    def _shots(self, unit: Unit, barred: Text | None) -> Iterator[OrderMenu]:
        state = self.state

        def menu(name: str, find: Callable[[], list[Shot]], refusal: Text | None) -> OrderMenu:
            found = [] if refusal else find()
            options: Options = [
                Option(
                    str(s.target), FireOrder(s, name == "fire-move"), target=s.target, rolls=True
                )
                for s in found
            ]
            refusal = refusal or (None if found else Text(f"spqr-no-target-{name}"))
            label, direct = Text(f"spqr-{name}"), name != "fire-move"
            return Menu(name, label, lambda: options, unit.id, direct, refusal, None, why_not)

        def why_not(at: Hex) -> Text | None:
            aimed = (aim(state, unit, enemy) for enemy in units_in(state, (at,), unit.side.enemy))
            return next((why for why in aimed if isinstance(why, Text)), None)

        stuck = why_not_move(state, unit)
        yield (standing := menu("fire", partial(shots, state, unit), barred))
        if standing.refusal is None and stuck is None:
            yield menu("fire-move", partial(shots, state, unit, moving=True), None)
        if unit.kind is Kind.LC or (unit.kind in (Kind.SK, Kind.LI) and not unit.archer):
            yield menu("harass", partial(harassing_shots, state, unit), barred or stuck)


def _not_his(leader: Leader, unit: Unit) -> Text:
    if unit.kind not in leader.commands:
        return Text("spqr-not-his-to-command", leader=leader.id, kind=unit.kind)
    return Text("spqr-held-ready" if leader.drawing_back else "spqr-depth-needs-commander")


def _postings(state: State, fallen: Leader) -> Options:
    return [
        Option(str(unit.id), ReplaceOrder(fallen.id, unit.hex), target=unit.id)
        for unit in state.all(Unit, fallen.side)
        if fallen.may_command(unit)
    ]


def _why_not_there(mover: Mover, at: Hex) -> Text | None:
    enemies = units_in(mover.state, (at,), mover.unit.side.enemy)
    return _how_to_attack(mover, enemies[0]) if enemies else mover.why_not(at)


def _how_to_attack(mover: Mover, enemy: Unit) -> Text | None:
    """What to say of an enemy who is pointed at. None leaves it to the menu of shots."""
    state, unit = mover.state, mover.unit
    if unit.shocks and may_attack(state, unit, enemy):
        if unit.attacked:
            return Text("spqr-condition-attacked")
        return Text("spqr-already-faces", enemy=enemy.id)
    if may_not_charge(state, unit):
        return Text("spqr-condition-held-back")
    if not unit.armed:
        return Text("spqr-cannot-attack", enemy=enemy.id) if unit.shocks else Text("spqr-no-ammo")
    return why if isinstance(why := aim(state, unit, enemy), Text) else None


def _cost(orders: int) -> Text | None:
    return Text("spqr-costs-orders", orders=orders) if orders > 1 else None
