"""Printing, for people and for programs."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.cli.language import language
from game.engine.translation import Words, joined, phrase

T = TypeVar("T")


def say(words: str) -> str:
    """A phrase in the user's language. Names stay as they are typed in commands."""
    return Words(language())(joined("", words))


def print_words(*lines: str) -> None:
    print(say(joined("\n", *lines)))


def print_error(words: str) -> None:
    print(say(words), file=sys.stderr)


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print_error(joined(": ", phrase("warning"), warning))


def print_json(value: object) -> None:
    """Always in English, so that a program reads the same on any computer."""
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Each heading names a message: `input-column-id` for "id"."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    words = Words(language())
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(words(phrase(f"column-{heading}")), overflow="fold")
    for row in rows:
        # As Text, so that brackets in a name are not taken for markup.
        table.add_row(*(Text(words(joined("", cell))) for cell in row))
    Console().print(table)


def tracked(steps: Iterable[T], total: int, label: str) -> Iterable[T]:
    """With a progress bar, if a person is watching."""
    if not sys.stderr.isatty():
        return steps
    from rich.console import Console
    from rich.progress import track

    return track(steps, say(label), total, console=Console(stderr=True), transient=True)
