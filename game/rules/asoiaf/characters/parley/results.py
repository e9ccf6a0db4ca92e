"""A12.5, A12.6, A12.8, A12.9. What winning a parley does, and how lies are found out."""

from collections.abc import Iterable

from game.common.encounters import name_of, won_by
from game.engine.battle import Battle
from game.engine.events import BattleEnded, Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.characters.parley.speech import (
    can_be_turned,
    current_parley,
    passive_deception,
)
from game.rules.asoiaf.combat.morale import roll_will
from game.rules.asoiaf.model.dice import harder, pool_of
from game.rules.asoiaf.model.pieces import NEVER, Character, Rated, attached_to, led_by
from game.rules.asoiaf.model.records import (
    Amended,
    Lie,
    Speaker,
    Talks,
    army,
    under_truce,
    with_army,
)
from game.rules.asoiaf.model.terms import Ability, Aim, Disposition, Technique
from game.rules.asoiaf.movement.hiding import reveal, reveal_around
from game.rules.asoiaf.setup.placements import options
from game.rules.asoiaf.tables import tables
from game.rules.asoiaf.turn.objectives import CAPTURE

WARMING = {Technique.CHARM: 1, Technique.SEDUCE: 2}


@frozen
class ParleyWon(Event):
    rule = "A12.6"
    mark = Mark.DUEL
    winner: PieceId
    loser: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.record(Talks), current=None)
        yield from won_by(state, state.pieces[self.winner].side)


@frozen
class Warmed(Event):
    who: PieceId
    toward: PieceId
    feeling: Disposition

    def apply(self, state: State) -> Iterable[Part]:
        who = state.get(Character, self.who)
        feelings = dict(who.feelings) | {self.toward: self.feeling}
        yield replace(who, feelings=tuple(feelings.items()))


@frozen
class Paid(Event):
    rule = "A12.6"
    side: Side
    score: int

    def apply(self, state: State) -> Iterable[Part]:
        own = army(state, self.side)
        yield with_army(state, replace(own, payments=own.payments + self.score))


@frozen
class Taunted(Event):
    rule = "A12.6"
    who: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.get(Character, self.who), taunted=True)


@frozen
class Dismayed(Event):
    rule = "A12.5"
    side: Side

    def apply(self, state: State) -> Iterable[Part]:
        own = army(state, self.side)
        yield with_army(state, replace(own, dismay=own.dismay + 1))


@frozen
class BoundByTerms(Event):
    rule = "A12.5"
    side: Side
    until: int

    def apply(self, state: State) -> Iterable[Part]:
        yield with_army(state, replace(army(state, self.side), truce_until=self.until))


@frozen
class SecretsTold(Event):
    rule = "A12.5"
    side: Side


@frozen
class Turned(Event):
    """The captain and his units go over, idle. Anyone else who was with them is left lone."""

    rule = "A12.5"
    mark = Mark.ROUT
    captain: PieceId
    side: Side

    def apply(self, state: State) -> Iterable[Part]:
        captain, company = state.get(Character, self.captain), led_by(state, self.captain)
        for unit in company:
            yield replace(unit, side=self.side, order=None, climbed=0)
            yield from (replace(c, host=None) for c in attached_to(state, unit) if c is not captain)
        with_them = any(unit.id == captain.host for unit in company)
        yield replace(captain, side=self.side, host=captain.host if with_them else None)


@frozen
class SurrenderPoints(Event):
    rule = "A12.9"
    side: Side
    points: int
    needed: int

    def apply(self, state: State) -> Iterable[Part]:
        yield with_army(state, replace(army(state, self.side), points=self.points))


@frozen
class SuspicionTest(Note):
    rule = "A12.8"
    dupe: PieceId
    deceiver: PieceId


@frozen
class TermsBroken(Event):
    rule = "A12.8"
    side: Side

    def apply(self, state: State) -> Iterable[Part]:
        yield with_army(state, replace(army(state, self.side), truce_until=NEVER))


def warm(battle: Battle, who: PieceId, toward: PieceId, steps: int, rule: str) -> None:
    feeling = battle.state.get(Character, who).toward(toward).improved(steps)
    battle.emit(Warmed(who, toward, feeling), rule)


