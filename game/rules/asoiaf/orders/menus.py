"""A4.4, A4.5. Choosing an order and testing whether it is obeyed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from random import Random

from game.engine.battle import Battle
from game.engine.decisions import Listed, Menu, Option, button
from game.engine.events import Event
from game.engine.forecast import Forecast, forecast
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.combat.morale import rout
from game.rules.asoiaf.model.dice import Grade
from game.rules.asoiaf.model.events import OrderSet
from game.rules.asoiaf.model.labels import facing_text, named, order_text
from game.rules.asoiaf.model.pieces import Order, Unit
from game.rules.asoiaf.model.records import Amended, army, with_army
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.hiding import as_shown
from game.rules.asoiaf.orders.command import (
    Command,
    best_issuer,
    issuers,
    order_modifier,
    order_pool,
)
from game.rules.asoiaf.orders.execution import activate
from game.rules.asoiaf.orders.lazy_options import Made
from game.rules.asoiaf.orders.legality import Offer, offers
from game.rules.asoiaf.orders.prominence import is_minor

FINISH = "finish"
# A random player who gave these as often as the others would have no army left to fight with.
DESPERATE = (Verb.RETREAT, Verb.SURRENDER)


@frozen
class Delegate:
    """Not an order, but the choice of who is to give the next."""

    unit: PieceId
    issuer: PieceId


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


Answer = Command | Delegate | None


class GiveOrder(Listed[Answer]):
    def __init__(self, view: State, side: Side, delegate: Delegate | None = None) -> None:
        super().__init__(side, WhichOrder(side, army(view, side).orders))
        self.view, self.own, self.delegate = view, side, delegate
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
        return [unit.id for unit in self.view.all(Unit, self.own) if not unit.ordered]

    def offer(self, piece: PieceId | None) -> Sequence[Menu[Answer]]:
        if piece is None:
            return [button(Option(FINISH, None, Text("asoiaf-finish-orders"), passes=True))]
        unit = self.view.pieces.get(piece)
        if not isinstance(unit, Unit) or unit.side is not self.own or not unit.in_play:
            return ()
        if unit.ordered:
            refusal = Text("asoiaf-no-second-order")
            return [Menu("orders", Text("asoiaf-orders"), tuple, piece, refusal=refusal)]
        issue = _Issue(self.view, unit, self.delegate)
        return [*map(issue.menu, offers(issue.shown, unit)), *issue.delegation()]

    def sample(self, random: Random) -> str:
        if not (actors := self.actors()):
            return FINISH
        menus = [menu for menu in self.menus(random.choice(actors)) if menu.refusal is None]
        while True:
            (menu,) = random.choices(menus, [1 if m.id in DESPERATE else 12 for m in menus])
            if menu.options:
                return menu.answer(random.choice(menu.options))


class _Issue:
    """Makes one unit's offers into menus, each with its issuer and its chance."""

    def __init__(self, view: State, unit: Unit, delegate: Delegate | None) -> None:
        self.view, self.unit, self.shown = view, unit, as_shown(view, unit)
        self.chosen = delegate.issuer if delegate and delegate.unit == unit.id else None
        self._by_modifier: dict[int, tuple[PieceId | None, Text | None]] = {}

    def menu(self, offer: Offer) -> Menu[Answer]:
        direct = offer.verb in (Verb.MOVE, Verb.ATTACK) and not offer.id
        one_chance = offer.refusal is None and offer.verb is not Verb.FORMATION
        return Menu(
            offer.id or offer.verb.value,
            offer.label,
            lambda: self._options(offer),
            self.unit.id,
            direct,
            offer.refusal,
            self._terms(Order(offer.verb))[1] if one_chance else None,
            offer.why_not,
            offer.tip,
            is_minor(self.shown, self.unit, offer),
        )

    def delegation(self) -> list[Menu[Answer]]:
        able = issuers(self.view, self.unit)
        current = self._terms(Order(Verb.MOVE))[0]

        def options() -> list[Option[Answer]]:
            return [
                Option(
                    str(leader.id),
                    Delegate(self.unit.id, leader.id),
                    Text("asoiaf-issuer", who=leader.id, chance=self._note(leader.id)),
                )
                for leader in able
            ]

        label = Text("asoiaf-change-issuer", who=current)
        menu = Menu(
            "issuer", label, options, self.unit.id, tip=Text("asoiaf-issuer-tip"), minor=True
        )
        return [menu] if len(able) > 1 else []

    def _options(self, offer: Offer) -> Sequence[Option[Answer]]:
        usual = cache(lambda: self._terms(Order(offer.verb))[0])

        def option(order: Order) -> Option[Answer]:
            issuer = self._terms(order)[0] if order.formation else usual()
            command = Command(self.unit.id, order, issuer)
            target = order.hex if order.target is None else order.target
            facing = None if target is None else order.facing
            label = self._label(offer, order) if target is None else None
            return Option(_id(order), command, label, target, facing, rolls=True)

        return Made(offer.orders(), option)

    def _label(self, offer: Offer, order: Order) -> Text:
        if order.formation:
            name = named("formation", order.formation)
            return Text("asoiaf-formation-option", name=name, chance=self._terms(order)[1])
        if order.facing is not None:
            return facing_text(self.view, order.facing)
        return offer.label

    def _terms(self, order: Order) -> tuple[PieceId | None, Text | None]:
        """The issuer and the chance, which differ only where the order's modifier does."""
        modifier = order_modifier(self.view, self.unit, order)
        if modifier not in self._by_modifier:
            issuer = (
                best_issuer(self.view, self.unit, order) if self.chosen is None else self.chosen
            )
            self._by_modifier[modifier] = issuer, self._note(issuer, order)
        return self._by_modifier[modifier]

    def _note(self, issuer: PieceId | None, order: Order | None = None) -> Text | None:
        if issuer is not None and issuer not in self.shown.pieces:
            return None
        command = Command(self.unit.id, order or Order(Verb.MOVE), issuer)
        return Text("asoiaf-chance", chance=order_pool(self.shown, command).chance())


