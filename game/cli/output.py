"""Printing, for people and for programs."""

import json
from collections.abc import Iterable, Sequence


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        # As Text, so that brackets in a name are not taken for markup.
        table.add_row(*(Text(str(cell)) for cell in row))
    Console().print(table)
