"""Whom the computer's heroes want to fight, and how they fight a round."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from game.engine.events import after
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.state import State, per_state
from game.rules.edad_oscura.characters.duel.attack import Swing, damage_pool, parry_pool, swing_pool
from game.rules.edad_oscura.characters.duel.menus import BoutChoice, foes, spending, usual_bout
from game.rules.edad_oscura.characters.duel.rounds import BoutDeclared, opponents, swings_of
from game.rules.edad_oscura.model.heroes import (
    CELERITY,
    POTENCE,
    boost_limit,
    generation,
    soak_pool,
    standing,
)
from game.rules.edad_oscura.model.pieces import Boosts, Bout, Duel, Duellist, Healing, Hero
from game.rules.edad_oscura.model.terms import PHYSICAL, Attribute, Damage, Stance
from game.rules.edad_oscura.orders.action_limits import cannot_grow_claws
from game.rules.edad_oscura.tables import CLAWS, tables
from game.rules.edad_oscura.tactics.evaluation import Dice, chances, hero_worth

# The blood that a duellist keeps back, so that he does not frenzy or sink as soon as it is over.
_RESERVE = 3
# No duel is certain: this much of a foe's health is taken to go in any round.
_LUCK = 0.03
# He seeks no duel that he is less likely than this to win, however great the foe.
_FAIR_CHANCE = 0.5


def challenged(view: State, hero: Hero) -> PieceId | None:
    prizes = {foe: duel_worth(view, hero.id, foe) for foe in opponents(view, hero)}
    return max((foe for foe in prizes if prizes[foe] > 0), key=prizes.__getitem__, default=None)


@per_state
def duel_worth(view: State, key: PieceId, other: PieceId) -> float:
    """What a duel between two heroes should gain the side of the first, in soldiers."""
    hero, foe = view.get(Hero, key), view.get(Hero, other)
    if not standing(view, foe):
        return 0 if foe.staked else hero_worth(view, foe)
    ring = view.with_parts([Duel((Duellist(key), Duellist(other)))])
    for one, against in ((hero, other), (foe, key)):
        bout = _fiercest(view, one, against)
        ring = after(ring, BoutDeclared.of(ring, one.id, bout), *spending(ring, one, bout))
    won = _winning_chance(ring, key)
    gain = won * hero_worth(view, foe) - (1 - won) * hero_worth(view, hero)
    return gain if won >= _FAIR_CHANCE else min(0, gain)


def _fiercest(view: State, hero: Hero, foe: PieceId) -> Bout:
    """How he may be expected to fight: with claws if he has them, and with blood in his arm."""
    bout, spare = usual_bout(view, hero, foe), max(0, hero.blood - _RESERVE)
    if spare and cannot_grow_claws(view, hero) is None:
        return replace(bout, claws=True, weapon=CLAWS)
    room = boost_limit(view, hero) - hero.rating(Attribute.STRENGTH)
    dots = min(generation(view, hero).per_round, spare - bout.celerity, room)
    return replace(bout, boosts=Boosts(strength=max(0, dots)))


def best_bout(view: State, decision: BoutChoice) -> Bout:
    hero = decision.hero

    def promise(bout: Bout) -> float:
        ring = after(view, BoutDeclared.of(view, hero.id, bout), *spending(view, hero, bout))
        return _winning_chance(ring, hero.id)

    legal = (bout for bout in _bouts(view, hero) if decision.objection(bout) is None)
    return max((decision.default, *legal), key=promise)


def _bouts(view: State, hero: Hero) -> Iterator[Bout]:
    """Each way to spend a round's blood. He Guards only if Celerity still lets him strike."""
    spare = max(0, hero.blood - _RESERVE)
    celerity = min(hero.dots(CELERITY), spare)
    blood = min(generation(view, hero).per_round, spare - celerity)
    for foe in foes(view, hero):
        for stance in (Stance.STRIKE, Stance.GUARD) if celerity else (Stance.STRIKE,):
            plain = replace(usual_bout(view, hero, foe), stance=stance, celerity=celerity)
            yield plain
            yield replace(plain, claws=True, weapon=CLAWS)
            yield replace(plain, healing=Healing(min(blood, hero.lethal)))
            for attribute in PHYSICAL:
                dots = min(blood, boost_limit(view, hero) - hero.rating(attribute))
                yield replace(plain, boosts=Boosts(**{attribute: dots}))


def _winning_chance(ring: State, key: PieceId) -> float:
    """Roughly, from how fast he and his foes wear one another down."""
    hero, duel = ring.get(Hero, key), ring.record(Duel)
    dealt = taken = _LUCK
    for each in (key, *foes(ring, hero)):
        bout = duel.of(each).bout or usual_bout(ring, ring.get(Hero, each), key)
        share = sum(_share_of_health(ring, swing) for swing in swings_of(each, bout) if swing)
        dealt += share * (each == key)
        taken += share * (bout.foe == key)
    return dealt**2 / (dealt**2 + taken**2)


def _share_of_health(ring: State, swing: Swing) -> float:
    """How much of what a foe has left one blow should take."""
    figures, foe = tables(ring), ring.get(Hero, swing.foe)
    kind, parry = figures.weapons[swing.weapon].type, parry_pool(ring, swing.foe)
    levels = _mean_levels(
        swing_pool(ring, swing)[:2],
        (0, figures.duel.difficulty) if parry is None else parry[:2],
        damage_pool(ring, swing, 1)[:2],
        ring.get(Hero, swing.hero).dots(POTENCE),
        soak_pool(ring, swing.foe, kind)[:2],
    )
    halved = kind is Damage.BASHING and not foe.mortal
    return levels / (1 + halved) / max(1, figures.health.boxes - foe.wounds)


@cache
def _mean_levels(attack: Dice, parry: Dice, damage: Dice, potence: int, soak: Dice) -> float:
    dice, difficulty = damage
    return sum(
        p * sum(levels * q for levels, q in _beyond((dice + margin - 1, difficulty), potence, soak))
        for margin, p in _beyond(attack, 0, parry)
    )


@cache
def _beyond(roll: Dice, bonus: int, against: Dice) -> list[tuple[int, float]]:
    """Each margin by which one roll may beat another, with its chance."""
    margins: dict[int, float] = {}
    for ours, p in chances(*roll).items():
        for theirs, q in chances(*against).items():
            if (margin := ours.successes + bonus - theirs.successes) > 0:
                margins[margin] = margins.get(margin, 0) + p * q
    return list(margins.items())
