"""Hosts, heroes and their plans, and the records that belong to neither."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from game.board import Hex
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Piece, Record
from game.rules.edad_oscura.model.terms import (
    PHYSICAL,
    Ability,
    Arms,
    Attribute,
    Condition,
    Display,
    Exposure,
    Kind,
    Morale,
    Mount,
    Phase,
    Stance,
    Verb,
    Virtue,
)


@frozen
class Mood:
    morale: Morale = Morale.STEADY
    # The enemy heroes whose displays it saw (E12.4).
    provokers: tuple[PieceId, ...] = ()


@frozen
class Host(Piece):
    kind: Kind = Kind.FOOT
    level: int = 5
    soldiers: int = 0
    mustered: int = 0
    mood: Mood = Mood()
    next_mood: Mood = Mood()
    # The rest last one turn.
    moved: bool = False
    led: int = 0
    slain_by_friends: int = 0
    # The powers used for it and against it.
    blessings: tuple[str, ...] = ()
    curses: tuple[str, ...] = ()


@frozen
class Traits:
    """The part of a hero's sheet that no battle changes. A mortal has no generation."""

    generation: int | None = None
    virtue: Virtue = Virtue.SELF_CONTROL
    virtue_dots: int = 0
    strength: int = 2
    dexterity: int = 2
    stamina: int = 2
    charisma: int = 2
    perception: int = 2
    intelligence: int = 2
    wits: int = 2
    alertness: int = 0
    archery: int = 0
    athletics: int = 0
    brawl: int = 0
    dodge: int = 0
    intimidation: int = 0
    leadership: int = 0
    melee: int = 0
    ride: int = 0
    disciplines: tuple[tuple[str, int], ...] = ()
    weapons: tuple[str, ...] = ()
    armour: str = "none"


@frozen
class Boosts:
    """Dots added to the physical attributes."""

    strength: int = 0
    dexterity: int = 0
    stamina: int = 0

    def __getitem__(self, attribute: Attribute) -> int:
        dots: int = getattr(self, attribute, 0)
        return dots

    def __add__(self, other: Boosts) -> Boosts:
        return Boosts(*(self[attribute] + other[attribute] for attribute in PHYSICAL))

    @property
    def dots(self) -> int:
        return self.strength + self.dexterity + self.stamina


@frozen
class Healing:
    lethal: int = 0
    aggravated: int = 0

    def __add__(self, other: Healing) -> Healing:
        return Healing(self.lethal + other.lethal, self.aggravated + other.aggravated)

    @property
    def levels(self) -> int:
        return self.lethal + self.aggravated


@frozen
class Action:
    """One declared action. Each verb reads only the fields that concern it."""

    verb: Verb
    # The host attacked or headed for; the hero approached, unstaked or covered by a Defend.
    target: PieceId | None = None
    arms: Arms = Arms.WEAPON
    power: str = ""
    away: bool = False
    healing: Healing = Healing()
    boosts: Boosts = Boosts()

    def __hash__(self) -> int:
        # Plans key many caches, and these fields tell nearly all actions apart.
        return hash((self.verb, self.target, self.power))


_ORDER = {verb: place for place, verb in enumerate(Verb)}


def _place(action: Action) -> int:
    return _ORDER[action.verb]


@frozen
class Plan:
    """What a hero chooses to do. In frenzy, the Beast fills the rest of his budget."""

    actions: tuple[Action, ...] = ()
    celerity: int = 0
    rear: bool = False

    def having(self, actions: Iterable[Action]) -> Plan:
        return Plan(tuple(actions), self.celerity, self.rear)

    def in_order(self) -> Plan:
        return self.having(sorted(self.actions, key=_place))

    def before(self, verb: Verb) -> Plan:
        """The part that has resolved by the time one more action of this kind does."""
        earlier = [action for action in self.actions if _ORDER[action.verb] <= _ORDER[verb]]
        return self.having(sorted(earlier, key=_place))

    def adding(self, action: Action) -> Plan:
        return self.having(sorted((*self.actions, action), key=_place))

    def without(self, index: int) -> Plan:
        return self.having(self.actions[:index] + self.actions[index + 1 :])

    def count(self, verb: Verb) -> int:
        return [action.verb for action in self.actions].count(verb)


