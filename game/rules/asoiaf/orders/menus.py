"""A4.4, A4.5. Choosing an order and testing whether it is obeyed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from game.engine.battle import Battle
from game.engine.decisions import Listed, Menu, Option, button, parts_of
from game.engine.events import Event
from game.engine.forecast import Forecast, estimate, forecast
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.combat.morale import rout
from game.rules.asoiaf.model.dice import Grade
from game.rules.asoiaf.model.events import OrderSet
from game.rules.asoiaf.model.labels import order_text
from game.rules.asoiaf.model.pieces import Order, Unit
from game.rules.asoiaf.model.records import Amended, army, with_army
from game.rules.asoiaf.model.terms import RUNS_THROUGH, Verb
from game.rules.asoiaf.orders.advanced.runs import run_for
from game.rules.asoiaf.orders.command import (
    Command,
    order_pool,
    pincer_halves,
)
from game.rules.asoiaf.orders.execution import activate
from game.rules.asoiaf.orders.legality import Offer
from game.rules.asoiaf.orders.targets import partner_of
from game.rules.asoiaf.orders.unit_orders import Answer, Delegate, UnitOrders

FINISH = "finish"
SAMPLES = 100
# A random player who gave these as often as the others would have no army left to fight with.
DESPERATE = (Verb.RETREAT, Verb.SURRENDER)


@frozen
class WhichOrder(Note):
    rule = "A4.5"
    side: Side
    left: int


@frozen
class OrderTest(Note):
    rule = "A4.5"
    issuer: PieceId | Side
    unit: PieceId
    order: Text


@frozen
class HowToShare(Note):
    rule = "A14.5"
    unit: PieceId


@frozen
class OrderSpent(Event):
    quiet = True
    side: Side

    def apply(self, state: State) -> Iterable[Part]:
        own = army(state, self.side)
        yield with_army(state, replace(own, orders=max(0, own.orders - 1)))


@frozen
class SecretOrder(Event):
    rule = "A8.4"
    side: Side


@frozen
class Passed(Event):
    rule = "A4.4"
    side: Side
    left: int

    def apply(self, state: State) -> Iterable[Part]:
        yield with_army(state, replace(army(state, self.side), orders=0))


class GiveOrder(Listed[Answer]):
    def __init__(self, view: State, side: Side, delegate: Delegate | None = None) -> None:
        super().__init__(side, WhichOrder(side, army(view, side).orders))
        self.view, self.own, self.delegate = view, side, delegate
        self._units: dict[PieceId, UnitOrders] = {}
        if delegate is not None and not view.pieces[delegate.unit].hidden:
            self.focus = delegate.unit

    @property
    def default(self) -> str:
        return FINISH

    @property
    def forced(self) -> bool:
        """Never, since not being asked would tell whether a hidden unit awaits an order."""
        return False

    def actors(self) -> Sequence[PieceId]:
        return [
            unit.id for unit in self.view.all(Unit, self.own) if not (unit.ordered or unit.waits)
        ]

    def offer(self, piece: PieceId | None) -> Sequence[Menu[Answer]]:
        if piece is None:
            return [button(Option(FINISH, None, Text("asoiaf-finish-orders"), passes=True))]
        unit = self.view.pieces.get(piece)
        if not isinstance(unit, Unit) or unit.side is not self.own or not unit.in_play:
            return ()
        if unit.ordered or unit.waits:
            refusal = Text("plot-takes-no-orders" if unit.waits else "asoiaf-no-second-order")
            return [Menu("orders", Text("asoiaf-orders"), tuple, piece, refusal=refusal)]
        orders = self.orders_for(piece)
        return [*map(orders.menu, orders.offers()), *orders.delegation()]

    def orders_for(self, piece: PieceId) -> UnitOrders:
        if piece not in self._units:
            self._units[piece] = UnitOrders(self.view, self.view.get(Unit, piece), self.delegate)
        return self._units[piece]

    def option(self, answer: object) -> Option[Answer]:
        """An order is looked up by its name, with no need of every menu and its chance."""
        piece, name, ids = parts_of(answer)
        if piece is not None and piece in self.actors() and len(ids) <= 1:
            orders = self.orders_for(piece)
            if (found := orders.find(name, "".join(ids))) is not None:
                return found
        return super().option(answer)

    def sample(self, random: Random) -> str:
        if not (actors := self.actors()):
            return FINISH
        orders = self.orders_for(random.choice(actors))
        kinds: list[Offer | Menu[Answer]] = [
            *(each for each in orders.offers() if each.refusal is None),
            *orders.delegation(),
        ]
        weights = [1 if isinstance(k, Offer) and k.verb in DESPERATE else 12 for k in kinds]
        while True:
            (kind,) = random.choices(kinds, weights)
            if isinstance(kind, Menu):
                return kind.answer(random.choice(kind.options))
            if kind.orders:
                return orders.answer(kind, random.choice(kind.orders))


async def take_turn(battle: Battle, side: Side) -> None:
    """A4.4. One order, or a pass that ends the side's orders."""
    view = battle.state.view(side)
    answer = await battle.decide(GiveOrder(view, side))
    while isinstance(answer, Delegate):
        answer = await battle.decide(GiveOrder(view, side, answer))
    if answer is None:
        battle.emit(Passed(side, army(view, side).orders))
    else:
        await give(battle, answer)


