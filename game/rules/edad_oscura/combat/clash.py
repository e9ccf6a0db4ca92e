"""E11: the soldiers of a melee fall on one another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.board import Arc
from game.engine.battle import Battle
from game.engine.dice import MOST_DICE, Affects, Modifier
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State, per_state
from game.engine.text import term
from game.rules.edad_oscura.model.dice import Pool, at, dice, harder, pool
from game.rules.edad_oscura.model.hosts import after_losses, current_level, soldiers
from game.rules.edad_oscura.model.pieces import Host, Links
from game.rules.edad_oscura.model.terms import say
from game.rules.edad_oscura.movement.contact import Melee, hosts_in, linked, numbers
from game.rules.edad_oscura.movement.terrain import going, ground
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.turn.narrated_rolls import Purpose, roll_successes
from game.rules.edad_oscura.turn.narrator import Narration, Noted, Pause, interject


class Battleline(NamedTuple):
    """One side of a melee, as it is about to roll. `reasons` add up to its clash level."""

    side: Side
    hosts: tuple[PieceId, ...]
    scale: int
    level: int
    reasons: tuple[Modifier, ...]
    pool: Pool


def superiority(ours: int, theirs: int) -> int:
    """E11.4: 0 unless we have at least twice their number."""
    return max(0, ours // theirs - 1) if theirs else 0


def scale_for(state: State, smaller: int) -> int:
    """E11.2, unless the Narrator has picked one that the pool can hold."""
    rules, picked = tables(state).clash, state.record(Narration).scale
    if picked and smaller <= picked * MOST_DICE:
        return picked
    # Past the end of the table, the series goes on by tens.
    tens = 1
    while smaller > max(rules.scales) * tens * rules.max_dice:
        tens *= 10
    return min(each * tens for each in rules.scales if smaller <= each * tens * rules.max_dice)


def host_level(state: State, host: Host) -> Iterator[Modifier]:
    """E11.3: what makes up one host's clash level."""
    figures, footing = tables(state), ground(state, host.hex)
    yield Modifier(say("level-of", host=host.id), current_level(state, host), "E2.3", Affects.BASE)
    yield Modifier(say("led"), host.led, "E7.4")
    for key in host.blessings:
        yield Modifier(figures.title("power", key), figures.powers[key].own_clash, "E7.10")
    for key in host.curses:
        yield Modifier(figures.title("power", key), figures.powers[key].foe_clash, "E7.10")
    effect = going(state, host.hex).clash
    shared = any(ground(state, enemy.hex) is footing for enemy in linked(state, host.id))
    yield Modifier(term(footing), min(0, effect) if shared else effect, "E11.3")
    if state.board.hexsides:
        yield from across_hexsides(state, host)


def across_hexsides(state: State, host: Host) -> Iterator[Modifier]:
    """E11.8: it counts only if every linked enemy is beyond one, and then the least does."""
    found = []
    for enemy in linked(state, host.id):
        if (crossing := state.board.crossing(enemy.hex, host.hex)) is None:
            return
        barrier = tables(state).hexsides[crossing.kind]
        if barrier.shelter and crossing.inward:
            found.append(Modifier(say("sheltered", by=crossing.kind), barrier.shelter, "E11.8"))
        else:
            wading = barrier.wading * host.moved
            found.append(Modifier(say("wading", through=crossing.kind), wading, "E11.8"))
    yield from sorted(found, key=lambda modifier: abs(modifier.value))[:1]


def position(state: State, hosts: Sequence[Host]) -> Modifier:
    """E11.3: the best flank or rear attack by a host large enough to matter."""
    rules, targets = tables(state).host, dict(state.record(Links).pairs)
    bonuses = {Arc.FLANK: rules.flank_bonus, Arc.REAR: rules.rear_bonus}
    found = [Modifier(say("position", arc=Arc.FRONT), 0, "E11.3")]
    for host in (host for host in hosts if host.id in targets):
        target = state.get(Host, targets[host.id])
        arc = target.pose.arc_of(host.hex)
        matters = host.soldiers * 100 >= target.soldiers * rules.flanker_min_percent
        if arc in bonuses and target.soldiers and matters:
            found.append(Modifier(say("position", arc=arc), bonuses[arc], "E11.3"))
    return max(found, key=lambda bonus: bonus.value)


