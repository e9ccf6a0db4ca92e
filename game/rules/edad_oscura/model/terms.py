"""The words of the game, shared by its tables, pieces and messages."""

from enum import StrEnum, auto
from functools import cache

from game.engine.text import Text


def say(message: str, /, **arguments: object) -> Text:
    """One of this rule set's messages."""
    return Text(f"edad_oscura-{message}", **arguments) if arguments else _plain(message)


@cache
def _plain(message: str) -> Text:
    return Text(f"edad_oscura-{message}")


class Kind(StrEnum):
    FOOT = auto()
    HORSE = auto()


class Ground(StrEnum):
    """What the board's terrain and elevation amount to in these rules."""

    CLEAR = auto()
    HILL = auto()
    WOOD = auto()
    BROKEN = auto()
    VILLAGE = auto()
    MARSH = auto()
    FORD = auto()
    RIVER = auto()


class Morale(StrEnum):
    TERRIFIED = auto()
    COWED = auto()
    STEADY = auto()
    EMBOLDENED = auto()


class Attribute(StrEnum):
    STRENGTH = auto()
    DEXTERITY = auto()
    STAMINA = auto()
    CHARISMA = auto()
    PERCEPTION = auto()
    INTELLIGENCE = auto()
    WITS = auto()


PHYSICAL = (Attribute.STRENGTH, Attribute.DEXTERITY, Attribute.STAMINA)


class Ability(StrEnum):
    ALERTNESS = auto()
    ARCHERY = auto()
    ATHLETICS = auto()
    BRAWL = auto()
    DODGE = auto()
    INTIMIDATION = auto()
    LEADERSHIP = auto()
    MELEE = auto()
    RIDE = auto()


class Virtue(StrEnum):
    SELF_CONTROL = auto()
    INSTINCT = auto()


class Damage(StrEnum):
    BASHING = auto()
    LETHAL = auto()
    AGGRAVATED = auto()


class Condition(StrEnum):
    """Only the first two are in play. A mortal is FALLEN; LOST is left behind on the field."""

    ACTIVE = auto()
    STAKED = auto()
    TORPOR = auto()
    DEAD = auto()
    FALLEN = auto()
    LOST = auto()


FATES = (Condition.STAKED, Condition.TORPOR, Condition.DEAD)


class Mount(StrEnum):
    AFOOT = auto()
    RIDING = auto()
    UNHORSED = auto()


class Verb(StrEnum):
    """A hero's actions, in the order that they resolve (E7.2)."""

    HEAL = auto()
    BOOST = auto()
    CLAWS = auto()
    REMOUNT = auto()
    UNSTAKE = auto()
    LEAD = auto()
    ATTACK = auto()
    MOVE = auto()
    IMMEDIATE = auto()
    PROLONGED = auto()
    FEED = auto()
    DEFEND = auto()
    OTHER = auto()


class Arms(StrEnum):
    """What an Attack is made with. Outside a duel, one hand weapon is as good as another."""

    WEAPON = auto()
    BOW = auto()
    CLAWS = auto()
    HANDS = auto()


class Casting(StrEnum):
    """How a power is used. The one that is prepared grows claws."""

    IMMEDIATE = auto()
    PROLONGED = auto()
    PREPARE = auto()


class Reach(StrEnum):
    SELF = auto()
    CLOSE = auto()
    FAR = auto()


class Exposure(StrEnum):
    """What a hero did that bears on the counterattack (E9.2)."""

    UNPAIRED_MOVE = auto()
    IMMEDIATE_POWER = auto()
    PROLONGED_POWER = auto()
    PROLONGED_BOTCH = auto()
    FED = auto()
    DESTINY_BOTCH = auto()
    REAR_ARCHERY = auto()


class Display(StrEnum):
    """What a vampire let the soldiers see (E12.1)."""

    SLAYER = auto()
    FEEDING = auto()
    FRENZY = auto()
    OVERT = auto()
    MINOR = auto()


class Stance(StrEnum):
    STRIKE = auto()
    FENCE = auto()
    GUARD = auto()


class Phase(StrEnum):
    MANOEUVRE = auto()
    DUELS = auto()
    HEROES = auto()
    CLASH = auto()
    MORALE = auto()
    DISPERSAL = auto()