async def give(battle: Battle, command: Command) -> Grade:
    return await _carry_out(command, battle, await _test(command, battle, None))


def is_long(view: State, command: Command) -> bool:
    """Whether it is a run through several enemies, which has too many branches to count."""
    unit, order = view.get(Unit, command.unit), command.order
    run = run_for(view, unit, order) if order.verb in RUNS_THROUGH else None
    return run is not None and run.strikes > 1


def forecast_order(view: State, command: Command) -> Forecast[Grade]:
    tested = forecast(view, None).then(partial(_test, command))
    if not is_long(view, command):
        return tested.then(partial(_carry_out, command))
    branches = [test for test in tested.branches if not test.carry.passed]
    for test in (test for test in tested.branches if test.carry.passed):
        run = estimate(test.state, partial(_carry_out, command, outcome=test.carry), SAMPLES)
        branches += [sample.given(test, sample.carry) for sample in run.branches]
    return Forecast(branches, exact=False)


async def _test(command: Command, battle: Battle, _: None) -> Grade:
    """A4.5. Returns no more of the grade than the order needs, which keeps forecasts short."""
    state = battle.state
    unit = state.get(Unit, command.unit)
    battle.emit(OrderSpent(unit.side))
    if unit.hidden or (command.issuer is not None and state.pieces[command.issuer].hidden):
        battle.emit(SecretOrder(unit.side))
    if command.order.verb is Verb.PINCER:
        return await _test_pincer(command, battle)
    outcome = await _test_unit(command, battle)
    if outcome.passed:
        return outcome if command.order.verb is Verb.REGROUP else Grade.ONE
    return outcome if command.order.verb is Verb.RETREAT else Grade.FAILED


async def _test_unit(command: Command, battle: Battle) -> Grade:
    state = battle.state
    unit = state.get(Unit, command.unit)
    issuer = unit.side if command.issuer is None else command.issuer
    purpose = OrderTest(issuer, unit.id, order_text(state, command.order))
    outcome = await battle.roll(purpose, order_pool(state, command).test())
    battle.emit(Amended(replace(unit, attempts=unit.attempts + 1, ordered=outcome.passed)))
    if outcome.passed:
        battle.emit(OrderSet(unit.id, command.order))
    return outcome


async def _test_pincer(command: Command, battle: Battle) -> Grade:
    """A14.5. Two tests for one order. A unit that obeys alone makes a plain attack."""
    side = battle.state.pieces[command.unit].side
    options = [
        Option(str(one.share), (one, other), _shares_text(one, other), rolls=True)
        for one, other in pincer_halves(battle.state, command)
    ]
    halves = await battle.choose(side, HowToShare(command.unit), options)
    obeyed = [half.unit for half in halves if (await _test_unit(half, battle)).passed]
    if len(obeyed) == 1:
        battle.emit(OrderSet(obeyed[0], Order(Verb.ATTACK, command.order.target, melee_only=True)))
    return Grade(len(obeyed))


def _shares_text(one: Command, other: Command) -> Text:
    return Text(
        "asoiaf-shares", one=one.unit, first=one.share, other=other.unit, second=other.share
    )


async def _carry_out(command: Command, battle: Battle, outcome: Grade) -> Grade:
    if outcome is Grade.CRITICAL:
        await rout(battle, command.unit, "A5.12")
    elif command.order.verb is Verb.PINCER:
        for unit in (command.unit, partner_of(battle.state, command.order).id):
            if battle.state.get(Unit, unit).ordered:
                await activate(battle, unit)
    elif outcome.passed:
        await activate(battle, command.unit, outcome.degrees)
    return outcome
