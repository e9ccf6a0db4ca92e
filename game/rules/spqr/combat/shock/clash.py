"""The stages of one fight, from the first checks to the brink (S9.3-S11.2).

No piece moves here. Play and the forecast run these same stages.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.board import Arc
from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.dice import Affects, Modifier
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.spqr.characters.leaders import risk_casualty
from game.rules.spqr.combat.cohesion import D10, Check, give_way, passes, take_excess
from game.rules.spqr.combat.shock.modifiers import Clash, defences
from game.rules.spqr.combat.shock.pairings import Pairing, angle
from game.rules.spqr.model.events import HitsShed
from game.rules.spqr.model.pieces import Ids, Unit
from game.rules.spqr.model.terms import Ammo, Kind, Missile
from game.rules.spqr.movement.hexsides import crossing_hits
from game.rules.spqr.movement.terrain import group, is_open, stride_cost
from game.rules.spqr.movement.zones import faces, in_enemy_zone, leaders_in, units
from game.rules.spqr.tables import tables

ATTACKING_PHALANX_PENALTY = 3


@frozen
class ChargeCheck(Check):
    rule = "S9.3"


@frozen
class PhalanxStands(Check):
    rule = "S9.4"


@frozen
class BrinkCheck(Check):
    rule = "S11.2"


@frozen
class HeldOn(HitsShed):
    quiet = False
    rule = "S9.4"


@frozen
class ChooseDefence(Note):
    rule = "S10.2"
    defenders: Ids


@frozen
class ChooseApproach(Note):
    rule = "S10.2"
    defender: PieceId


@frozen
class ClashRoll(Note):
    rule = "S10.5"
    attackers: Ids
    defenders: Ids
    column: int


@frozen
class ChooseVictim(Note):
    rule = "S10.6"


@frozen
class Clashed(Event):
    rule = "S10.6"
    mark = Mark.COMBAT
    attackers: Ids
    defenders: Ids
    taken: int
    given: int
    # The hits on each attacker and then on each defender.
    shares: tuple[int, ...]

    def apply(self, state: State) -> Iterator[Part]:
        fighters = units(state, self.attackers + self.defenders)
        for unit, hits in zip(fighters, self.shares, strict=True):
            # Javelins do not outlast a clash (S8.4).
            ammo = Ammo.NONE if unit.foot and unit.missile is Missile.JAVELIN else unit.ammo
            yield replace(unit, hits=unit.hits + hits, ammo=ammo)


def checks_due(state: State, pairing: Pairing) -> list[tuple[PieceId, tuple[Modifier, ...]]]:
    """Who must check before the clash, and with what modifiers (S9.3)."""
    chargers, defenders = units(state, pairing.chargers), units(state, pairing.defenders)
    if not chargers:
        return []
    due: list[tuple[PieceId, tuple[Modifier, ...]]] = []
    if not all(unit.kind is Kind.SK or unit.routed for unit in defenders):
        due += [(unit.id, tuple(_spear_wall(state, unit, defenders))) for unit in chargers]
    opened = Modifier(Text("spqr-opening-lanes"), tables(state).elephants.lanes_check, "S22.2")
    for unit in defenders:
        pricked = all(c.kind is Kind.LI and angle(c, unit) is Arc.FRONT for c in chargers)
        if not (pricked and unit.standing and unit.kind in (Kind.PH, Kind.HI, Kind.LG)):
            due.append((unit.id, (*[opened] * pairing.lanes, *_depth(state, unit, chargers))))
    return [each for each in due if _checks_first(state.get(Unit, each[0]), chargers)]


def _depth(state: State, defender: Unit, chargers: list[Unit]) -> Iterator[Modifier]:
    table = tables(state).double_depth
    if defender.deep:
        yield Modifier(Text("spqr-in-depth"), table.check_defending, "S19.2")
    if any(unit.deep for unit in chargers):
        yield Modifier(Text("spqr-against-depth"), table.check_attacked, "S19.2")


def _checks_first(unit: Unit, chargers: list[Unit]) -> bool:
    """S19.2: of a double phalanx, the half that meets the charge."""
    if not unit.deep:
        return True
    enemies = [charger for charger in chargers if charger.side is not unit.side]
    return unit.beneath == (bool(enemies) and all(angle(c, unit) is Arc.REAR for c in enemies))


def _spear_wall(state: State, charger: Unit, defenders: list[Unit]) -> Iterator[Modifier]:
    walls = (unit for unit in defenders if unit.kind in (Kind.PH, Kind.HI) and faces(charger, unit))
    if charger.kind is Kind.EL and any(angle(charger, unit) is Arc.FRONT for unit in walls):
        penalty = tables(state).shock.preshock_el_against_ph_hi_front
        yield Modifier(Text("spqr-spear-wall"), penalty, "S9.3")


async def check_before_clash(battle: Battle, pairing: Pairing) -> None:
    for unit, modifiers in checks_due(battle.state, pairing):
        await check_one(battle, unit, modifiers)


async def check_one(battle: Battle, unit: PieceId, modifiers: Sequence[Modifier]) -> None:
    before = battle.state.get(Unit, unit)
    await take_excess(battle, ChargeCheck(unit), *modifiers)
    if before.deep and before.partner and battle.state.get(Unit, unit).hits > before.hits:
        await take_excess(battle, ChargeCheck(before.partner), *modifiers)


async def hold_on(battle: Battle, pairing: Pairing, phalanx_may_stand: bool = True) -> None:
    """If both sides break only the worse routs, and a phalanx may stand even so (S9.4)."""
    state = battle.state
    attackers, defenders = units(state, pairing.attackers), units(state, pairing.defenders)
    if all(unit.broken for unit in attackers + defenders):
        ours = max(u.hits - u.tq + _advance_hits(state, u, defenders) for u in attackers)
        theirs = max(unit.hits - unit.tq for unit in defenders)
        for unit in defenders if ours > theirs else attackers:
            _steady(battle, unit)
    for key in pairing.everyone:
        unit, attacking = battle.state.get(Unit, key), key in pairing.attackers
        if unit.kind is Kind.PH and unit.broken and unit.standing:
            modifiers = [Modifier(Text("spqr-hits-over"), unit.hits - unit.tq, "S9.4")]
            if attacking:
                modifiers.append(
                    Modifier(Text("spqr-attacking"), ATTACKING_PHALANX_PENALTY, "S9.4")
                )
            roll = D10.modified(*modifiers).at_most(unit.tq)
            if (phalanx_may_stand or attacking) and await battle.roll(PhalanxStands(key), roll):
                _steady(battle, unit)


def _steady(battle: Battle, unit: Unit) -> None:
    if unit.standing:
        battle.emit(HeldOn(unit.id, unit.hits - unit.tq + 1))


def _advance_hits(state: State, attacker: Unit, defenders: list[Unit]) -> int:
    payer, pose = group(state, attacker), attacker.pose
    held = [at for unit in defenders for at in unit.pose.hexes]
    costs = (
        stride_cost(state, payer, pose, step).hits + crossing_hits(state, attacker.kind, pose, step)
        for step in pose.ahead
        if any(at in held for at in step.hexes)
        and all(is_open(state, at, payer) for at in step.hexes)
    )
    return min(costs, default=0)


async def risk_leaders(battle: Battle, pairing: Pairing) -> Pairing:
    """S9.6: each leader in the fight rolls to see whether he is struck."""
    hexes = [at for unit in units(battle.state, pairing.everyone) for at in unit.pose.hexes]
    attacking = battle.state.pieces[pairing.attackers[0]].side
    sides = (leaders_in(battle.state, hexes, side) for side in (attacking, attacking.enemy))
    present = [leader.id for side in sides for leader in side]
    for leader in present:
        await risk_casualty(battle, leader)
    fallen = tuple(key for key in present if not battle.state.pieces[key].in_play)
    return replace(pairing, fallen=fallen) if fallen else pairing


async def choose_leads(battle: Battle, pairing: Pairing) -> Clash:
    """The defender picks his lead, and then the attacker his lead and angle (S10.2)."""
    side, habit = battle.state.pieces[pairing.attackers[0]].side, Text("spqr-habit-lead")
    leads = [
        Option(str(lead), replies, Text("spqr-lead-with", unit=lead), lead)
        for replies in defences(battle.state, pairing)
        for lead in [replies[0].defender.id]
    ]
    replies = await battle.choose(side.enemy, ChooseDefence(pairing.defenders), leads, habit=habit)
    options = [
        Option(f"{clash.lead.id}-{clash.angler.id}", clash, _approach(clash), rolls=True)
        for clash in replies
    ]
    return await battle.choose(side, ChooseApproach(replies[0].defender.id), options, habit=habit)


def _approach(clash: Clash) -> Text:
    lead, angler = clash.lead.id, clash.angler.id
    other = None if angler == lead else angler
    return Text("spqr-approach", unit=lead, arc=clash.arc, angler=other, column=clash.column)


async def strike(battle: Battle, clash: Clash) -> None:
    """Roll, read the table and share out the hits (S10.5, S10.6)."""
    attackers, defenders = clash.pairing.attackers, clash.pairing.defenders
    cell = await battle.roll(ClashRoll(attackers, defenders, clash.column), clash.roll)
    taken, given = clash.hits(cell)
    # The odd hit on a double phalanx goes on top (S19.2).
    first = tuple(u.stack[0] for u in (clash.lead, clash.defender) if u.deep)
    first += () if clash.superior is None else (clash.superior.id,)
    shares = [
        *await share(battle, attackers, taken, (*first, clash.lead.id)),
        *await share(battle, defenders, given, (*first, clash.defender.id)),
    ]
    event = Clashed(attackers, defenders, taken, given, tuple(shares))
    battle.emit(event, modifiers=_working(clash, cell))


def _working(clash: Clash, cell: tuple[int, int]) -> Iterator[Modifier]:
    yield from (step for step in clash.roll.modifiers if step not in clash.effects)
    reading = Text("spqr-cell", column=clash.column, attacker=cell[0], defender=cell[1])
    yield Modifier(reading, 0, "S10.5", Affects.NOTHING)
    yield from clash.effects


async def share(battle: Battle, side: Ids, hits: int, priority: Ids) -> list[int]:
    """Each unit's hits: even shares, then one more each by priority, then by choice (S10.6)."""
    each, left = divmod(hits, len(side))
    extra = [unit for unit in dict.fromkeys(priority) if unit in side][:left]
    while len(extra) < left:
        others = units(battle.state, (unit for unit in side if unit not in extra))
        others.sort(key=lambda unit: unit.hits - unit.tq)
        options = [
            Option(str(u.id), u.id, Text("spqr-victim", unit=u.id, left=u.tq - u.hits - each), u.id)
            for u in others
        ]
        habit = Text("spqr-habit-leftovers")
        extra.append(await battle.choose(others[0].side, ChooseVictim(), options, habit=habit))
    return [each + (unit in extra) for unit in side]


async def check_brink(battle: Battle, clashed: Sequence[PieceId]) -> list[PieceId]:
    """Units one hit from routing, in an enemy zone, steady or break (S11.2). Returns the broken."""
    on_the_brink = [
        unit.id
        for unit in units(battle.state, clashed)
        if unit.hits == unit.tq - 1 and unit.standing and in_enemy_zone(battle.state, unit)
    ]
    gone: list[PieceId] = []
    for key in on_the_brink:
        if key in gone:
            continue
        if await passes(battle, BrinkCheck(key)):
            battle.emit(HitsShed(key, 1), "S11.2")
        else:
            gone += await give_way(battle, key, "S11.2")
    return gone
