"""E4.1 to E4.4: a side moves its hosts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from game.board import Hex, Pose, Route, Step, reach
from game.board.paths import furthest_toward
from game.common.plot.interlude import between_orders
from game.engine.battle import Battle
from game.engine.decisions import Listed, Menu, Option, button
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State, per_state
from game.engine.text import Note, Text
from game.rules.edad_oscura.model.hosts import after_losses, fighting, heroes_with
from game.rules.edad_oscura.model.pieces import Host
from game.rules.edad_oscura.model.terms import say
from game.rules.edad_oscura.movement.contact import controllers, enemies_before, zone
from game.rules.edad_oscura.movement.terrain import costs, going
from game.rules.edad_oscura.tables import tables


@frozen
class March:
    """An order: the poses that a host passes through, and what that costs."""

    host: PieceId
    path: tuple[Pose, ...]
    points: int = 0
    withdraws: bool = False


def move_points(state: State, host: Host) -> int:
    return tables(state).host.move_points[host.kind]


def moves_first(state: State) -> Side:
    """E4.1: the first side on odd turns, and the second on even ones."""
    return Side.FIRST if state.turn % 2 else Side.SECOND


def pinned(state: State, host: Host) -> bool:
    """E4.4: in an enemy's zone of control, or with an enemy in front."""
    held = controllers(state, host.hex, host.side.enemy)
    return bool(held or enemies_before(state, host.pose, host.side))


