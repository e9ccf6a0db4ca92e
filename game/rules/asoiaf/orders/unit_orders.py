"""A4.5. One unit's orders as menus and answers, with who would give each and his chance."""

from __future__ import annotations

import re
from functools import partial

from game.board import Hex
from game.engine.decisions import Menu, Option
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Text
from game.rules.asoiaf.model.labels import facing_text, named, order_text
from game.rules.asoiaf.model.pieces import Order, Unit
from game.rules.asoiaf.model.terms import Verb
from game.rules.asoiaf.movement.hiding import as_shown
from game.rules.asoiaf.orders.command import (
    Command,
    best_issuer,
    issuers,
    order_modifier,
    order_pool,
)
from game.rules.asoiaf.orders.lazy_options import LazyList
from game.rules.asoiaf.orders.legality import Offer, offers
from game.rules.asoiaf.orders.prominence import is_minor

# Their options are named by the goal, as `q,r` and perhaps a facing.
_TRAVELLING = (Verb.MOVE, Verb.SPRINT)
_GOAL = re.compile(r"(-?\d{1,9}),(-?\d{1,9})")


@frozen
class Delegate:
    """Not an order, but the choice of who is to give the next."""

    unit: PieceId
    issuer: PieceId


Answer = Command | Delegate | None


class UnitOrders:
    def __init__(self, view: State, unit: Unit, delegate: Delegate | None) -> None:
        self.view, self.unit, self.shown = view, unit, as_shown(view, unit)
        self.chosen = delegate.issuer if delegate and delegate.unit == unit.id else None
        self._named: dict[str, Offer | None] = {}
        self._issuers: dict[tuple[int, bool], PieceId | None] = {}
        self._chances: dict[tuple[int, bool], Text | None] = {}

    def offers(self) -> list[Offer]:
        found = [each for each in offers(self.shown, self.unit) if not each.rare or each.orders]
        self._named.update((offer.name, offer) for offer in found)
        return found

    def named(self, name: str) -> Offer | None:
        """The offers after it are not worked out."""
        if name not in self._named:
            matching = (offer for offer in offers(self.shown, self.unit) if offer.name == name)
            self._named[name] = next(matching, None)
        return self._named[name]

    def answer(self, offer: Offer, order: Order) -> str:
        return "/".join(filter(None, (str(self.unit.id), offer.name, _id(order))))

    def find(self, name: str, option_id: str) -> Option[Answer] | None:
        if (offer := self.named(name)) is None:
            return None
        goal = _GOAL.match(option_id) if offer.verb in _TRAVELLING else None
        likely = offer.orders_to(Hex(int(goal[1]), int(goal[2]))) if goal else offer.orders
        return next((self._option(offer, o) for o in likely if _id(o) == option_id), None)

    def menu(self, offer: Offer) -> Menu[Answer]:
        direct = offer.verb in (Verb.MOVE, Verb.ATTACK) and not offer.id
        one_chance = offer.refusal is None and offer.verb is not Verb.FORMATION
        return Menu(
            offer.name,
            offer.label,
            lambda: LazyList(offer.orders, partial(self._option, offer)),
            self.unit.id,
            direct,
            offer.refusal,
            self._chance(Order(offer.verb)) if one_chance else None,
            offer.why_not,
            offer.tip,
            is_minor(self.shown, self.unit, offer),
            partial(self._options_to, offer) if offer.id == "march" else None,
        )

    def _options_to(self, offer: Offer, at: Hex) -> list[Option[Answer]]:
        return [self._option(offer, order) for order in offer.orders_to(at)]

    def delegation(self) -> list[Menu[Answer]]:
        able = issuers(self.view, self.unit)
        if len(able) < 2:
            return []

        def options() -> list[Option[Answer]]:
            return [
                Option(
                    str(leader.id),
                    Delegate(self.unit.id, leader.id),
                    Text("asoiaf-issuer", who=leader.id, chance=self._note(leader.id)),
                )
                for leader in able
            ]

        label = Text("asoiaf-change-issuer", who=self._issuer(Order(Verb.MOVE)))
        tip = Text("asoiaf-issuer-tip")
        return [Menu("issuer", label, options, self.unit.id, tip=tip, minor=True)]

    def _option(self, offer: Offer, order: Order) -> Option[Answer]:
        command = Command(self.unit.id, order, self._issuer(order))
        target = order.hex if order.target is None else order.target
        if target is None:
            return Option(_id(order), command, self._label(offer, order), rolls=True)
        label = None if order.partner is None else order_text(self.view, order)
        return Option(_id(order), command, label, target, order.facing, rolls=True)

    def _label(self, offer: Offer, order: Order) -> Text:
        if order.formation:
            name = named("formation", order.formation)
            return Text("asoiaf-formation-option", name=name, chance=self._chance(order))
        if order.facing is not None:
            facing = facing_text(self.view, order.facing)
            return (
                Text("asoiaf-rally-option", facing=facing) if order.verb is Verb.RALLY else facing
            )
        return offer.label

    def _issuer(self, order: Order) -> PieceId | None:
        if self.chosen is not None:
            return self.chosen
        if (test := self._test(order)) not in self._issuers:
            self._issuers[test] = best_issuer(self.view, self.unit, order)
        return self._issuers[test]

    def _chance(self, order: Order) -> Text | None:
        if (test := self._test(order)) not in self._chances:
            self._chances[test] = self._note(self._issuer(order), order)
        return self._chances[test]

    def _test(self, order: Order) -> tuple[int, bool]:
        """Orders that agree in this have the same issuer and the same chance."""
        return order_modifier(self.view, self.unit, order), order.verb is Verb.PINCER

    def _note(self, issuer: PieceId | None, order: Order | None = None) -> Text | None:
        if issuer is not None and issuer not in self.shown.pieces:
            return None
        command = Command(self.unit.id, order or Order(Verb.MOVE), issuer)
        return Text("asoiaf-chance", chance=order_pool(self.shown, command).chance())


def _id(order: Order) -> str:
    place = () if order.hex is None else order.hex
    parts = (order.target, *place, order.facing, order.formation or None, order.partner)
    return ",".join([str(part) for part in parts if part is not None])
