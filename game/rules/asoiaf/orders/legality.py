"""A5. The orders that a unit may be given, and why it may not be given the others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain

from game.board import Hex, Terrain
from game.engine.state import State
from game.engine.text import Text, term
from game.rules.asoiaf.combat.attacks import (
    blow_at,
    can_shoot,
    can_strike,
    charges_at,
    why_no_attacks,
    why_no_shot,
    why_no_strike,
)
from game.rules.asoiaf.combat.siege import in_place, open_prizes
from game.rules.asoiaf.model.pieces import Order, Unit, enemies_of, unit_at
from game.rules.asoiaf.model.ratings import formation_of, is_emplaced, move_m, shot_range
from game.rules.asoiaf.model.records import under_truce
from game.rules.asoiaf.model.terms import ADVANCED, Morale, Verb
from game.rules.asoiaf.movement.hexsides import toll
from game.rules.asoiaf.movement.paths import Walker, charge_reach, goals, marching
from game.rules.asoiaf.movement.terrain import (
    can_stand,
    engaged,
    facing_the_enemy,
    facings_from,
    hexes_of,
    on_wall,
    sees,
    wall_between,
    zones,
)
from game.rules.asoiaf.orders.advanced.legality import advanced_orders
from game.rules.asoiaf.orders.lazy_options import Journeys
from game.rules.asoiaf.setup.placements import options
from game.rules.asoiaf.tables import tables

# The facings in which a walk may end. The first, None, is toward the nearest enemy.
ENDINGS = (None, *range(6))
ACCEPTED = {
    Morale.STEADY: frozenset(Verb) - {Verb.REORGANISE, Verb.RALLY},
    Morale.DISORGANISED: frozenset(
        {
            Verb.MOVE,
            Verb.ATTACK,
            Verb.DEFEND,
            Verb.WITHDRAW,
            Verb.RETREAT,
            Verb.REORGANISE,
            Verb.SURRENDER,
        }
    ),
    Morale.ROUTED: frozenset({Verb.RALLY, Verb.SURRENDER}),
}


@dataclass
class Offer:
    """One kind of order for one unit. Most are named by their verb; `id` names the others."""

    verb: Verb
    make_orders: Callable[[], Sequence[Order]]
    refusal: Text | None = None
    why_not: Callable[[Hex], Text | None] | None = None
    id: str = ""
    # It has no button, not even a refused one, while it has no orders.
    rare: bool = False

    @property
    def name(self) -> str:
        return self.id or self.verb.value

    @cached_property
    def orders(self) -> Sequence[Order]:
        return () if self.refusal is not None else self.make_orders()

    def orders_to(self, at: Hex | None) -> Sequence[Order]:
        """Those whose goal is a hex, or with None those that have no goal."""
        if isinstance(self.orders, Journeys):
            return [] if at is None else self.orders.to(at)
        return [order for order in self.orders if order.hex == at]

    @property
    def label(self) -> Text:
        return Text(f"asoiaf-order-{self.id}") if self.id else term(self.verb)

    @property
    def tip(self) -> Text:
        if self.id:
            return Text(f"asoiaf-order-{self.id}-tip")
        return Text("asoiaf-order-help", verb=self.verb)


def offers(view: State, unit: Unit) -> Iterator[Offer]:
    """Those that this unit could never use, or not in its present state, are left out."""
    builder = _OfferBuilder(view, unit)
    every = chain(
        builder.recovery(),
        builder.moves(),
        builder.attacks(),
        builder.stands(),
        builder.tasks(),
        builder.exits(),
        builder.advanced(),
    )
    return (offer for offer in every if offer.verb in ACCEPTED[unit.morale])


def withdrawals(view: State, unit: Unit) -> list[Hex]:
    """A5.11. The hexes beside it that are outside enemy zones of control."""
    steps = marching(view, unit).steps(unit.hex)
    return [to for to, _ in steps if to not in zones(view, unit.side.enemy)]


class _OfferBuilder:
    def __init__(self, view: State, unit: Unit) -> None:
        self.view, self.unit = view, unit
        self.enemies = enemies_of(view, unit)
        self.engaged = engaged(view, unit)
        self.formation = formation_of(view, unit)
        self.rooted = None if self.formation.moves else Text("asoiaf-no-formation-moves")
        self.posted = self.rooted or (
            Text("asoiaf-no-emplaced") if is_emplaced(view, unit) else None
        )
        self.pinned = Text("asoiaf-no-engaged") if self.engaged else self.posted
        self.slow = None if self.formation.runs else Text("asoiaf-no-formation-runs")
        if not tables(view).kind[unit.kind].runs:
            self.slow = Text("asoiaf-no-kind-runs")
        self.peaceful = why_no_attacks(view, unit)

    def recovery(self) -> Iterator[Offer]:
        unit = self.unit
        facings = facings_from(facing_the_enemy(self.view, unit))
        yield Offer(Verb.RALLY, lambda: [Order(Verb.RALLY, facing=each) for each in facings])
        yield _plain(Verb.REORGANISE)
        if unit.health < unit.full_health:
            yield _plain(Verb.REGROUP, Text("asoiaf-no-engaged") if self.engaged else None)

    def moves(self) -> Iterator[Offer]:
        view, unit = self.view, self.unit
        walker = marching(view, unit)

        def this_round() -> list[Order]:
            near = self._vacant(walker.reach(move_m(view, unit)))
            turns = [Order(Verb.MOVE, None, unit.hex, f) for f in facings_from(unit.pose.facing)]
            return [*Journeys(Verb.MOVE, near, ENDINGS), *turns[1:]]

        def marches() -> Sequence[Order]:
            return Journeys(Verb.MOVE, goals(view, unit), ENDINGS)

        def sprints() -> Sequence[Order]:
            free = [at for at in goals(view, unit) if at not in walker.halting]
            return Journeys(Verb.SPRINT, free, [None])

        yield Offer(Verb.MOVE, this_round, self.pinned, self._why_no_walk)
        yield Offer(Verb.MOVE, marches, self.pinned, self._barred, "march")
        yield Offer(Verb.SPRINT, sprints, self.pinned, self._why_no_sprint)

    def attacks(self) -> Iterator[Offer]:
        view, unit = self.view, self.unit
        yield self._attack(melee_only=False)
        yield self._charge()
        if shot_range(view, unit):
            yield self._attack(melee_only=True)
            marks = [enemy for enemy in self.enemies if can_shoot(view, unit, enemy)]
            refusal = self.peaceful or (None if marks else Text("asoiaf-no-shot"))
            why = self._of_enemy(lambda enemy: why_no_shot(view, unit, enemy))
            yield _against(Verb.SUPPRESS, marks, refusal, why)
        if beside := [enemy for enemy in self.enemies if enemy.hex.distance(unit.hex) == 1]:
            ahead = [e for e in beside if e.hex in unit.pose.front or not self.engaged]
            ahead = [enemy for enemy in ahead if can_strike(view, unit, enemy)]
            refusal = self.peaceful or self.posted or (None if ahead else Text("asoiaf-no-front"))
            yield _against(Verb.FORCE_BACK, ahead, refusal, self._of_enemy(self._why_no_push))

    def stands(self) -> Iterator[Offer]:
        unit = self.unit
        unarmed = None if self.formation.attacks else Text("asoiaf-no-formation-attacks")
        if unit.hidden:
            yield _plain(Verb.AMBUSH, unarmed)
        yield _plain(Verb.READY, unarmed)
        yield _plain(Verb.DEFEND)
        if not unit.mounted:
            yield _plain(Verb.SET_FOR_CHARGE, unarmed)
        turns = facings_from(facing_the_enemy(self.view, unit))
        yield Offer(
            Verb.FACE, lambda: [Order(Verb.FACE, facing=f) for f in turns if f != unit.pose.facing]
        )
        others = [
            Order(Verb.FORMATION, formation=name)
            for name, formation in tables(self.view).formation.items()
            if name != unit.formation and (formation.who == "any" or not unit.mounted)
        ]
        if others:
            yield Offer(Verb.FORMATION, lambda: others)

    def tasks(self) -> Iterator[Offer]:
        view, unit = self.view, self.unit
        truce = Text("asoiaf-no-truce") if under_truce(view, unit.side) else None
        if not unit.mounted:
            if not on_wall(view, unit.hex):
                walls = hexes_of(view.board, Terrain.WALL)
                yield from self._task(Verb.SCALE, walls, truce or self.posted)
            yield from self._task(Verb.BATTER, hexes_of(view.board, Terrain.GATE), truce)
        yield from self._task(Verb.SEIZE, [prize.hex for prize in open_prizes(view)], None)

    def exits(self) -> Iterator[Offer]:
        hexes = self._vacant(withdrawals(self.view, self.unit))
        steps = [Order(Verb.WITHDRAW, hex=at) for at in hexes]
        refusal = self.posted or (None if steps else Text("asoiaf-no-way-back"))
        yield Offer(Verb.WITHDRAW, lambda: steps, refusal, self._why_no_withdrawal)
        yield _plain(Verb.RETREAT, self.rooted)
        yield _plain(Verb.SURRENDER)

    def advanced(self) -> Iterator[Offer]:
        view, unit = self.view, self.unit
        if any(enemy.engine for enemy in self.enemies):
            yield replace(self._attack(melee_only=False, at_engine=True), rare=True)
        for verb in ADVANCED if options(view).advanced_orders else ():
            why = partial(_needs, verb)
            yield Offer(verb, partial(advanced_orders, view, unit, verb), why_not=why, rare=True)

    def _attack(self, melee_only: bool, at_engine: bool = False) -> Offer:
        view, unit = self.view, self.unit
        targets = [enemy for enemy in self.enemies if enemy.engine or not at_engine]
        if self.pinned is not None:
            targets = [enemy for enemy in targets if blow_at(view, unit, enemy, melee_only)]

        def why(enemy: Unit) -> Text | None:
            if at_engine and not enemy.engine:
                return Text("asoiaf-no-engine")
            if enemy.hex.distance(unit.hex) == 1:
                return why_no_strike(view, unit, enemy)
            return self.peaceful or self.pinned

        return Offer(
            Verb.ATTACK,
            lambda: [
                Order(Verb.ATTACK, enemy.id, melee_only=melee_only, at_engine=at_engine)
                for enemy in targets
            ],
            self.peaceful or (None if targets else Text("asoiaf-no-target")),
            self._of_enemy(why),
            "melee" if melee_only else "engine" if at_engine else "",
        )

    def _charge(self) -> Offer:
        view, unit = self.view, self.unit
        furthest = charge_reach(view, unit)
        orders = [
            Order(Verb.CHARGE, enemy.id, facing=run.pose.facing)
            for enemy in self.enemies
            if enemy.hex.distance(unit.hex) <= furthest
            for run in charges_at(view, unit, enemy)
        ]

        def why(enemy: Unit) -> Text:
            if enemy.hex.distance(unit.hex) == 1:
                return Text("asoiaf-no-run-up")
            return Text("asoiaf-no-run" if sees(view, unit.hex, enemy.hex) else "asoiaf-no-sight")

        refusal = self.peaceful or self.pinned or self.slow
        refusal = refusal or (None if orders else Text("asoiaf-no-charge"))
        return Offer(Verb.CHARGE, lambda: orders, refusal, self._of_enemy(why))

    def _task(self, verb: Verb, hexes: Sequence[Hex], refusal: Text | None) -> Iterator[Offer]:
        """An engaged unit may still scale a wall that it adjoins (A3.4), or work where it is."""
        orders = [Order(verb, hex=at) for at in hexes]
        if self.pinned is not None:
            orders = [order for order in orders if in_place(self.view, self.unit.hex, order)]
        if hexes:
            yield Offer(verb, lambda: orders, refusal or (None if orders else self.pinned))

    def _vacant(self, hexes: Iterable[Hex]) -> list[Hex]:
        return [at for at in hexes if unit_at(self.view, at) is None]

    def _of_enemy(self, why: Callable[[Unit], Text | None]) -> Callable[[Hex], Text | None]:
        def why_not(at: Hex) -> Text | None:
            other = unit_at(self.view, at)
            return None if other is None or other.side is self.unit.side else why(other)

        return why_not

    def _barred(self, at: Hex) -> Text | None:
        if (other := unit_at(self.view, at)) is not None:
            return Text("asoiaf-no-room") if other.side is self.unit.side else None
        if at in self.view.board and not can_stand(self.view, at, self.unit.mounted):
            return Text("asoiaf-no-ground", terrain=self.view.board.terrain(at))
        return self.pinned or Text("asoiaf-no-way")

    def _why_no_walk(self, at: Hex) -> Text | None:
        reason = self._barred(at)
        if reason != Text("asoiaf-no-way"):
            return reason
        if at.distance(self.unit.hex) == 1 and wall_between(self.view, self.unit.hex, at):
            return Text("asoiaf-no-step-wall")
        crossing = self.view.board.crossing(self.unit.hex, at)
        if crossing is not None and toll(self.view, crossing, self.unit.mounted) is None:
            return Text("asoiaf-no-step-side", side=crossing.kind)
        metres = move_m(self.view, self.unit)
        if at in Walker(self.view, self.unit).reach(metres):
            return Text("asoiaf-no-clear-way")
        return Text("asoiaf-no-reach", metres=metres)

    def _why_no_sprint(self, at: Hex) -> Text | None:
        reason = self._barred(at)
        if reason == Text("asoiaf-no-way") and at in zones(self.view, self.unit.side.enemy):
            return Text("asoiaf-no-sprint-zone")
        return reason

    def _why_no_push(self, enemy: Unit) -> Text:
        return why_no_strike(self.view, self.unit, enemy) or Text("asoiaf-no-push-flank")

    def _why_no_withdrawal(self, at: Hex) -> Text:
        return Text("asoiaf-no-withdrawal")


def _needs(verb: Verb, at: Hex) -> Text:
    return Text("asoiaf-no-advanced", verb=verb)


def _plain(verb: Verb, refusal: Text | None = None) -> Offer:
    return Offer(verb, lambda: [Order(verb)], refusal)


def _against(
    verb: Verb,
    targets: Sequence[Unit],
    refusal: Text | None,
    why_not: Callable[[Hex], Text | None],
) -> Offer:
    return Offer(verb, lambda: [Order(verb, target.id) for target in targets], refusal, why_not)
