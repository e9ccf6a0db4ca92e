"""E10: a challenge, the rounds of the duel, and how it ends."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest

from game.common.encounters import won_by
from game.engine.battle import Battle
from game.engine.decisions import Choice, Option
from game.engine.dice import Die, Modifier, total
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import Audience, PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State
from game.engine.text import Note, Text, term
from game.rules.edad_oscura.characters.distance import DistanceSet, distance, distances_from
from game.rules.edad_oscura.characters.duel import attack
from game.rules.edad_oscura.characters.duel.menus import BoutChoice, duellists, foes, spending
from game.rules.edad_oscura.characters.wounds import fell
from game.rules.edad_oscura.model.dice import D10
from game.rules.edad_oscura.model.heroes import (
    hero_order,
    incapacitated,
    may_act,
    standing,
    wound_penalty,
)
from game.rules.edad_oscura.model.pieces import Boosts, Bout, Duel, Duellist, Hero
from game.rules.edad_oscura.model.terms import Attribute, Condition, Stance, say
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.turn.narrated_rolls import Purpose, roll_die
from game.rules.edad_oscura.turn.narrator import Pause, interject


@frozen
class IssueChallenge(Note):
    rule = "E10.1"
    hero: PieceId


@frozen
class JoinDuel(Note):
    rule = "E10.1"
    hero: PieceId
    friend: PieceId


@frozen
class JoinedDuel(Event):
    rule = "E10.1"
    hero: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        hero, duel = state.get(Hero, self.hero), state.record(Duel)
        yield replace(hero, deeds=replace(hero.deeds, duelled=True))
        yield replace(duel, duellists=(*duel.duellists, Duellist(self.hero)))


@frozen
class Challenged(Event):
    rule = "E10.1"
    mark = Mark.DUEL
    hero: PieceId
    foe: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        for hero in (state.get(Hero, self.hero), state.get(Hero, self.foe)):
            yield replace(hero, deeds=replace(hero.deeds, duelled=True))
        yield Duel((Duellist(self.hero), Duellist(self.foe)))


@frozen
class LengthDraw(Note):
    rule = "E10.6"


@frozen
class LengthSet(Event):
    quiet = True
    rounds: int

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.record(Duel), last_round=self.rounds)


def _free(state: State, hero: Hero) -> bool:
    return may_act(state, hero) and not hero.deeds.duelled


def opponents(state: State, hero: Hero) -> list[PieceId]:
    """E10.1: those whom he may challenge. Nobody fights two duels in a turn."""
    if not (_free(state, hero) and standing(state, hero)):
        return []
    beside = (other for other, apart in distances_from(state, hero) if apart == 0)
    return [other.id for other in beside if other.side is not hero.side and _free(state, other)]


@frozen
class Challenge(Task):
    hero: PieceId

    async def run(self, battle: Battle) -> None:
        hero = battle.state.get(Hero, self.hero)
        ways: list[Option[PieceId | None]] = [Option("no", None, say("no-challenge"), passes=True)]
        for foe in opponents(battle.state, hero):
            ways.append(Option(str(foe), foe, say("challenge", hero=foe), foe, rolls=True))
        question = Choice(hero.side, IssueChallenge(hero.id), ways, focus=hero.id)
        if (chosen := await battle.decide(question)) is not None:
            await open_duel(battle, hero.id, chosen)
            battle.do_next(DuelRound())


async def open_duel(battle: Battle, challenger: PieceId, foe: PieceId) -> None:
    battle.emit(Challenged(challenger, foe))
    principals = duellists(battle.state)
    for hero in hero_order(battle.state):
        friend = next(each for each in principals if each.side is hero.side)
        beside = any(distance(battle.state, hero, each) == 0 for each in principals)
        if beside and _free(battle.state, hero) and standing(battle.state, hero):
            habit = say("join-habit", hero=hero.id)
            if await battle.confirm(hero.side, JoinDuel(hero.id, friend.id), habit=habit):
                battle.emit(JoinedDuel(hero.id))
    rules = tables(battle.state).duel
    length = total(Die(rules.min_rounds, rules.max_rounds))
    rounds = await battle.roll(LengthDraw(), length, audience=Audience.NOBODY)
    battle.emit(LengthSet(rounds), audience=Audience.NOBODY)


@frozen
class RoundBegan(Event):
    rule = "E10.2"
    round: int

    def apply(self, state: State) -> Iterator[Part]:
        duel = state.record(Duel)
        fresh = tuple(Duellist(each.hero) for each in duel.duellists)
        yield replace(duel, duellists=fresh, round=self.round)


@frozen
class InitiativeRoll(Purpose):
    rule = "E10.2"
    hero: PieceId


@frozen
class InitiativeSet(Event):
    quiet = True
    hero: PieceId
    score: int

    def apply(self, state: State) -> Iterator[Part]:
        yield state.record(Duel).updating(Duellist(self.hero, self.score))


@frozen
class BoutDeclared(Event):
    rule = "E10.3"
    hero: PieceId
    bout: Bout
    stance: Stance
    foe: PieceId
    weapon: Text

    @staticmethod
    def of(state: State, hero: PieceId, bout: Bout) -> BoutDeclared:
        weapon = tables(state).title("weapon", bout.weapon)
        return BoutDeclared(hero, bout, bout.stance, bout.foe, weapon)

    def apply(self, state: State) -> Iterator[Part]:
        duel = state.record(Duel)
        yield duel.updating(replace(duel.of(self.hero), bout=self.bout))


@frozen
class DuelRound(Task):
    async def run(self, battle: Battle) -> None:
        if await fight_round(battle):
            battle.do_next(DuelRound())


async def fight_round(battle: Battle) -> bool:
    """Whether the duel goes on afterwards."""
    if _contested(battle.state):
        number = battle.state.record(Duel).round + 1
        battle.emit(RoundBegan(number))
        await interject(battle, Pause.HERO, say("round-due", round=number))
        order = await _roll_initiative(battle)
        for key in reversed(order):
            await _declare(battle, key)
        for swing in _swings(battle.state, order):
            if (aimed := _aimed(battle.state, swing)) is not None:
                await attack.attack(battle, aimed)
    duel = battle.state.record(Duel)
    if not _contested(battle.state):
        await _conclude(battle)
    elif duel.round >= (duel.last_round or 0):
        _break_off(battle)
    else:
        return True
    return False


def _sides_standing(state: State) -> list[Side]:
    afoot = [hero.side for hero in duellists(state) if standing(state, hero)]
    return [side for side in Side if side in afoot]


def _contested(state: State) -> bool:
    return len(_sides_standing(state)) == len(Side)


async def _roll_initiative(battle: Battle) -> list[PieceId]:
    """E10.2: the quickest first. Ties go to the higher Dexterity + Wits."""
    ranked = []
    for hero in duellists(battle.state):
        if standing(battle.state, hero):
            dexterity, wits = hero.traits.dexterity, hero.traits.wits
            penalty = wound_penalty(battle.state, hero)
            roll = total(D10).modified(
                Modifier(term(Attribute.DEXTERITY), dexterity, "E10.2"),
                Modifier(term(Attribute.WITS), wits, "E10.2"),
                *([Modifier(say("wounds"), -penalty, "E3.2")] if penalty else []),
            )
            score = await roll_die(battle, InitiativeRoll(hero.id), roll.valued(float))
            battle.emit(InitiativeSet(hero.id, score))
            ranked.append((-score, -dexterity - wits, hero.id))
    return [key for *_, key in sorted(ranked)]


async def _declare(battle: Battle, key: PieceId) -> None:
    hero = battle.state.get(Hero, key)
    if standing(battle.state, hero) and foes(battle.state, hero):
        bout = await battle.decide(BoutChoice(battle.state.view(hero.side), key))
        battle.emit(BoutDeclared.of(battle.state, key, bout))
        for event in spending(battle.state, hero, bout):
            battle.emit(event, "E10.3")


def swings_of(key: PieceId, bout: Bout) -> list[attack.Swing | None]:
    """His own attack, which is None on Guard, and then those that Celerity bought."""
    full = attack.Swing(key, bout.foe, bout.weapon, bout.stake)
    first = (
        None if bout.stance is Stance.GUARD else replace(full, halved=bout.stance is Stance.FENCE)
    )
    return [first, *[full] * bout.celerity]


def _swings(state: State, order: list[PieceId]) -> list[attack.Swing]:
    """E10.3: everyone's own attack, then the extra ones, one each in turn."""
    duel = state.record(Duel)
    declared = (swings_of(key, bout) for key in order if (bout := duel.of(key).bout))
    return [swing for turn in zip_longest(*declared) for swing in turn if swing is not None]


