"""A4. Leaders, the order budget, initiative, and the test that an order must pass."""

from collections.abc import Iterable

from game.engine.battle import Battle
from game.engine.dice import Affects, Modifier
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State, per_state
from game.engine.text import Note, Text
from game.rules.asoiaf.model.dice import Pool, harder, pool_of, ranked
from game.rules.asoiaf.model.pieces import Character, Order, Unit
from game.rules.asoiaf.model.ratings import discipline_modifiers
from game.rules.asoiaf.model.records import Round, army, commander_in_play, with_army
from game.rules.asoiaf.model.terms import Ability, Kit, Role, Specialty, Verb
from game.rules.asoiaf.tables import tables

# After this many ties the first side goes first, in case house rules have made every roll equal.
MOST_TIES = 20


@frozen
class Command:
    """An order, the unit that it is for, and who gives it: nobody, in an army with no leaders."""

    unit: PieceId
    order: Order
    issuer: PieceId | None = None
    # The issuer's test dice that this half of a pincer has; 0 for the larger half of them.
    share: int = 0


@frozen
class InitiativeRoll(Note):
    rule = "A4.3"
    side: Side


@frozen
class InitiativeWon(Event):
    rule = "A4.3"
    side: Side

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.record(Round), first=self.side)


@frozen
class OrdersCounted(Event):
    quiet = True
    side: Side

    def apply(self, state: State) -> Iterable[Part]:
        orders = budget(state, self.side)
        yield with_army(state, replace(army(state, self.side), orders=orders, budget=orders))


def leaders(state: State, side: Side) -> list[Character]:
    return [each for each in state.all(Character, side) if each.leads]


def budget(state: State, side: Side) -> int:
    """A4.1, A4.7. The commander's Warfare and one for each sub-commander; 1 with no commander."""
    if (commander := commander_in_play(state, side)) is None:
        return 1
    subs = sum(each.role is Role.SUB_COMMANDER for each in leaders(state, side))
    return commander.rank(Ability.WARFARE) + subs


def warfare(state: State, leader: Character | None, skill: Specialty) -> Pool:
    if leader is None:
        return ranked(state, Ability.WARFARE, tables(state).command.leaderless_warfare)
    return pool_of(state, leader, Ability.WARFARE, skill)


async def roll_initiative(battle: Battle) -> None:
    """A4.3. Each side rolls Warfare, and the higher goes first."""
    pools = {side: _initiative_pool(battle.state, side) for side in Side}
    for _ in range(MOST_TIES):
        first, second = [
            (await battle.roll(InitiativeRoll(side), pool.total()), pool.test_dice)
            for side, pool in pools.items()
        ]
        if first != second:
            break
    battle.emit(InitiativeWon(Side.FIRST if first >= second else Side.SECOND))


def order_modifier(state: State, unit: Unit, order: Order) -> int:
    table = tables(state)
    if order.verb is Verb.FORMATION:
        return table.formation[order.formation].order
    if order.verb is Verb.SCALE and Kit.LADDERS in unit.kit:
        return table.command.scale_with_ladders
    return table.order[order.verb]


@per_state
def order_pool(state: State, command: Command) -> Pool:
    """A4.5. The issuer's Warfare against the unit's Discipline."""
    unit, figures = state.get(Unit, command.unit), tables(state).command
    issuer = None if command.issuer is None else state.get(Character, command.issuer)
    far = issuer is not None and issuer.hex.distance(unit.hex) > figures.range_hexes
    named = Text("asoiaf-for-order", verb=command.order.verb)
    pool = warfare(state, issuer, Specialty.COMMAND)
    if command.order.verb is Verb.PINCER:
        pool = pool.shared(command.share or -(-pool.test_dice // 2), "A14.5")
    return pool.plus(
        *_discipline(state, unit.id),
        Modifier(named, order_modifier(state, unit, command.order), "A5", Affects.DIFFICULTY),
        harder("asoiaf-for-distance", figures.out_of_range * far, "A4.5"),
        harder("asoiaf-for-repeating", figures.repeat_order * unit.attempts, "A4.5"),
    )


def pincer_halves(state: State, command: Command) -> list[tuple[Command, Command]]:
    """A14.5. Each way to share the issuer's dice between the two units, the most even first."""
    assert command.order.partner is not None
    issuer = None if command.issuer is None else state.get(Character, command.issuer)
    dice = max(2, warfare(state, issuer, Specialty.COMMAND).test_dice)
    other = Command(
        command.order.partner, replace(command.order, partner=command.unit), command.issuer
    )
    shares = sorted(range(1, dice), key=lambda share: (abs(2 * share - dice), -share))
    return [(replace(command, share=n), replace(other, share=dice - n)) for n in shares]


@per_state
def _discipline(state: State, unit: PieceId) -> list[Modifier]:
    return discipline_modifiers(state, state.get(Unit, unit))


def issuers(view: State, unit: Unit) -> list[Character]:
    """Who may order a unit: any leader, but in a headless army only the best (A4.7)."""
    able = leaders(view, unit.side)
    if army(view, unit.side).commander is None and able:
        return [max(able, key=lambda leader: _generalship(leader, Specialty.COMMAND))]
    return able


def best_issuer(view: State, unit: Unit, order: Order) -> PieceId | None:
    """The best odds. A hidden leader's would tell how far he is from a unit in plain sight."""
    able = issuers(view, unit)
    if not unit.hidden:
        able = [leader for leader in able if not leader.hidden] or able[:1]
    if len(able) < 2:
        return able[0].id if able else None
    return max(able, key=lambda by: order_pool(view, Command(unit.id, order, by.id)).chance()).id


def _generalship(leader: Character, skill: Specialty) -> tuple[int, int]:
    return leader.rank(Ability.WARFARE) - leader.wounds, leader.bonus(skill)


def _initiative_pool(state: State, side: Side) -> Pool:
    commander = army(state, side).commander
    able = [each for each in leaders(state, side) if commander in (None, each.id)]
    best = max(able, key=lambda leader: _generalship(leader, Specialty.STRATEGY), default=None)
    return warfare(state, best, Specialty.STRATEGY)