def withdrawal_loss(state: State, host: Host) -> int:
    return -(-host.soldiers * tables(state).host.withdraw_loss_percent // 100)


@per_state
def marches(state: State, mover: PieceId) -> list[March]:
    """E4.2 and E4.3: the cheapest way to each pose that a host may end in."""
    host, pivot = state.get(Host, mover), tables(state).host.pivot_cost
    if pinned(state, host):
        return [March(mover, (host.pose.turned(way),), pivot) for way in (1, -1)]

    out = costs(state, host.kind)
    enemies = state.all(Host, host.side.enemy)
    barred = {enemy.hex for enemy in enemies}
    held = {at for enemy in enemies for at in zone(state, enemy)}

    def steps(route: Route) -> Iterator[Step]:
        pose = route.pose
        cost_to = out[pose.hex]
        for ahead in pose.ahead:
            if (at := ahead.hex) in cost_to and at not in barred:
                yield Step(ahead, cost_to[at], 0, at in held)
        yield from _pivots(pose, pivot)

    taken = {other.hex for other in state.all(Host) if other is not host}
    return [
        March(mover, route.poses[1:], route.points)
        for pose, route in reach(host.pose, steps, move_points(state, host)).items()
        if pose != host.pose and pose.hex not in taken
    ]


@lru_cache(maxsize=4096)
def _pivots(pose: Pose, points: int) -> tuple[Step, Step]:
    return Step(pose.turned(1), points), Step(pose.turned(-1), points)


def withdrawals(state: State, mover: PieceId) -> list[March]:
    """E4.4: one step back, into a free hex that no enemy controls."""
    host = state.get(Host, mover)
    return [
        March(mover, (host.pose.at(at),), withdraws=True)
        for at in host.pose.rear
        if at in costs(state, host.kind)[host.hex]
        and not state.at(Host, at)
        and not controllers(state, at, host.side.enemy)
    ]


@frozen
class MoveHosts(Note):
    rule = "E4.1"
    side: Side
    left: int
    # Every host that may still move is in contact with the enemy.
    held: bool


class Orders(Listed[March | None]):
    """Move one host, or leave the rest standing."""

    default = "finish"

    def __init__(self, view: State, side: Side) -> None:
        self.view, self.moving = view, side
        self._ready = [host.id for host in fighting(view, side) if not (host.moved or host.waits)]
        held = all(pinned(view, view.get(Host, key)) for key in self._ready)
        super().__init__(side, MoveHosts(side, len(self._ready), held))
        self.focus = self._ready[0] if len(self._ready) == 1 else None

    @property
    def forced(self) -> bool:
        """A host that can pivot has a choice, so its marches need not be traced."""
        pivot = tables(self.view).host.pivot_cost
        hosts = (self.view.get(Host, key) for key in self._ready)
        return all(move_points(self.view, host) < pivot for host in hosts) and super().forced

    def actors(self) -> Sequence[PieceId]:
        return self._ready

    def offer(self, piece: PieceId | None) -> Sequence[Menu[March | None]]:
        if piece is None:
            return [button(Option("finish", None, say("finish"), passes=True))]
        host = self.view.pieces.get(piece)
        if not isinstance(host, Host) or host.side is not self.side:
            return ()
        held = pinned(self.view, host)
        move: Menu[March | None] = Menu(
            "move",
            say("pivot" if held else "march"),
            partial(self._marches, host),
            piece,
            direct=True,
            refusal=None if piece in self._ready else _why_not_ready(host),
            why_not=partial(self._why_not, host),
            far=partial(self._toward, host),
        )
        return [move, self._withdrawal(host)] if held and piece in self._ready else [move]

    def _marches(self, host: Host) -> list[Option[March | None]]:
        """A plain click on a hex faces an enemy there if it can, and otherwise turns least."""

        enemies = {enemy.hex for enemy in fighting(self.view, host.side.enemy)}
        orders = marches(self.view, host.id)
        return _options(sorted(orders, key=lambda order: enemies.isdisjoint(order.path[-1].front)))

    def _toward(self, host: Host, at: Hex) -> list[Option[March | None]]:
        ends = (march.path[-1].hex for march in marches(self.view, host.id))
        end = furthest_toward(host.hex, at, ends)
        return [option for option in self._marches(host) if option.target == end]

    def _withdrawal(self, host: Host) -> Menu[March | None]:
        ways = withdrawals(self.view, host.id)
        return Menu(
            "withdraw",
            say("withdraw"),
            partial(_options, ways),
            host.id,
            refusal=None if ways else say("no-way-back"),
            note=say("withdrawal-cost", lost=withdrawal_loss(self.view, host)),
            why_not=lambda at: say("withdraw-where"),
            tip=say("withdraw-tip"),
        )

    def _why_not(self, host: Host, at: Hex) -> Text:
        if pinned(self.view, host):
            return say("pinned", host=host.id)
        if others := [other for other in self.view.at(Host, at) if other is not host]:
            return say("hex-taken", host=others[0].id)
        if at not in self.view.board or not going(self.view, at).cost(host.kind):
            return say("closed-ground")
        if at in host.hex.neighbours and at not in costs(self.view, host.kind)[host.hex]:
            return say("closed-hexside")
        return say("too-far", points=move_points(self.view, host))


def _why_not_ready(host: Host) -> Text:
    return Text("plot-takes-no-orders") if host.waits else say("has-moved", host=host.id)


def _options(orders: Sequence[March]) -> list[Option[March | None]]:
    ends = ((march, march.path[-1]) for march in orders)
    return [Option(end.key, march, target=end.hex, facing=end.facing) for march, end in ends]


@frozen
class Stepped(Event):
    quiet = True
    host: PieceId
    pose: Pose

    def apply(self, state: State) -> Iterator[Part]:
        host = state.get(Host, self.host)
        yield replace(host, pose=self.pose, moved=True)
        if self.pose.hex != host.hex:
            yield from (
                replace(hero, pose=Pose(self.pose.hex)) for hero in heroes_with(state, host)
            )


@frozen
class Marched(Event):
    rule = "E4.2"
    mark = Mark.MOVE
    host: PieceId
    to: Hex


@frozen
class Pivoted(Event):
    rule = "E4.2"
    mark = Mark.MOVE
    host: PieceId
    hour: int


@frozen
class Withdrew(Event):
    rule = "E4.4"
    mark = Mark.MOVE
    host: PieceId
    to: Hex
    lost: int

    def apply(self, state: State) -> Iterator[Part]:
        yield after_losses(state, self.host, self.lost)


def march(battle: Battle, order: March) -> None:
    host, end = battle.state.get(Host, order.host), order.path[-1]
    for pose in order.path:
        battle.emit(Stepped(host.id, pose))
    if order.withdraws:
        battle.emit(Withdrew(host.id, end.hex, withdrawal_loss(battle.state, host)))
    elif end.hex == host.hex:
        battle.emit(Pivoted(host.id, battle.state.board.layout.hour(end.facing)))
    else:
        battle.emit(Marched(host.id, end.hex))


@frozen
class ManoeuvreBegan(Event):
    rule = "E4.1"
    mark = Mark.ACTIVATION
    side: Side


@frozen
class Manoeuvre(Task):
    """One order. The side goes on until it finishes or has moved every host."""

    side: Side
    begun: bool = False

    async def run(self, battle: Battle) -> None:
        if not self.begun:
            battle.emit(ManoeuvreBegan(self.side))
        order = await battle.decide(Orders(battle.state.view(self.side), self.side))
        if order is not None:
            march(battle, order)
            battle.do_next(*between_orders(battle.state), Manoeuvre(self.side, begun=True))
