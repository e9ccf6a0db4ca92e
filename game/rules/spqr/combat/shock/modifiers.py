"""The terms of a clash: its column, superiority and modifiers (S10.2-S10.5). Queries only."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import itemgetter

from game.board import Arc
from game.engine.dice import Affects, Modifier, Roll, total_of
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.engine.text import Text
from game.rules.spqr.combat.cohesion import D10
from game.rules.spqr.combat.shock.pairings import Pairing, angle, may_attack
from game.rules.spqr.model.pieces import Leader, Unit
from game.rules.spqr.model.terms import Ammo, Kind
from game.rules.spqr.movement.hexsides import attack_shifts
from game.rules.spqr.movement.terrain import in_thicket, level
from game.rules.spqr.movement.zones import controls, holders, leaders_in, units, units_in
from game.rules.spqr.setup.placements import options
from game.rules.spqr.tables import COLUMNS, tables

Hits = tuple[int, int]

_FORMED_FOOT = (Kind.PH, Kind.HI, Kind.LG, Kind.MI, Kind.BI)


@dataclass(frozen=True, eq=False)
class Clash:
    """A pairing once each side has picked its lead, and the attacker the unit giving the angle."""

    state: State
    pairing: Pairing
    lead: Unit
    angler: Unit
    defender: Unit

    @cached_property
    def attackers(self) -> list[Unit]:
        return units(self.state, self.pairing.attackers)

    @cached_property
    def defenders(self) -> list[Unit]:
        return units(self.state, self.pairing.defenders)

    @cached_property
    def arc(self) -> Arc:
        return angle(self.angler, self.defender)

    @cached_property
    def base_column(self) -> int:
        return tables(self.state).column(self.lead.kind, self.defender.kind, self.arc)

    @cached_property
    def position_denied(self) -> Text | None:
        """Why an attack on the flank or rear is not superior for that alone (S10.3)."""
        for enemy in holders(self.state, self.angler.pose, self.angler.side):
            if any(at in self.angler.pose.flank + self.angler.pose.rear for at in enemy.pose.hexes):
                return Text("spqr-outflanked-itself", enemy=enemy.id)
        if self.defender.kind is Kind.SK and self.arc is Arc.FLANK:
            return Text("spqr-skirmishers-have-no-flank")
        mounted = any(not unit.foot for unit in (self.lead, self.angler))
        return (
            Text("spqr-elephants-unflanked") if self.defender.kind is Kind.EL and mounted else None
        )

    @cached_property
    def by_position(self) -> bool:
        return self.arc is not Arc.FRONT and self.position_denied is None

    @cached_property
    def superior(self) -> Unit | None:
        """The unit that gives its side superiority (S10.3)."""
        if self.by_position:
            return self.angler
        if self.defender.column:
            return self.lead
        entry = tables(self.state).weapon_superiority(self.lead.kind, self.defender.kind)
        disarmed = self.defender.missile is not None and self.defender.ammo is Ammo.NONE
        if entry == "DS" or (entry == "DM" and not (disarmed or self._mail_turns_pila)):
            return self.defender
        return self.lead if entry == "AS" else None

    @cached_property
    def column_steps(self) -> tuple[Modifier, ...]:
        """The first column and every shift, the clamps included, so that they add up."""
        opening = Text(
            "spqr-base-column", attacker=self.lead.kind, defender=self.defender.kind, arc=self.arc
        )
        steps = [Modifier(opening, self.base_column, "S10.2", Affects.BASE), *self._size_shift()]
        if not options(self.state).clamp_once:
            steps += _clamp(steps, "S10.4")
        steps += (*self._shifts(), *self._hexside_shift())
        return (*steps, *_clamp(steps, "S10.5"))

    @cached_property
    def column(self) -> int:
        return total_of(self.column_steps, Affects.BASE, Affects.COLUMN)

    @property
    def roll(self) -> Roll[Hits]:
        """Gives the table's cell. It refers to this clash, so to keep it would make a cycle."""
        rows = tables(self.state).crt.rows
        roll = D10.modified(*self.column_steps, *self._charisma(), *self.effects)
        cells = roll.map(lambda die: rows[max(0, min(die, 9))][self.column - 1])
        return cells.valued(self._margin)

    @cached_property
    def effects(self) -> tuple[Modifier, ...]:
        """What `hits` does to the cell, in words."""
        found = []
        if self.arc is not Arc.FRONT and self.position_denied is not None:
            found.append(Modifier(self.position_denied, 0, "S10.3", Affects.NOTHING))
        if self.superior is not None:
            why, rule = self._why_superior(self.superior)
            found.append(Modifier(why, max(self._multipliers), rule, Affects.MULTIPLIER))
        elif self._mail_turns_pila:
            found.append(Modifier(Text("spqr-mail-turns-pila"), 0, "S24.3", Affects.NOTHING))
        if self._against_skirmishers:
            found.append(Modifier(Text("spqr-only-skirmishers"), 0, "S10.5", Affects.NOTHING))
        if self._light_horse_on_foot:
            found.append(Modifier(Text("spqr-light-horse-on-foot"), 0, "S10.5", Affects.NOTHING))
        if self.pairing.lanes:
            found.append(Modifier(Text("spqr-down-the-lanes"), 0, "S22.2", Affects.NOTHING))
        return tuple(found)

    def _why_superior(self, superior: Unit) -> tuple[Text, str]:
        if self.by_position and self.defender.deep:
            return Text("spqr-depth-outflanked", arc=self.arc), "S19.2"
        if self.by_position:
            return Text("spqr-position-superior", arc=self.arc), "S10.3"
        if self.defender.column:
            return Text("spqr-against-column"), "S18.1"
        attacking = superior.side is self.lead.side
        return Text("spqr-attack-superior" if attacking else "spqr-defence-superior"), "S10.3"

    def hits(self, cell: Hits) -> Hits:
        """The hits on the attackers and on the defenders (S10.5)."""
        attacker, defender = cell[0] * self._multipliers[0], cell[1] * self._multipliers[1]
        if self._against_skirmishers:
            attacker = min(attacker // 2, 1)
        if self.pairing.lanes:
            return max(0, attacker - tables(self.state).elephants.lanes_hits_spared), defender // 2
        return attacker, defender // 2 if self._light_horse_on_foot else defender

    @cached_property
    def score(self) -> Fraction:
        """The mean of defender hits less attacker hits (S10.2)."""
        return self.roll.mean(self._margin)

    def _margin(self, cell: Hits) -> int:
        attacker, defender = self.hits(cell)
        return defender - attacker

    @cached_property
    def _multipliers(self) -> Hits:
        table = tables(self.state).shock
        if self.superior is None:
            return 1, 1
        if self.defender.deep and self.by_position:
            return 1, tables(self.state).double_depth.flank_multiplier
        if self.superior.side is self.lead.side:
            return 1, table.as_multiplier
        return table.ds_multiplier, 1

    @property
    def _mail_turns_pila(self) -> bool:
        return self.lead.cataphract and self.defender.kind is Kind.LG

    @cached_property
    def _against_skirmishers(self) -> bool:
        return all(unit.kind is Kind.SK for unit in self.defenders)

    @cached_property
    def _light_horse_on_foot(self) -> bool:
        formed = self.defender.kind in _FORMED_FOOT and not self.defender.routed
        return self.lead.kind is Kind.LC and formed

    def _size_shift(self) -> Iterator[Modifier]:
        """S10.4: the odds of size shift the column toward the larger side."""
        kinds = [unit.kind for unit in self.attackers + self.defenders]
        if Kind.SK in kinds or 0 < kinds.count(Kind.EL) < len(kinds):
            yield Modifier(Text("spqr-size-ignored"), 0, "S10.4", Affects.NOTHING)
            return
        if 0 < kinds.count(Kind.CH) < len(kinds):
            yield Modifier(Text("spqr-size-ignored-chariots"), 0, "S24.1", Affects.NOTHING)
            return
        ours, theirs = (sum(u.size for u in side) for side in (self.attackers, self.defenders))
        larger, smaller = max(ours, theirs), min(ours, theirs)
        round_up = self.pairing.moved == (ours > theirs)
        ratio = -(-larger // smaller) if round_up else larger // smaller
        shift = ratio - (ratio == 1 or options(self.state).size_shift == "published")
        why = Text("spqr-size", ours=ours, theirs=theirs, moved=self.pairing.moved)
        yield Modifier(why, shift if ours > theirs else -shift, "S10.4", Affects.COLUMN)

    def _shifts(self) -> Iterator[Modifier]:
        state, table = self.state, tables(self.state).shock
        ours = [level(state, unit.pose) for unit in self.attackers]
        theirs = [level(state, unit.pose) for unit in self.defenders]
        covered = all(in_thicket(state, unit.pose) for unit in self.defenders)
        per_flank = table.phalanx_support_per_flank
        if self.lead.kind is Kind.HI:
            per_flank = table.phalanx_support_per_flank_vs_hi
        cases = (
            ("in-cover", covered * table.all_defenders_in_woods_or_marsh),
            ("all-higher", (min(theirs) > max(ours)) * table.all_defenders_higher),
            ("some-higher", (min(theirs) <= max(ours) < max(theirs)) * table.some_defenders_higher),
            ("all-lower", (max(theirs) < min(ours)) * table.all_defenders_lower),
            ("attacker-depleted", _depleted(self.attackers) * table.any_attacker_depleted),
            ("defender-depleted", _depleted(self.defenders) * table.any_defender_depleted),
            ("phalanx-support", self._supported_flanks() * per_flank),
        )
        for why, shift in cases:
            if shift:
                yield Modifier(Text(f"spqr-shift-{why}"), shift, "S10.5", Affects.COLUMN)

    def _hexside_shift(self) -> Iterator[Modifier]:
        """S26.2: the mildest of the sides that the attackers cross."""
        if not self.state.board.hexsides:
            return
        pairs = ((a.pose, d.pose) for a in self.attackers for d in self.defenders)
        sides = (each for pair in pairs for each in attack_shifts(self.state, *pair).items())
        side, shift = max(sides, key=itemgetter(1), default=(None, 0))
        if shift:
            yield Modifier(Text("spqr-shift-hexside", side=side), shift, "S26.2", Affects.COLUMN)

    def _supported_flanks(self) -> int:
        state, phalanx = self.state, self.defender
        if phalanx.kind is not Kind.PH or self.arc is not Arc.FRONT or not self.pairing.chargers:
            return 0
        if any(unit.kind is Kind.PH for unit in self.attackers):
            return 0
        return sum(
            any(
                friend.kind is Kind.PH
                and friend.standing
                and friend.id != phalanx.id
                and (at in friend.pose.hexes or controls(state, friend, at))
                for friend in units_in(state, at.within(1), phalanx.side)
            )
            for at in phalanx.pose.flank
        )

    def _charisma(self) -> Iterator[Modifier]:
        yield from self._inspiration(self.lead.side, self.attackers, 1)
        yield from self._inspiration(self.defender.side, self.defenders, -1)

    def _inspiration(self, side: Side, led: list[Unit], sign: int) -> Iterator[Modifier]:
        state = self.state
        fallen = [state.get(Leader, key) for key in self.pairing.fallen]
        dead = [leader for leader in fallen if leader.side is side]
        living = leaders_in(state, (at for unit in led for at in unit.pose.hexes), side)
        best = max(dead or living, key=lambda leader: leader.charisma, default=None)
        if best is not None and dead:
            loss = best.charisma + tables(state).shock.killed_leader_extra
            yield Modifier(Text("spqr-leader-fell", leader=best.id), -sign * loss, "S10.5")
        elif best is not None and best.charisma:
            yield Modifier(Text("spqr-charisma", leader=best.id), sign * best.charisma, "S10.5")


def _condition(unit: Unit) -> tuple[int, int]:
    """Like units are still a real choice of lead if these differ, for the odd hit (S10.6)."""
    return unit.tq, unit.hits


def _depleted(side: list[Unit]) -> bool:
    return any(unit.depleted for unit in side)


def _clamp(steps: list[Modifier], rule: str) -> list[Modifier]:
    column = total_of(steps, Affects.BASE, Affects.COLUMN)
    excess = max(1, min(column, COLUMNS)) - column
    return [Modifier(Text("spqr-table-ends"), excess, rule, Affects.COLUMN)] if excess else []


def approaches(state: State, pairing: Pairing, defender: PieceId) -> list[Clash]:
    """The attacker's distinct choices of lead and angle against one lead, the best first."""
    target, attackers = state.get(Unit, defender), units(state, pairing.attackers)
    anglers = [unit for unit in attackers if may_attack(state, unit, target)]
    leads = [(unit, unit) for unit in anglers]
    if not options(state).single_lead:
        leads += [(lead, angler) for lead in attackers for angler in anglers if lead is not angler]
    distinct: dict[object, Clash] = {}
    for lead, angler in leads:
        clash = Clash(state, pairing, lead, angler, target)
        if clash.base_column:
            terms = (lead.kind, clash.arc, clash.by_position)
            distinct.setdefault((terms, _condition(lead), _condition(angler)), clash)
    found = list(distinct.values())
    return sorted(found, key=lambda clash: -clash.score) if len(found) > 1 else found


def defences(state: State, pairing: Pairing) -> list[list[Clash]]:
    """The defender's distinct choices of lead, the best first, each with the attacker's replies."""
    distinct: dict[object, list[Clash]] = {}
    for defender in pairing.defenders:
        if replies := approaches(state, pairing, defender):
            terms = tuple((c.defender.kind, c.base_column, c.score) for c in replies)
            distinct.setdefault((terms, _condition(replies[0].defender)), replies)
    return sorted(distinct.values(), key=lambda replies: replies[0].score)


def likely_clash(state: State, pairing: Pairing) -> Clash:
    """The clash if both sides choose as well as they can."""
    return defences(state, pairing)[0][0]
