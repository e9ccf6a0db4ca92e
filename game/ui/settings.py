"""The player's preferences, kept in `settings.json` in the user folder."""

import os
import re
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Self

import pygame
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from game.engine.translation import ENGLISH, TRANSLATIONS
from game.errors import BadInput
from game.files import read_text, write_whole
from game.folders import home
from game.scenario.spelling import folded
from game.ui.keys import DEFAULT_KEYS, Command

SCALES = (100, 125, 150, 175, 200)


class Settings(BaseModel):
    """A `scale` of None follows the window's size, and a `language` of None the system's."""

    # Keys from a later version are kept, so that going back and forth loses nothing.
    model_config = ConfigDict(extra="allow")

    format: int = 1
    scale: int | None = Field(default=None, ge=SCALES[0], le=SCALES[-1])
    full_screen: bool = False
    language: str | None = None
    volume: int = Field(default=50, ge=0, le=100)
    reduced_motion: bool = False
    keys: dict[str, str] = Field(default_factory=dict)
    lessons_done: list[str] = Field(default_factory=list)

    @field_validator("language")
    @classmethod
    def _a_language_code(cls, typed: str | None) -> str | None:
        code = folded(typed or "")
        if not re.fullmatch("([a-z]{2}(_.*)?)?", code):
            raise ValueError("not a language code")
        return code[:2] or None

    @classmethod
    def load(cls) -> tuple[Self, Path | None]:
        """The settings; or the defaults, and where the damaged file has been put aside."""
        path = _path()
        try:
            return (cls.model_validate_json(read_text(path)) if path.exists() else cls()), None
        except (BadInput, ValidationError):
            with suppress(OSError):
                path = path.replace(path.with_suffix(".damaged.json"))
            return cls(), path

    def save(self) -> None:
        write_whole(_path(), self.model_dump_json(indent=2).encode())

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


def languages() -> list[str]:
    return sorted(folder.name for folder in TRANSLATIONS.iterdir() if folder.is_dir())


def _path() -> Path:
    return home() / "settings.json"


def _system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows and macOS set none of those.
    preferred = (each["language"] for each in pygame.system.get_pref_locales())
    return next(filter(None, chain(names, preferred)), ENGLISH)[:2].lower()
