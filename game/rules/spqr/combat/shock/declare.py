"""The attacker sets the pairings (S9.1, S9.2)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from game.engine.decisions import Composed, Menu, Option, button
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.combat.shock.modifiers import likely_clash
from game.rules.spqr.combat.shock.pairings import Attack, completed, is_fit, pairings_of, targets
from game.rules.spqr.model.pieces import Deeds, Leader, Unit
from game.rules.spqr.movement.zones import units, units_within
from game.rules.spqr.orders.command import in_range
from game.rules.spqr.setup.placements import options


@frozen
class Attacks:
    """Who attacks whom. Attacks that share a unit make one pairing."""

    attacks: tuple[Attack, ...] = ()

    def by(self, attacker: PieceId) -> list[PieceId]:
        return [defender for each, defender in self.attacks if each == attacker]


@frozen
class SetPairings(Note):
    rule = "S9.2"


def would_be_attackers(state: State, leader: Leader) -> list[Unit]:
    """The top units that were ordered, or are in the leader's range, and face an enemy."""
    deeds = state.record(Deeds)
    called = units(state, deeds.moved + deeds.fired + deeds.ordered + deeds.recovered)
    if leader.in_play:
        near = units_within(state, leader.pose, leader.range, leader.side)
        enemies = state.presence[leader.side.enemy].keys()
        facing = (u for u in near if not enemies.isdisjoint(u.pose.front))
        called += (u for u in facing if leader.may_command(u) and in_range(state, leader, u.pose))
    called += engaged_in_range(state, leader)
    tops = units(state, sorted({unit.stack[0] for unit in called}))
    willing = (unit for unit in tops if not has_had_its_attack(state, unit))
    return [unit for unit in willing if targets(state, unit) and is_fit(state, unit)]


def engaged_in_range(state: State, leader: Leader) -> list[Unit]:
    """S17.1: these fight on in his phase, whether or not they are his to command."""
    if not (leader.in_play and options(state).engaged):
        return []
    near = units_within(state, leader.pose, leader.range, leader.side)
    return [unit for unit in near if unit.engaged and in_range(state, leader, unit.pose)]


def has_had_its_attack(state: State, top: Unit) -> bool:
    """S27.1: a unit that has attacked in this turn attacks again only by charging."""
    return top.attacked and not any(key in state.record(Deeds).charging for key in top.stack)


class Pairings(Composed[Attacks]):
    confirm = Text("spqr-fight")
    rolls = True

    def __init__(self, state: State, side: Side, attackers: Sequence[Unit]) -> None:
        super().__init__(side, SetPairings())
        self.state = state
        self.faced = {unit.id: [e.id for e in targets(state, unit)] for unit in attackers}
        charging = state.record(Deeds).charging
        self.chargers = [unit.id for unit in attackers if any(u in charging for u in unit.stack)]
        # Those that may not stand down.
        self.obliged = [unit.id for unit in attackers if unit.engaged or unit.id in self.chargers]

    @cached_property
    def default(self) -> Attacks:
        return self.proposal(eager=False)

    def proposal(self, eager: bool) -> Attacks:
        """Each picks the enemy with fewest attackers. Unless `eager`, poor odds stand down."""
        attacks: list[Attack] = []
        for attacker, faced in self.faced.items():
            taken = [defender for _, defender in attacks]
            attack = (attacker, min(faced, key=taken.count))
            if eager or attacker in self.obliged or self._is_promising(attacks, attack):
                attacks.append(attack)
        return self._draft(attacks)

    def _is_promising(self, others: list[Attack], attack: Attack) -> bool:
        together = [other for other in others if other[1] == attack[1]]
        return likely_clash(self.state, pairings_of(self.state, [*together, attack])[0]).score >= 0

    def _draft(self, attacks: Iterable[Attack]) -> Attacks:
        return Attacks(completed(self.state, attacks))

    def as_advice(self, draft: Attacks) -> Text:
        attackers = tuple(dict(draft.attacks))
        return Text("spqr-advised-attacks", units=attackers, count=len(attackers))

    def actors(self) -> Sequence[PieceId]:
        return [key for top in units(self.state, self.faced) for key in top.stack]

    def menus(self, draft: Attacks, piece: PieceId | None = None) -> Sequence[Menu[Attacks]]:
        if piece is None:
            return self._for_everyone(draft)
        if piece not in self.actors():
            return ()
        top = self.state.get(Unit, piece).stack[0]
        others = [attack for attack in draft.attacks if attack[0] != top]

        def against(enemies: Iterable[PieceId], kept: Sequence[Attack]) -> list[Option[Attacks]]:
            return [Option(str(e), self._draft([*kept, (top, e)]), target=e) for e in enemies]

        faced, engaged = self.faced[top], draft.by(top)
        label = Text("spqr-attack")
        menus = [Menu("attack", label, lambda: against(faced, others), piece, direct=True)]
        if engaged and (more := [enemy for enemy in faced if enemy not in engaged]):
            label = Text("spqr-also-attack")
            menus.append(Menu("also", label, lambda: against(more, draft.attacks), piece))
        if engaged:
            rest = Option("stand-down", self._draft(others), Text("spqr-stand-down"))
            refusal = self._no_standing_down(top) if top in self.obliged else None
            menus.append(button(rest, piece, refusal))
        return menus

    def _for_everyone(self, draft: Attacks) -> list[Menu[Attacks]]:
        forced = self._draft(attack for attack in draft.attacks if attack[0] in self.obliged)
        choices = (
            Option("all", self.proposal(eager=True), Text("spqr-all-attack")),
            Option(
                "fewest",
                forced,
                Text(
                    "spqr-all-stand-down" if self.obliged == self.chargers else "spqr-only-obliged"
                ),
            ),
        )
        return [button(option) for option in choices if option.value != draft]

    def _no_standing_down(self, top: PieceId) -> Text:
        return Text("spqr-must-attack" if top in self.chargers else "spqr-must-fight-on", unit=top)

    def objection(self, draft: Attacks) -> Text | None:
        for attacker, defender in draft.attacks:
            if defender not in self.faced.get(attacker, ()):
                return Text("spqr-no-such-attack")
        for attacker in self.obliged:
            if not draft.by(attacker):
                return self._no_standing_down(attacker)
        for attack in completed(self.state, draft.attacks):
            if attack not in draft.attacks:
                return Text("spqr-must-be-attacked", unit=attack[1])
        return None
