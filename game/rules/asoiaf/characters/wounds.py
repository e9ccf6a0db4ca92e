"""A11.2, A11.6. A character's arms and armour, and how he soaks the damage that gets through."""

from collections.abc import Iterable, Iterator
from itertools import product

from game.engine.battle import Battle
from game.engine.decisions import Option, button
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.model.dice import base_defence
from game.rules.asoiaf.model.pieces import Character
from game.rules.asoiaf.model.terms import Ability
from game.rules.asoiaf.orders.buttons import Buttons, drop_down
from game.rules.asoiaf.tables import EMPTY_HAND, Weapon, tables


@frozen
class Soak(Note):
    injuries: int = 0
    fatigue: int = 0
    wound: bool = False

    @property
    def id(self) -> str:
        return "wound" if self.wound else f"{self.injuries},{self.fatigue}"

    def lets_through(self, state: State, who: Character, damage: int) -> int:
        cancelled = self.injuries * who.rank(Ability.ENDURANCE)
        cancelled += self.fatigue * tables(state).duel.fatigue_absorbs
        return 0 if self.wound else max(0, damage - cancelled)

    def text(self, **more: object) -> Text:
        if self.wound:
            return Text("asoiaf-soak-wound")
        counts = {"asoiaf-soak-injuries": self.injuries, "asoiaf-soak-fatigue": self.fatigue}
        parts = [Text(key, count=count) for key, count in counts.items() if count]
        return Text("asoiaf-soak", parts=parts or [Text("asoiaf-soak-nothing")])


@frozen
class HowToSoak(Note):
    rule = "A11.6"
    who: PieceId
    damage: int
    health: int


@frozen
class Hurt(Event):
    rule = "A11.6"
    mark = Mark.HIT
    who: PieceId
    damage: int
    soak: Soak
    soaked: bool
    health: int

    def apply(self, state: State) -> Iterable[Part]:
        who = state.get(Character, self.who)
        yield replace(
            who,
            health=self.health,
            injuries=who.injuries + self.soak.injuries,
            fatigue=who.fatigue + self.soak.fatigue,
            wounds=who.wounds + self.soak.wound,
        )


def off_hand(state: State, who: Character, wielded: str) -> Weapon:
    """A two-handed weapon leaves no hand free."""
    weapons = tables(state).weapon
    return weapons[who.off if weapons[wielded].hands == 1 else EMPTY_HAND]


def combat_defence(state: State, who: Character, wielded: str) -> int:
    penalty = tables(state).armour[who.armour].penalty
    return base_defence(who) + off_hand(state, who, wielded).defensive - penalty


def pace_m(state: State, who: Character) -> int:
    table = tables(state)
    bulk = table.armour[who.armour].bulk
    bulk += sum(table.weapon[carried].bulk for carried in (who.main, who.off, who.spare))
    return max(1, table.duel.pace_m - bulk // table.duel.bulk_per_metre)


def through_armour(state: State, who: Character, damage: int, piercing: int = 0) -> int:
    """A11.5. The damage that is left after his armour."""
    return max(0, damage - max(0, tables(state).armour[who.armour].rating - piercing))


def mortally_wounded(who: Character) -> bool:
    return who.wounds >= who.rank(Ability.ENDURANCE)


def is_down(who: Character) -> bool:
    return who.health == 0 or mortally_wounded(who)


def soaks(state: State, who: Character, damage: int) -> Iterator[Soak]:
    """Every mix of injuries and fatigue that he can bear and that wastes none, then a wound."""
    most = who.rank(Ability.ENDURANCE)
    for fatigue, injuries in product(range(most - who.fatigue + 1), range(most - who.injuries + 1)):
        fewer = [Soak(injuries - 1, fatigue)] if injuries else []
        if fatigue:
            fewer.append(Soak(injuries, fatigue - 1))
        if all(soak.lets_through(state, who, damage) for soak in fewer):
            yield Soak(injuries, fatigue)
    yield Soak(wound=True)


def usual_soak(state: State, who: Character, damage: int) -> Soak:
    """As little as keeps him on his feet: injuries, then fatigue, or else a wound he can bear."""
    for soak in soaks(state, who, damage):
        fatal = soak.wound and mortally_wounded(replace(who, wounds=who.wounds + 1))
        if not fatal and soak.lets_through(state, who, damage) < who.health:
            return soak
    return Soak()


async def hurt(battle: Battle, victim: PieceId, damage: int, rule: str, ask: bool = True) -> None:
    state = battle.state
    who = state.get(Character, victim)
    soak = usual_soak(state, who, damage)
    if ask:
        soak = await battle.decide(_how_to_soak(state, who, damage, soak))
    health = max(0, who.health - soak.lets_through(state, who, damage))
    battle.emit(Hurt(victim, damage, soak, soak != Soak(), health), rule)


def _how_to_soak(state: State, who: Character, damage: int, usual: Soak) -> Buttons[Soak]:
    def option(soak: Soak) -> Option[Soak]:
        fatal = mortally_wounded(replace(who, wounds=who.wounds + soak.wound))
        left = 0 if fatal else max(0, who.health - soak.lets_through(state, who, damage))
        label = Text("asoiaf-soak-option", soak=soak, health=left)
        return Option(soak.id, soak, label, passes=soak == Soak())

    _, least, *_ = soaks(state, who, damage)
    plain = dict.fromkeys((usual, Soak(), least, Soak(wound=True)))
    menus = [button(option(soak)) for soak in plain]
    others = [option(soak) for soak in soaks(state, who, damage) if soak not in plain]
    menus += drop_down("other", Text("asoiaf-soak-other"), others)
    question = Buttons(who.side, HowToSoak(who.id, damage, who.health), menus, usual.id)
    if damage < who.health and damage <= who.rank(Ability.ENDURANCE) and not least.wound:
        question.habit = Text("asoiaf-habit-scratches")
    return question