@frozen
class Deeds:
    """A hero's turn so far."""

    duelled: bool = False
    done: bool = False
    frenzy: bool = False
    # In frenzy, how many actions his Instinct lets him choose.
    chosen: int = 0
    halved: bool = False
    exposures: tuple[Exposure, ...] = ()
    displays: tuple[Display, ...] = ()
    powers: tuple[str, ...] = ()
    defence: int = 0
    # The Moves that have worked, and how many of them an Attack covered.
    strides: int = 0
    paired: int = 0
    kills: int = 0
    routed: int = 0
    friends_slain: int = 0
    blood_spent: int = 0
    targeted: tuple[PieceId, ...] = ()
    # The hosts that he has left, and the one he is making for, with the hexes covered.
    left: tuple[PieceId, ...] = ()
    heading: PieceId | None = None
    covered: int = 0

    @property
    def rear(self) -> bool:
        return Exposure.REAR_ARCHERY in self.exposures


@frozen
class Hero(Piece):
    is_person = True

    traits: Traits = Traits()
    host: PieceId = PieceId(0)
    leads: bool = False
    condition: Condition = Condition.ACTIVE
    mount: Mount = Mount.AFOOT
    blood: int = 0
    lethal: int = 0
    aggravated: int = 0
    claws: bool = False
    boosts: Boosts = Boosts()
    # Defend successes that friends have given to his next counterattack (E8.3).
    cover: int = 0
    # Actions that the Narrator has added to his next plan, or taken from it.
    granted: int = 0
    last_plan: Plan | None = None
    deeds: Deeds = Deeds()

    @property
    def mortal(self) -> bool:
        return self.traits.generation is None

    @property
    def mounted(self) -> bool:
        return self.mount is Mount.RIDING

    @property
    def staked(self) -> bool:
        return self.condition is Condition.STAKED

    @property
    def wounds(self) -> int:
        return self.lethal + self.aggravated

    @property
    def been_with(self) -> tuple[PieceId, ...]:
        """Every host that he has been with this turn."""
        return (*self.deeds.left, self.host)

    def rating(self, trait: Attribute | Ability) -> int:
        """With what blood has added."""
        dots: int = getattr(self.traits, trait) + getattr(self.boosts, trait, 0)
        return dots

    def dots(self, discipline: str) -> int:
        for key, dots in self.traits.disciplines:
            if key == discipline:
                return dots
        return 0


@frozen
class Progress(Record):
    phase: Phase = Phase.MANOEUVRE
    # The hero whose turn it is, and whether he has yet to declare.
    hero: PieceId | None = None
    declaring: bool = False


@frozen
class Links(Record):
    """Each host that has a target this turn, with that target."""

    pairs: tuple[tuple[PieceId, PieceId], ...] = ()


@frozen
class Distances(Record):
    """For pairs of heroes, lower id first: how far they are from their starting distance."""

    shifts: tuple[tuple[PieceId, PieceId, int], ...] = ()


@frozen
class Objectives(Record):
    holders: tuple[tuple[Hex, Side | None], ...] = ()


@frozen
class Bout:
    """What a duellist declares for one round."""

    foe: PieceId
    weapon: str
    stance: Stance = Stance.STRIKE
    stake: bool = False
    celerity: int = 0
    healing: Healing = Healing()
    boosts: Boosts = Boosts()
    claws: bool = False


@frozen
class Duellist:
    """All but `hero` lasts one round."""

    hero: PieceId
    initiative: int | None = None
    bout: Bout | None = None
    defences: int = 0


@frozen
class Duel(Record):
    duellists: tuple[Duellist, ...] = ()
    round: int = 0
    # Nobody knows when the battle will part them.
    last_round: int | None = None

    def seen_by(self, viewer: Side | None) -> Self:
        return self if self.last_round is None else replace(self, last_round=None)

    def of(self, hero: PieceId) -> Duellist:
        return next(each for each in self.duellists if each.hero == hero)

    def updating(self, duellist: Duellist) -> Duel:
        updated = (duellist if each.hero == duellist.hero else each for each in self.duellists)
        return replace(self, duellists=tuple(updated))
