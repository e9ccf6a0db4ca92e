"""E10.4 and E10.5: one attack in a duel, in stages that forecasts can follow."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.engine.battle import Battle
from game.engine.dice import Modifier
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State, per_state
from game.engine.text import Text, term
from game.rules.edad_oscura.characters.wounds import fell, wound
from game.rules.edad_oscura.combat.counterattack import Blow, soak
from game.rules.edad_oscura.model.dice import Gather, Pool, best, dice, half
from game.rules.edad_oscura.model.heroes import POTENCE, action_pool, carries, standing
from game.rules.edad_oscura.model.pieces import Duel, Hero
from game.rules.edad_oscura.model.terms import Ability, Attribute, Condition, Damage, Stance, say
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.turn.narrated_rolls import Purpose, roll_pool, roll_successes


@frozen
class Swing:
    """An attack, with its pool `halved` if it is made while fencing."""

    hero: PieceId
    foe: PieceId
    weapon: str
    stake: bool = False
    halved: bool = False


@frozen
class SwingRoll(Purpose):
    rule = "E10.4"
    hero: PieceId
    foe: PieceId
    weapon: Text
    stake: bool


@frozen
class ParryRoll(Purpose):
    rule = "E10.4"
    hero: PieceId


@frozen
class DamageRoll(Purpose):
    rule = "E10.4"
    hero: PieceId


@frozen
class Parried(Event):
    quiet = True
    hero: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        duel = state.record(Duel)
        duellist = duel.of(self.hero)
        yield duel.updating(replace(duellist, defences=duellist.defences + 1))


@frozen
class Landed(Event):
    rule = "E10.4"
    mark = Mark.COMBAT
    hero: PieceId
    foe: PieceId
    levels: int


def _halving(whole: Pool) -> Modifier:
    return dice(term(Stance.FENCE), half(whole.dice) - whole.dice, "E10.3")


@per_state
def swing_pool(state: State, swing: Swing) -> Pool:
    figures, hero = tables(state), state.get(Hero, swing.hero)
    traits = (Attribute.DEXTERITY, figures.weapons[swing.weapon].skill)
    if swing.stake:
        whole = action_pool(state, hero, "E10.5", figures.duel.stake_difficulty, *traits)
    else:
        whole = action_pool(state, hero, "E10.4", figures.duel.difficulty, *traits)
    return whole.plus(_halving(whole)) if swing.halved else whole


@per_state
def parry_pool(state: State, key: PieceId) -> Pool | None:
    """None for one who Strikes. He needs a hand weapon to parry with Melee."""
    hero, duellist = state.get(Hero, key), state.record(Duel).of(key)
    if duellist.bout is None or duellist.bout.stance is Stance.STRIKE:
        return None
    skills = [Ability.DODGE, *([Ability.MELEE] if carries(state, hero, Ability.MELEE) else [])]
    difficulty = tables(state).duel.difficulty
    whole = best(
        *(action_pool(state, hero, "E10.4", difficulty, Attribute.DEXTERITY, s) for s in skills)
    )
    if duellist.bout.stance is Stance.FENCE:
        whole = whole.plus(_halving(whole))
    return whole.plus(dice(say("earlier-defences"), -duellist.defences, "E10.4"))


@per_state
def damage_pool(state: State, swing: Swing, margin: int) -> Pool:
    figures, hero = tables(state), state.get(Hero, swing.hero)
    return action_pool(state, hero, "E10.4", figures.duel.difficulty, Attribute.STRENGTH).plus(
        dice(figures.title("weapon", swing.weapon), figures.weapons[swing.weapon].damage, "E10.4"),
        dice(say("extra-successes"), margin - 1, "E10.4"),
    )


def _if_both_stand(swing: Swing, gather: Gather) -> Gather:
    def checked(state: State) -> Pool | None:
        both = all(standing(state, state.get(Hero, key)) for key in (swing.hero, swing.foe))
        return gather(state) if both else None

    return checked


async def attack(battle: Battle, swing: Swing) -> None:
    margin = await parry(battle, swing, await aim(battle, swing))
    blow = await roll_damage(battle, swing, margin)
    await land(battle, swing, await soak(battle, swing.foe, blow))


async def aim(battle: Battle, swing: Swing) -> int:
    weapon = tables(battle.state).title("weapon", swing.weapon)
    purpose = SwingRoll(swing.hero, swing.foe, weapon, swing.stake)
    return await roll_successes(
        battle, purpose, _if_both_stand(swing, partial(swing_pool, swing=swing))
    )


async def parry(battle: Battle, swing: Swing, successes: int) -> int:
    """The successes that the defence leaves. A miss calls for no defence."""
    if parry_pool(battle.state, swing.foe) is None or not successes:
        return successes
    gather = _if_both_stand(swing, partial(parry_pool, key=swing.foe))
    parried = await roll_successes(battle, ParryRoll(swing.foe), gather)
    battle.emit(Parried(swing.foe))
    return max(0, successes - parried)


async def roll_damage(battle: Battle, swing: Swing, margin: int) -> Blow | None:
    """The damage, before soak."""
    if not margin:
        return None
    gather = _if_both_stand(swing, partial(damage_pool, swing=swing, margin=margin))
    if (result := await roll_pool(battle, DamageRoll(swing.hero), gather)) is None:
        return None
    potence = battle.state.get(Hero, swing.hero).dots(POTENCE)
    bonus = [Modifier(say("potence"), potence, "E10.4")] if potence else []
    levels = result.successes + potence
    battle.emit(Landed(swing.hero, swing.foe, levels), modifiers=bonus)
    return Blow(levels, tables(battle.state).weapons[swing.weapon].type) if levels else None


async def land(battle: Battle, swing: Swing, blow: Blow | None) -> None:
    if blow is None:
        return
    levels, damage = blow
    if damage is Damage.BASHING:
        damage = Damage.LETHAL
        levels = levels if battle.state.get(Hero, swing.foe).mortal else levels // 2
    wound(battle, swing.foe, levels, damage)
    if swing.stake and levels >= tables(battle.state).duel.stake_levels:
        # One whom the wound has already taken out of play stays as he is (E10.5).
        fell(battle, swing.foe, Condition.STAKED, "E10.5")
