"""The words that the tables, the maps and the rules share for kinds of troops (S1.2, S1.3)."""

from enum import StrEnum
from typing import Literal


class Kind(StrEnum):
    """A unit's class, in the order of the entries in the clash and superiority tables."""

    PH = "PH"
    HI = "HI"
    LG = "LG"
    MI = "MI"
    BI = "BI"
    LI = "LI"
    SK = "SK"
    HC = "HC"
    RC = "RC"
    LN = "LN"
    LC = "LC"
    EL = "EL"
    CH = "CH"


# Chariots have a table of their own, so that older house rules need no entry for them.
TABLED = tuple(kind for kind in Kind if kind is not Kind.CH)
FOOT = (Kind.PH, Kind.HI, Kind.LG, Kind.MI, Kind.BI, Kind.LI, Kind.SK)
CAVALRY = (Kind.HC, Kind.RC, Kind.LN, Kind.LC)
LIGHT = (Kind.LI, Kind.LC)
# Slow to turn, easy to shoot, and a danger to their friends once they rout.
RUNAWAYS = (Kind.EL, Kind.CH)

# What a leader may command: an arm, or a single class.
Command = Literal[
    "all", "foot", "cavalry",
    "PH", "HI", "LG", "MI", "BI", "LI", "SK", "HC", "RC", "LN", "LC", "EL", "CH",
]  # fmt: skip


def kinds_in(commands: tuple[Command, ...]) -> tuple[Kind, ...]:
    arms = {"all": tuple(Kind), "foot": FOOT, "cavalry": (*CAVALRY, Kind.CH)}
    return tuple(kind for kind in Kind if any(kind in arms.get(c, (c,)) for c in commands))


class Missile(StrEnum):
    BOW = "A"
    SLING = "S"
    JAVELIN = "J"
    MOUNTED_JAVELIN = "MJ"
    MOUNTED_BOW = "MA"
    BOLT = "B"


class Role(StrEnum):
    """A place in the legion. Having one is what makes a unit Roman foot."""

    VELITES = "velites"
    HASTATI = "hastati"
    PRINCIPES = "principes"
    TRIARII = "triarii"
    COHORT = "cohort"


class Ammo(StrEnum):
    FULL = "full"
    LOW = "low"
    NONE = "none"
