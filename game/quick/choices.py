"""What can be chosen for a quick battle, besides its armies."""

from enum import StrEnum, auto


class Size(StrEnum):
    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()


class Country(StrEnum):
    PLAIN = auto()
    HILLS = auto()
    WOODS = auto()
    RIVER = auto()
    VILLAGE = auto()


class Kind(StrEnum):
    PITCHED = auto()
    CROSSING = auto()
    HILL = auto()
    AMBUSH = auto()
    REARGUARD = auto()
    RELIEF = auto()
