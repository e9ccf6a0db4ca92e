"""Reads and writes `settings.json`. A mistake in it costs only the setting that it is in."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.spelling import known
from game.engine.text import Text
from game.engine.translation import joined, phrase
from game.errors import BadInput
from game.files import cause, read_bytes, write_whole
from game.stored_settings import Stored, read_stored, settings_path
from game.ui.keys import Command, can_be_bound, key_named
from game.ui.settings import FORMAT, Settings

# Until this format a key was stored as the character on it, and not by its position.
_KEYS_BY_POSITION = 2
_LONGEST_QUOTED = 40


class Loaded(NamedTuple):
    """`faults` tell what could not be used. If there are any, `kept` is a copy of the file."""

    settings: Settings
    faults: list[Text]
    kept: Path | None = None


def save_settings(settings: Settings) -> None:
    write_whole(settings_path(), settings.model_dump_json(indent=2).encode())


def load_settings() -> Loaded:
    path = settings_path()
    try:
        reader = _Reader(read_stored())
        loaded = Loaded(reader.settings(), reader.faults)
    except (BadInput, OSError) as error:
        why = str(error)
        if isinstance(error, OSError):
            why = joined(": ", path, phrase("unreadable", cause=cause(error)))
        loaded = Loaded(Settings(), [Text("ui-settings-unreadable", cause=why)])
    if loaded.faults:
        # The next change of a setting writes the file afresh, without what was wrong in it.
        with suppress(BadInput, OSError):
            write_whole(kept := path.with_suffix(".damaged.json"), read_bytes(path))
            return loaded._replace(kept=kept)
    return loaded


class _Reader:
    def __init__(self, stored: Stored) -> None:
        self._text = stored.text
        self._values = stored.values
        # The command that each key has been given so far.
        self._given: dict[str, str] = {}
        self.faults: list[Text] = []
        if stored.bad_line is not None:
            self.faults.append(Text("ui-settings-not-json", line=stored.bad_line))

    def settings(self) -> Settings:
        good: dict[str, Any] = {}
        keys: dict[str, object] = {}
        for typed, value in self._values.items():
            name = known(typed, Settings.model_fields) or typed
            if name == "keys" and isinstance(value, dict):
                keys = value
            elif _is_allowed(name, value):
                good[name] = value
            else:
                self._fault("bad-value", typed, value)
        settings = Settings.model_validate({"format": 1} | good)
        for typed, value in keys.items():
            self._bind(settings, typed, value)
        settings.format = max(settings.format, FORMAT)
        return settings

    def _bind(self, settings: Settings, typed: str, value: object) -> None:
        by_position = settings.format >= _KEYS_BY_POSITION
        key = key_named(value, by_position) if isinstance(value, str) else None
        command = known(typed, Command)
        if command is None and settings.format > FORMAT and isinstance(value, str):
            settings.keys[typed] = value
        elif command is None:
            self._fault("bad-command", typed, value, within="keys")
        elif key is None or not can_be_bound(key):
            self._fault("bad-key", typed, value, within="keys")
        elif self._given.setdefault(key, command) != command:
            self._fault("key-taken", typed, value, within="keys")
        else:
            settings.bind(Command(command), key)

    def _fault(self, kind: str, name: str, value: object, within: str = "") -> None:
        start = max(0, self._text.find(f'"{within}"')) if within else 0
        found = re.compile(rf"\b{re.escape(name)}\W?\s*:").search(self._text, start)
        line = self._text.count("\n", 0, found.start() if found else start) + 1
        quoted = json.dumps(value, ensure_ascii=False)[:_LONGEST_QUOTED]
        name = name[:_LONGEST_QUOTED]
        self.faults.append(Text(f"ui-settings-{kind}", line=line, name=name, value=quoted))


def _is_allowed(name: str, value: object) -> bool:
    try:
        Settings.model_validate({name: value}).model_dump_json()
    except ValueError:
        return False
    return True