def clash_level(state: State, melee: Melee, side: Side) -> tuple[Modifier, ...]:
    hosts = hosts_in(state, melee, side)
    ours, theirs = soldiers(hosts), numbers(state, melee, side.enemy)
    if len(hosts) == 1:
        reasons = list(host_level(state, hosts[0]))
    else:
        weighted = sum(h.soldiers * sum(m.value for m in host_level(state, h)) for h in hosts)
        average = (2 * weighted + ours) // (2 * ours)
        reasons = [Modifier(say("average-level"), average, "E11.3", Affects.BASE)]
    reasons.append(Modifier(say("superiority"), superiority(ours, theirs), "E11.4"))
    return tuple(reason for reason in (*reasons, position(state, hosts)) if reason.value)


@per_state
def battlelines(state: State, melee: Melee) -> tuple[Battleline, ...]:
    """One for each side, or none if a side has no soldiers left (E11.4)."""
    smaller = min(numbers(state, melee, side) for side in Side)
    if not smaller:
        return ()
    scale = scale_for(state, smaller)
    count = dice(say("a-die-for", scale=scale), -(-smaller // scale), "E11.2")
    reasons = [clash_level(state, melee, side) for side in Side]
    levels = [sum(reason.value for reason in each) for each in reasons]

    def line(side: Side) -> Battleline:
        ours, theirs = levels[side], levels[side.enemy]
        gap = harder(say("level-gap", ours=ours, theirs=theirs), min(0, theirs - ours), "E11.5")
        hosts = tuple(host.id for host in hosts_in(state, melee, side))
        rolled = pool(state, count, at(tables(state).clash.base, "E11.5"), gap)
        return Battleline(side, hosts, scale, ours, reasons[side], rolled)

    return tuple(map(line, Side))


def shares(losses: int, sizes: Sequence[int]) -> list[int]:
    """E11.6: in proportion, rounded down, with the leftovers to the largest remainders."""
    whole = sum(sizes)
    if losses >= whole:
        return list(sizes)
    exact = [divmod(losses * size, whole) for size in sizes]
    leftovers = losses - sum(share for share, _ in exact)
    unlucky = sorted(range(len(sizes)), key=lambda index: -exact[index][1])[:leftovers]
    return [share + (index in unlucky) for index, (share, _) in enumerate(exact)]


@frozen
class DrewUp(Event):
    rule = "E11.3"
    hosts: tuple[PieceId, ...]
    soldiers: int
    level: int


@frozen
class ClashRoll(Purpose):
    rule = "E11.5"
    hosts: tuple[PieceId, ...]


@frozen
class Clashed(Event):
    rule = "E11.5"
    mark = Mark.COMBAT
    first: tuple[PieceId, ...]
    first_lost: int
    second: tuple[PieceId, ...]
    second_lost: int

    def apply(self, state: State) -> Iterator[Part]:
        for hosts, lost in ((self.first, self.first_lost), (self.second, self.second_lost)):
            sizes = [state.get(Host, host).soldiers for host in hosts]
            for host, share in zip(hosts, shares(lost, sizes), strict=True):
                yield after_losses(state, host, share)


@frozen
class Clash(Task):
    melee: Melee

    async def run(self, battle: Battle) -> None:
        await interject(battle, Pause.HERO, say("clash-due", hosts=self.melee))
        lines = battlelines(battle.state, self.melee)
        if not lines:
            return
        for line in lines:
            present = numbers(battle.state, self.melee, line.side)
            battle.emit(DrewUp(line.hosts, present, line.level), modifiers=line.reasons)
        first, second = lines
        second_lost = await roll_kills(battle, first, second)
        first_lost = await roll_kills(battle, second, first)
        if (narration := battle.state.record(Narration)).scale is not None:
            battle.emit(Noted(replace(narration, scale=None)))
        battle.emit(Clashed(first.hosts, first_lost, second.hosts, second_lost))


async def roll_kills(battle: Battle, ours: Battleline, theirs: Battleline) -> int:
    """E11.5: the enemies that one side kills. They fall only when both sides have rolled."""
    melee = tuple(sorted(ours.hosts + theirs.hosts))

    def gather(state: State) -> Pool | None:
        lines = battlelines(state, melee)
        return lines[ours.side].pool if lines else None

    if not (successes := await roll_successes(battle, ClashRoll(ours.hosts), gather)):
        return 0
    scale = battlelines(battle.state, melee)[ours.side].scale
    return min(successes * scale, numbers(battle.state, melee, theirs.side))
