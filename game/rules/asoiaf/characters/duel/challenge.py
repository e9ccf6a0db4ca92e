"""A11.1, A11.3. The challenge, its answer, and who strikes first."""

from collections.abc import Iterable

from game.engine.battle import Battle
from game.engine.decisions import Option
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import Audience, PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.characters.duel.fighting import DuelRound, fight_round, shame
from game.rules.asoiaf.model.dice import harder, pool_of
from game.rules.asoiaf.model.pieces import Character
from game.rules.asoiaf.model.records import Amended, Duel, Duels, Fighter, duelling
from game.rules.asoiaf.model.terms import Ability, Specialty
from game.rules.asoiaf.movement.hiding import reveal
from game.rules.asoiaf.movement.terrain import ground, parted
from game.rules.asoiaf.orders.command import MOST_TIES
from game.rules.asoiaf.tables import tables


@frozen
class Challenged(Event):
    rule = "A11.1"
    reveals = True
    challenger: PieceId
    target: PieceId


@frozen
class HowToAnswer(Note):
    rule = "A11.1"
    target: PieceId
    challenger: PieceId


@frozen
class Refused(Event):
    rule = "A11.1"
    target: PieceId


@frozen
class StalkTest(Note):
    rule = "A11.3"
    who: PieceId
    target: PieceId


@frozen
class QuicknessRoll(Note):
    rule = "A11.3"
    who: PieceId


@frozen
class DuelBegan(Event):
    rule = "A11.3"
    mark = Mark.DUEL
    first: PieceId
    second: PieceId
    duel: Duel

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.record(Duels), current=self.duel)


def can_be_challenged(state: State, by: Character) -> list[Character]:
    near = (each for each in state.all(Character, by.side.enemy) if each.hex.distance(by.hex) <= 1)
    free = (each for each in near if not (each.hidden or duelling(state, each)))
    return [each for each in free if not parted(state, by.hex, each.hex)]


def may_refuse(target: Character) -> bool:
    """A11.1. Only one who is with a unit, and has not been taunted."""
    return target.host is not None and not target.taunted


def champions_for(state: State, target: Character) -> list[PieceId]:
    """A11.1. The friends in his unit's hex whom he may send in his place."""
    if target.host is None:
        return []
    friends = (each for each in state.at(Character, target.hex) if each.side is target.side)
    free = (each for each in friends if not (each.hidden or duelling(state, each)))
    return [each.id for each in free if each.id != target.id]


async def challenge(battle: Battle, challenger: PieceId, target: PieceId) -> None:
    sudden = await _roll_surprise(battle, challenger, target)
    battle.emit(Challenged(challenger, target))
    champion = await _answer(battle, challenger, target, sudden)
    if champion is None:
        battle.emit(Refused(target))
        shame(battle, battle.state.get(Character, target))
    else:
        await begin(battle, challenger, champion, sudden)
        battle.do_next(DuelRound())


async def begin(battle: Battle, challenger: PieceId, champion: PieceId, sudden: bool) -> None:
    state = battle.state
    first, second = (
        Fighter(
            who,
            covered=ground(state, state.pieces[who].hex).cover > 0,
            surprise=sudden and who == challenger,
        )
        for who in await _order_of_play(battle, challenger, champion)
    )
    duel = Duel((first, second), tables(state).duel.start_gap_m)
    battle.emit(DuelBegan(first.id, second.id, duel))


async def fight_to_the_end(battle: Battle) -> None:
    """For estimates: the duel in hand, through every adjournment."""
    others = battle.state.record(Duels).waiting
    while battle.state.record(Duels).current is not None:
        await fight_round(battle)
        if len(waiting := battle.state.record(Duels).waiting) > len(others):
            battle.emit(Amended(Duels(waiting[-1], others)))


async def _roll_surprise(battle: Battle, challenger: PieceId, target: PieceId) -> bool:
    state = battle.state
    who = state.get(Character, challenger)
    if not who.hidden:
        return False
    reveal(battle, challenger, "A11.3")
    watch = pool_of(state, state.get(Character, target), Ability.AWARENESS).passive
    pool = pool_of(state, who, Ability.STEALTH).plus(harder("asoiaf-for-watch", watch, "A8.2"))
    outcome = await battle.roll(StalkTest(challenger, target), pool.test(), audience=Audience.ALL)
    return outcome.passed


async def _answer(
    battle: Battle, challenger: PieceId, target: PieceId, sudden: bool
) -> PieceId | None:
    state = battle.state
    who = state.get(Character, target)
    answers: list[Option[PieceId | None]] = [
        Option("accept", target, Text("asoiaf-accept"), rolls=True)
    ]
    for other in champions_for(state, who):
        answers.append(Option(f"send-{other}", other, Text("asoiaf-send", who=other), rolls=True))
    if may_refuse(who) and not sudden:
        answers.append(Option("refuse", None, Text("asoiaf-refuse")))
    return await battle.choose(who.side, HowToAnswer(target, challenger), answers)


async def _order_of_play(battle: Battle, one: PieceId, other: PieceId) -> tuple[PieceId, PieceId]:
    pair = [battle.state.get(Character, who) for who in (one, other)]
    for _ in range(MOST_TIES):
        results = []
        for who in pair:
            pool = pool_of(battle.state, who, Ability.AGILITY, Specialty.QUICKNESS)
            rolled = await battle.roll(QuicknessRoll(who.id), pool.total())
            results.append((rolled, who.bonus(Specialty.QUICKNESS)))
        if results[0] != results[1]:
            break
    return (one, other) if results[0] >= results[1] else (other, one)
