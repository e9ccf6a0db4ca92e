"""E3.2, E3.5 and E3.6: a hero is wounded, and falls."""

from __future__ import annotations

from collections.abc import Iterator

from game.engine.battle import Battle
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.rules.edad_oscura.model.heroes import incapacitated
from game.rules.edad_oscura.model.pieces import Hero
from game.rules.edad_oscura.model.terms import Condition, Damage
from game.rules.edad_oscura.tables import tables


@frozen
class Wounded(Event):
    rule = "E3.2"
    mark = Mark.HIT
    hero: PieceId
    levels: int
    damage: Damage

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        filled = min(self.levels, tables(state).health.boxes - hero.wounds)
        if self.damage is Damage.AGGRAVATED:
            yield replace(hero, aggravated=hero.aggravated + filled)
        else:
            yield replace(hero, lethal=hero.lethal + filled)


@frozen
class Incapacitated(Event):
    rule = "E3.2"
    hero: PieceId


@frozen
class Felled(Event):
    """Staked, he stays with his host; otherwise he leaves play (E3.5)."""

    rule = "E3.5"
    mark = Mark.DEATH
    hero: PieceId
    condition: Condition

    def apply(self, state: State) -> Iterator[Part]:
        stays = self.condition is Condition.STAKED
        yield replace(state.get(Hero, self.hero), condition=self.condition, in_play=stays)


def fell(battle: Battle, victim: PieceId, fate: Condition, rule: str) -> None:
    """Whatever fate would do to a vampire, it takes a mortal out of the battle (E3.6)."""
    hero = battle.state.get(Hero, victim)
    if hero.in_play and hero.mortal:
        battle.emit(Felled(victim, Condition.FALLEN), "E3.6")
    elif hero.in_play:
        battle.emit(Felled(victim, fate), rule)


def wound(battle: Battle, victim: PieceId, levels: int, damage: Damage) -> None:
    """E3.2: fill health boxes. Damage past the last is torpor, or if aggravated final death."""
    hero = battle.state.get(Hero, victim)
    if levels <= 0 or not hero.in_play:
        return
    spare = tables(battle.state).health.boxes - hero.wounds - levels
    battle.emit(Wounded(victim, levels, damage))
    if spare < 0:
        fate = Condition.DEAD if damage is Damage.AGGRAVATED else Condition.TORPOR
        fell(battle, victim, fate, "E3.2")
    elif spare == 0:
        battle.emit(Incapacitated(victim))
        fall_if_bloodless(battle, victim)


def fall_if_bloodless(battle: Battle, victim: PieceId) -> None:
    """E3.2: Incapacitated without blood is torpor."""
    hero = battle.state.get(Hero, victim)
    if incapacitated(battle.state, hero) and not hero.blood:
        fell(battle, victim, Condition.TORPOR, "E3.2")
