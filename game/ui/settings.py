"""The player's preferences."""

import os
import re
from itertools import chain

import pygame
from pydantic import BaseModel, ConfigDict, Field, field_validator

from game.engine.ruleset import RuleSet
from game.engine.spelling import folded
from game.engine.translation import ENGLISH
from game.engine.translation import languages as languages
from game.rules import RULE_SETS, rule_set
from game.ui.keys import DEFAULT_KEYS, Command

FORMAT = 2
SCALES = (100, 125, 150, 175, 200)


class Settings(BaseModel):
    """A `scale` of None follows the window's size, and a `language` of None the system's."""

    # Keys from a later version are kept, so that going back and forth loses nothing.
    model_config = ConfigDict(extra="allow")

    format: int = FORMAT
    scale: int | None = Field(default=None, ge=SCALES[0], le=SCALES[-1])
    full_screen: bool = False
    language: str | None = None
    volume: int = Field(default=50, ge=0, le=100)
    reduced_motion: bool = False
    # Cardboard counters, in place of ranks of figures.
    counters: bool = False
    # The rule set that quick battles and the muster roll open on.
    rules: str = ""
    keys: dict[str, str] = Field(default_factory=dict)
    lessons_done: list[str] = Field(default_factory=list)

    @field_validator("language")
    @classmethod
    def _a_language_code(cls, typed: str | None) -> str | None:
        code = folded(typed or "")
        if not re.fullmatch("([a-z]{2}(_.*)?)?", code):
            raise ValueError("not a language code")
        return code[:2] or None

    @field_validator("scale", "volume", mode="before")
    @classmethod
    def _a_percentage(cls, typed: object) -> object:
        if isinstance(typed, bool):
            raise ValueError("not a number")
        return typed.strip().removesuffix("%") if isinstance(typed, str) else typed

    @property
    def rule_set(self) -> RuleSet:
        return rule_set(self.rules if self.rules in RULE_SETS else RULE_SETS[0])

    def key(self, command: Command) -> str:
        return self.keys.get(command, DEFAULT_KEYS[command])

    def command(self, key: str) -> Command | None:
        return next((command for command in Command if self.key(command) == key), None)

    def bind(self, command: Command, key: str) -> None:
        """Whatever had the key takes this command's old one, so that nothing is left unbound."""
        if (other := self.command(key)) is not None:
            self.keys[other] = self.key(command)
        self.keys[command] = key

    @property
    def spoken(self) -> str:
        wanted = self.language or _system_language()
        return wanted if wanted in languages() else ENGLISH


def _system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows and macOS set none of those.
    preferred = (each["language"] for each in pygame.system.get_pref_locales())
    return next(filter(None, chain(names, preferred)), ENGLISH)[:2].lower()
