"""The plans that an army may have, and how a script bends the computer's own judgement."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple


class Plan(StrEnum):
    # The foot stands its ground, while light troops and horse do their work.
    HOLD = "hold"
    # The lines go forward behind their screen, each at its interval, and the first attacks.
    ADVANCE = "advance"
    # As an advance, but the weaker wing stands back.
    REFUSE = "refuse"
    # The second line fills gaps, and whoever has no enemy before him turns in on a flank.
    ENVELOP = "envelop"
    # As an envelopment, but a weak centre stands to receive the enemy.
    LURE = "lure"
    # As an envelopment, with the reserve thrown in.
    COMMIT = "commit"
    # All who can shed their hits, and only a very good fight is taken.
    REST = "rest"

    @property
    def turns_in(self) -> bool:
        return self in (Plan.ENVELOP, Plan.LURE, Plan.COMMIT)

    @property
    def stands(self) -> bool:
        return self in (Plan.HOLD, Plan.REST)


class Temper(NamedTuple):
    # Without one, whichever suits the battle as it stands.
    plan: Plan | None = None
    # Its urgency is multiplied by the first and its caution by the last. Daring adds to boldness.
    haste: float = 1
    daring: float = 0
    caution: float = 1


EVEN = Temper()