async def win(battle: Battle, who: PieceId, technique: Technique) -> None:
    parley = current_parley(battle.state)
    winner, loser = parley.speaker(who), parley.listener(who)
    beaten = battle.state.get(Character, loser.id)
    battle.emit(ParleyWon(who, loser.id))
    if name_of(battle.state.scenario):
        # With no battle round it, what he gains is for the Narrator to say.
        return
    await _apply_technique(battle, winner, beaten, technique)
    if loser.aim is Aim.SURRENDER:
        _count_toward_surrender(battle, beaten.side, -1)
    _apply_aim(battle, winner, battle.state.get(Character, loser.id))


async def roll_suspicion(battle: Battle) -> None:
    """A12.8. At the end of a turn each dupe tests Cunning to see through the lie."""
    standing = []
    for lie in battle.state.record(Talks).lies:
        state = battle.state
        dupe, deceiver = state.get(Character, lie.dupe), state.get(Character, lie.deceiver)
        turned = can_be_turned(dupe) and dupe.side is deceiver.side
        if not (
            dupe.in_play and (turned if lie.aim is Aim.TURN else under_truce(state, dupe.side))
        ):
            continue
        mask = harder("asoiaf-for-mask", passive_deception(state, deceiver, dupe.id), "A12.8")
        pool = pool_of(state, dupe, Ability.CUNNING).plus(mask)
        if not (await battle.roll(SuspicionTest(dupe.id, deceiver.id), pool.test())).passed:
            standing.append(lie)
        elif lie.aim is Aim.TURN:
            _turn(battle, dupe, "A12.8")
        else:
            battle.emit(TermsBroken(dupe.side))
    if tuple(standing) != battle.state.record(Talks).lies:
        battle.emit(Amended(Talks(lies=tuple(standing))))


async def _apply_technique(
    battle: Battle, winner: Speaker, loser: Character, technique: Technique
) -> None:
    """A12.6. The final technique shapes the result."""
    match technique:
        case Technique.BARGAIN if not winner.deceitful:
            battle.emit(Paid(loser.side, tables(battle.state).score.bargain))
        case Technique.CHARM | Technique.SEDUCE:
            warm(battle, loser.id, winner.id, WARMING[technique], "A12.6")
        case Technique.INCITE:
            battle.emit(Dismayed(loser.side), "A12.6")
        case Technique.INTIMIDATE if loser.host is not None:
            difficulty = tables(battle.state).intrigue.intimidate_will
            await roll_will(battle, loser.host, difficulty, "A12.6")
        case Technique.TAUNT:
            battle.emit(Taunted(loser.id))


def _apply_aim(battle: Battle, winner: Speaker, loser: Character) -> None:
    """A12.5. The winner gets what he sought."""
    match winner.aim:
        case Aim.DISMAY:
            battle.emit(Dismayed(loser.side))
        case Aim.TERMS:
            # New terms replace the old, and any lie that the old ones rested on.
            lies = battle.state.record(Talks).lies
            battle.emit(Amended(Talks(lies=tuple(lie for lie in lies if lie.aim is not Aim.TERMS))))
            for side in [loser.side] if winner.deceitful else Side:
                battle.emit(BoundByTerms(side, battle.state.turn + 1))
        case Aim.SECRETS:
            battle.emit(SecretsTold(loser.side))
            for piece in battle.state.all(Rated, loser.side):
                reveal(battle, piece.id, "A12.5")
        case Aim.TURN if loser.in_play:
            _turn(battle, loser, "A12.5")
        case Aim.SURRENDER:
            _count_toward_surrender(battle, loser.side.enemy, 1)
    if winner.deceitful and winner.aim in (Aim.TERMS, Aim.TURN):
        talks = battle.state.record(Talks)
        battle.emit(
            Amended(replace(talks, lies=(*talks.lies, Lie(winner.id, loser.id, winner.aim))))
        )


def _turn(battle: Battle, captain: Character, rule: str) -> None:
    company = led_by(battle.state, captain.id)
    for unit in company:
        reveal(battle, unit.id)
    battle.emit(Turned(captain.id, captain.side.enemy), rule)
    for piece in (captain, *company):
        reveal_around(battle, piece.id)
    CAPTURE.take_objectives(battle)


def _count_toward_surrender(battle: Battle, side: Side, change: int) -> None:
    """A12.9. Enough points end the battle."""
    needed = options(battle.state).surrender_points
    points = max(0, army(battle.state, side).points + change)
    battle.emit(SurrenderPoints(side, points, needed))
    if points >= needed:
        battle.emit(BattleEnded(side, Text("asoiaf-won-by-surrender", side=side.enemy)), "A12.9")
