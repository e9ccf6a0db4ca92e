"""A character as he is being written: what has been typed, what it comes to, and what is wrong."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from game.engine.recruiting import Entry, Section, Value
from game.engine.ruleset import RuleSet
from game.engine.spelling import folded
from game.scenario.fields import Shape
from game.scenario.muster.army import Army, Recruit, recruiter_of, standard_tables
from game.scenario.muster.parade import Parade, escorted
from game.scenario.muster.recruits import keys_of, rating_shapes, read_recruit


class Sheet:
    """`parade` shows him as he last was when nothing was wrong."""

    def __init__(self, rules: RuleSet, recruit: Recruit) -> None:
        self.rules, self.recruit, self._tables = rules, recruit, standard_tables(rules)
        self.keys: dict[str, Any] = keys_of(recruit)
        self.faults: list[str] = []
        self.parade, self.shown = self._paraded(), recruit
        # The figures typed for each part of a list, which may not be numbers yet.
        self._typed: dict[tuple[str, str], str] = {}

    @property
    def sections(self) -> Sequence[Section]:
        return recruiter_of(self.rules).sheet(self.recruit.piece, self._tables)

    def shape(self, key: str) -> Shape:
        return rating_shapes(self.rules, self.recruit.kind, self._tables)[key]

    def text(self, entry: Entry) -> str:
        """A number as it was typed, even if it is empty or wrong."""
        return self._typed.get((entry.key, entry.part), str(entry.value))

    def type(self, entry: Entry, text: str) -> None:
        self.set(entry, text)
        self._typed[entry.key, entry.part] = text

    def set(self, entry: Entry, value: Value | tuple[str, ...]) -> None:
        self._typed.pop((entry.key, entry.part), None)
        if entry.part:
            value = self._with_part(entry, str(value).strip())
        self.keys.pop(entry.instead_of, None)
        self.change(entry.key, ", ".join(value) if isinstance(value, tuple) else value)

    def change(self, key: str, value: Value) -> None:
        self.keys[key] = value
        recruit, _, self.faults = read_recruit(
            self.rules, self.recruit.kind, self.keys, self._tables
        )
        self.recruit = recruit or self.recruit
        parade = self._paraded()
        self.faults += [flaw.message for flaw in parade.flaws if flaw.recruit is self.recruit]
        if not self.faults:
            self.parade, self.shown = parade, self.recruit

    def _paraded(self) -> Parade:
        return escorted(Army(self.rules, self.recruit.name, (self.recruit,)))

    def _with_part(self, entry: Entry, figure: str) -> tuple[str, ...]:
        items = filter(None, map(str.strip, str(self.keys.get(entry.key, "")).split(",")))
        own = re.compile(rf"{re.escape(folded(entry.part))}(\W|_|\d|$)")
        others = tuple(item for item in items if not own.match(folded(item)))
        return (*others, f"{entry.part} {figure.replace(',', '.')}") if figure else others