def _aimed(state: State, swing: attack.Swing) -> attack.Swing | None:
    """If his foe is already down, he turns on the next."""
    hero = state.get(Hero, swing.hero)
    left = foes(state, hero)
    if not (left and standing(state, hero)):
        return None
    return swing if swing.foe in left else replace(swing, foe=left[0], stake=False)


@frozen
class DuelEnded(Event):
    """Boosts last only for the duel."""

    rule = "E10.6"
    winner: Side | None

    def apply(self, state: State) -> Iterator[Part]:
        yield from (replace(hero, boosts=Boosts()) for hero in duellists(state))
        yield Duel()
        yield from won_by(state, self.winner)


@frozen
class BrokenOff(DuelEnded):
    rounds: int = 0


@frozen
class FinishOff(Note):
    rule = "E10.6"
    hero: PieceId


async def _conclude(battle: Battle) -> None:
    winner = next(iter(_sides_standing(battle.state)), None)
    for hero in duellists(battle.state):
        helpless = hero.condition is Condition.ACTIVE and incapacitated(battle.state, hero)
        if helpless and winner is hero.side.enemy:
            habit = say("torpor-habit")
            if await battle.confirm(winner, FinishOff(hero.id), habit=habit):
                fell(battle, hero.id, Condition.TORPOR, "E10.6")
    battle.emit(DuelEnded(winner))


def _break_off(battle: Battle) -> None:
    heroes = [hero for hero in duellists(battle.state) if hero.in_play]
    battle.emit(BrokenOff(None, battle.state.record(Duel).round))
    apart = tables(battle.state).duel.distance_after
    for hero in (hero for hero in heroes if hero.side is Side.FIRST):
        for foe in (foe for foe in heroes if foe.side is Side.SECOND):
            battle.emit(DistanceSet(hero.id, foe.id, apart), "E10.6")
