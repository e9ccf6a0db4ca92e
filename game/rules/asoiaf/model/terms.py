"""The fixed vocabulary of the rules. What house rules may add to is keyed in the tables instead."""

from enum import StrEnum, auto


class Ability(StrEnum):
    AGILITY = auto()
    ANIMAL_HANDLING = auto()
    ATHLETICS = auto()
    AWARENESS = auto()
    CUNNING = auto()
    DECEPTION = auto()
    ENDURANCE = auto()
    FIGHTING = auto()
    MARKSMANSHIP = auto()
    PERSUASION = auto()
    STATUS = auto()
    STEALTH = auto()
    SURVIVAL = auto()
    WARFARE = auto()
    WILL = auto()


class Specialty(StrEnum):
    ACT = auto()
    AXES = auto()
    BARGAIN = auto()
    BLUDGEONS = auto()
    BLUFF = auto()
    BOWS = auto()
    BRAWLING = auto()
    CHARM = auto()
    COMMAND = auto()
    CONVINCE = auto()
    CROSSBOWS = auto()
    INCITE = auto()
    INTIMIDATE = auto()
    LONG_BLADES = auto()
    POLEARMS = auto()
    QUICKNESS = auto()
    REPUTATION = auto()
    SEDUCE = auto()
    SHIELDS = auto()
    SHORT_BLADES = auto()
    SPEARS = auto()
    STRATEGY = auto()
    TAUNT = auto()
    THROWN = auto()


class Morale(StrEnum):
    """The ladder of A7.2, from the top."""

    STEADY = auto()
    DISORGANISED = auto()
    ROUTED = auto()
    DESTROYED = auto()

    @property
    def worse(self) -> "Morale":
        ladder = list(Morale)
        return ladder[min(ladder.index(self) + 1, len(ladder) - 1)]


class Verb(StrEnum):
    """The orders of A5, and then those of A14."""

    MOVE = auto()
    SPRINT = auto()
    ATTACK = auto()
    CHARGE = auto()
    READY = auto()
    AMBUSH = auto()
    DEFEND = auto()
    SET_FOR_CHARGE = auto()
    FORCE_BACK = auto()
    SUPPRESS = auto()
    WITHDRAW = auto()
    RETREAT = auto()
    FACE = auto()
    FORMATION = auto()
    REGROUP = auto()
    REORGANISE = auto()
    RALLY = auto()
    SCALE = auto()
    BATTER = auto()
    SEIZE = auto()
    SURRENDER = auto()
    BLITZ = auto()
    TRAMPLE = auto()
    ENVELOP = auto()
    HAMMER_AND_ANVIL = auto()
    PINCER = auto()
    PROBE = auto()
    REFORM = auto()
    SAP = auto()
    SLASH_AND_BURN = auto()
    SPLIT_ATTACK = auto()


ADVANCED = tuple(Verb)[tuple(Verb).index(Verb.BLITZ) :]
RUNS_THROUGH = (Verb.BLITZ, Verb.TRAMPLE)


class Manner(StrEnum):
    """What sets an attack of A14 or A15 apart from a plain one."""

    PLAIN = auto()
    BLITZ = auto()
    TRAMPLE = auto()
    # At a unit that runs through.
    COUNTER = auto()
    ENVELOP = auto()
    # At an enveloped unit that moves away.
    PURSUIT = auto()
    ANVIL = auto()
    PINCER = auto()
    PROBE = auto()
    SPLIT = auto()
    ENGINE = auto()


class Role(StrEnum):
    COMMANDER = auto()
    SUB_COMMANDER = auto()
    HERO = auto()


class Fate(StrEnum):
    """How a piece left play."""

    DESTROYED = auto()
    FLED = auto()
    RETREATED = auto()
    SURRENDERED = auto()
    KILLED = auto()
    CAPTURED = auto()


class Light(StrEnum):
    DAY = auto()
    DIM = auto()
    DARK = auto()


class Kit(StrEnum):
    LADDERS = auto()
    RAM = auto()


class Disposition(StrEnum):
    """From the warmest."""

    AFFECTIONATE = auto()
    FRIENDLY = auto()
    AMIABLE = auto()
    INDIFFERENT = auto()
    DISLIKE = auto()
    UNFRIENDLY = auto()
    MALICIOUS = auto()

    def improved(self, steps: int) -> "Disposition":
        scale = list(Disposition)
        return scale[max(0, scale.index(self) - steps)]


class Technique(StrEnum):
    BARGAIN = auto()
    CHARM = auto()
    CONVINCE = auto()
    INCITE = auto()
    INTIMIDATE = auto()
    SEDUCE = auto()
    TAUNT = auto()


class Aim(StrEnum):
    """The objectives of a parley (A12.5)."""

    DISMAY = auto()
    TERMS = auto()
    SECRETS = auto()
    TURN = auto()
    SURRENDER = auto()


class Phase(StrEnum):
    DEPLOYMENT = auto()
    PARLEY = auto()
    INITIATIVE = auto()
    ENGINES = auto()
    CHARACTERS = auto()
    ORDERS = auto()
    STANDING_ORDERS = auto()
    END = auto()