def _id(order: Order) -> str:
    place = () if order.hex is None else order.hex
    parts = (order.target, *place, order.facing, order.formation or None)
    return ",".join(str(part) for part in parts if part is not None)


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


async def give(battle: Battle, command: Command) -> None:
    await _carry_out(command, battle, await _test(command, battle, None))


def forecast_order(view: State, command: Command) -> Forecast[Grade]:
    tested = forecast(view, None).then(partial(_test, command))
    return tested.then(partial(_carry_out, command))


async def _test(command: Command, battle: Battle, _: None) -> Grade:
    """A4.5. Returns no more of the grade than the order needs, which keeps forecasts short."""
    state, verb = battle.state, command.order.verb
    unit = state.get(Unit, command.unit)
    issuer = unit.side if command.issuer is None else command.issuer
    battle.emit(OrderSpent(unit.side))
    if unit.hidden or (isinstance(issuer, PieceId) and state.pieces[issuer].hidden):
        battle.emit(SecretOrder(unit.side))
    purpose = OrderTest(issuer, unit.id, order_text(state, command.order))
    outcome = await battle.roll(purpose, order_pool(state, command).test())
    battle.emit(Amended(replace(unit, attempts=unit.attempts + 1, ordered=outcome.passed)))
    if outcome.passed:
        battle.emit(OrderSet(unit.id, command.order))
        return outcome if verb is Verb.REGROUP else Grade.ONE
    return outcome if verb is Verb.RETREAT else Grade.FAILED


async def _carry_out(command: Command, battle: Battle, outcome: Grade) -> Grade:
    if outcome.passed:
        await activate(battle, command.unit, outcome.degrees)
    elif outcome is Grade.CRITICAL:
        await rout(battle, command.unit, "A5.12")
    return outcome
