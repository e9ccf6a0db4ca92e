"""E10.3: what a duellist declares for a round."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.engine.decisions import Composed, Menu, Option, button
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text, term
from game.rules.edad_oscura.characters.action_effects import boosting, growing_claws, healing
from game.rules.edad_oscura.characters.action_events import Quickened
from game.rules.edad_oscura.model.heroes import (
    CELERITY,
    cannot_boost,
    cannot_heal,
    generation,
    healing_cost,
    standing,
)
from game.rules.edad_oscura.model.pieces import Boosts, Bout, Duel, Healing, Hero
from game.rules.edad_oscura.model.terms import PHYSICAL, Ability, Damage, Stance, say
from game.rules.edad_oscura.orders.action_limits import cannot_grow_claws, claws_power
from game.rules.edad_oscura.orders.legality import usual_celerity
from game.rules.edad_oscura.tables import CLAWS, HANDS, tables


def duellists(state: State) -> list[Hero]:
    return [state.get(Hero, each.hero) for each in state.record(Duel).duellists]


def foes(state: State, hero: Hero) -> list[PieceId]:
    """The enemies in the duel who are still on their feet."""
    return [
        foe.id for foe in duellists(state) if foe.side is not hero.side and standing(state, foe)
    ]


def weapons(state: State, hero: Hero, claws: bool) -> list[str]:
    """What he can fight with, the most dangerous first. A bow is of no use."""
    table = tables(state).weapons
    keys = dict.fromkeys((*hero.traits.weapons, *([CLAWS] if claws else []), HANDS))

    def danger(key: str) -> tuple[int, int]:
        weapon = table[key]
        return list(Damage).index(weapon.type), hero.rating(weapon.skill) + weapon.damage

    usable = (key for key in keys if table[key].skill is not Ability.ARCHERY)
    return sorted(usable, key=danger, reverse=True)


def usual_bout(state: State, hero: Hero, foe: PieceId) -> Bout:
    return Bout(foe, weapons(state, hero, hero.claws)[0], celerity=usual_celerity(state, hero))


def round_blood(state: State, hero: Hero, bout: Bout) -> int:
    """The blood that counts against his generation's limit for a round. Celerity does not."""
    claws = claws_power(state, hero) if bout.claws else None
    return healing_cost(state, bout.healing) + bout.boosts.dots + (claws.blood if claws else 0)


def spending(state: State, hero: Hero, bout: Bout) -> Iterator[Event]:
    if bout.healing.levels:
        yield healing(state, hero, bout.healing)
    if bout.boosts.dots:
        yield boosting(hero, bout.boosts)
    if bout.claws:
        yield from growing_claws(state, hero)
    if bout.celerity:
        yield Quickened(hero.id, bout.celerity)


def _tip(menu: str) -> Text:
    return say("bout-tip", kind=menu.partition("-")[0])


@frozen
class DeclareBout(Note):
    rule = "E10.3"
    hero: PieceId
    round: int


class BoutChoice(Composed[Bout]):
    confirm = say("fight")
    rolls = True

    def __init__(self, view: State, key: PieceId) -> None:
        self.view, self.hero = view, view.get(Hero, key)
        super().__init__(self.hero.side, DeclareBout(key, view.record(Duel).round))
        self.focus = key

    @property
    def default(self) -> Bout:
        return usual_bout(self.view, self.hero, foes(self.view, self.hero)[0])

    def as_advice(self, draft: Bout) -> Text:
        weapon = tables(self.view).title("weapon", draft.weapon)
        return say("advised-bout", stance=draft.stance, foe=draft.foe, weapon=weapon)

    def objection(self, draft: Bout) -> Text | None:
        view, hero = self.view, self.hero
        if draft.foe not in foes(view, hero):
            return say("not-a-foe")
        if draft.weapon not in weapons(view, hero, hero.claws or draft.claws):
            return say("weapon-not-at-hand")
        if draft.stake and not tables(view).weapons[draft.weapon].can_stake:
            return say("cannot-stake-with", weapon=tables(view).title("weapon", draft.weapon))
        if draft.stake and view.get(Hero, draft.foe).mortal:
            return say("cannot-stake-a-mortal")
        return self._overspent(draft)

    def _overspent(self, draft: Bout) -> Text | None:
        view, hero = self.view, self.hero
        if not 0 <= draft.celerity <= hero.dots(CELERITY):
            return say("too-much-celerity", most=hero.dots(CELERITY))
        if why := cannot_heal(hero, draft.healing) or cannot_boost(view, hero, draft.boosts):
            return why
        if draft.claws and (why := cannot_grow_claws(view, hero)):
            return why
        blood, limit = round_blood(view, hero, draft), generation(view, hero).per_round
        if blood > limit:
            return say("over-round-limit", limit=limit)
        if blood + draft.celerity > hero.blood:
            return say("not-enough-blood", cost=blood + draft.celerity, blood=hero.blood)
        return None

    def menus(self, draft: Bout, piece: PieceId | None = None) -> Sequence[Menu[Bout]]:
        if piece is not None:
            return ()
        return [
            button(Option(name, changed, label), refusal=self.objection(changed), tip=_tip(name))
            for name, label, changed in (*self._tactics(draft), *self._blood(draft))
        ]

    def _tactics(self, draft: Bout) -> Iterator[tuple[str, Text, Bout]]:
        view, hero, figures = self.view, self.hero, tables(self.view)
        for stance in Stance:
            yield stance.value, term(stance), replace(draft, stance=stance)
        for foe in foes(view, hero):
            if foe != draft.foe:
                yield f"foe-{foe}", say("turn-on", hero=foe), replace(draft, foe=foe, stake=False)
        for key in weapons(view, hero, hero.claws or draft.claws):
            if key != draft.weapon:
                label = say("use-weapon", weapon=figures.title("weapon", key))
                yield f"weapon-{key}", label, replace(draft, weapon=key, stake=False)
        if figures.weapons[draft.weapon].can_stake:
            label = say("aim-anywhere" if draft.stake else "aim-for-the-heart")
            yield "stake", label, replace(draft, stake=not draft.stake)

    def _blood(self, draft: Bout) -> Iterator[tuple[str, Text, Bout]]:
        view, hero = self.view, self.hero
        if hero.mortal:
            return
        if hero.dots(CELERITY):
            yield "quicken", say("more-celerity"), replace(draft, celerity=draft.celerity + 1)
        for kind, one in (("lethal", Healing(1, 0)), ("aggravated", Healing(0, 1))):
            if cannot_heal(hero, one) is None:
                label = say("heal-levels", lethal=one.lethal, agg=one.aggravated)
                yield f"heal-{kind}", label, replace(draft, healing=draft.healing + one)
        for attribute in PHYSICAL:
            boosts = draft.boosts + Boosts(**{attribute: 1})
            label = say("plus-dots", trait=attribute, dots=1)
            yield f"boost-{attribute}", label, replace(draft, boosts=boosts)
        if not draft.claws and cannot_grow_claws(view, hero) is None:
            clawed = replace(draft, claws=True, weapon=CLAWS, stake=False)
            yield "claws", say("verb-claws"), clawed
        weapon = self.default.weapon if draft.claws and draft.weapon == CLAWS else draft.weapon
        thrifty = Bout(draft.foe, weapon, draft.stance, draft.stake)
        if thrifty != draft:
            yield "thrift", say("spend-no-blood"), thrifty
