"""A rules page, from Markdown into passages of words in their fonts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.folders import RULE_PAGES
from game.ui.toolkit.fonts import Font

if TYPE_CHECKING:
    from markdown_it.token import Token


_FONTS = {
    "strong_open": Font.HEAVY,
    "em_open": Font.ITALIC,
    "strong_close": Font.TEXT,
    "em_close": Font.TEXT,
}

# A word, its font, and whether a space comes before it.
Word = tuple[str, Font, bool]


class Passage(NamedTuple):
    """A heading, a paragraph, a row of a table (several cells) or a picture."""

    cells: list[list[Word]]
    tag: str = "p"
    indent: int = 0
    bullet: str = ""
    picture: Path | None = None
    # For a row: how much each column of its table has to say. The rows share this list.
    weights: list[float] | None = None

    @property
    def text(self) -> str:
        return "".join(
            f" {word}" if space else word for cell in self.cells for word, _, space in cell
        ).strip()


def page_of(rules: str, language: str) -> Path:
    name = f"{rules.replace('_', '-')}.md"
    translated = RULE_PAGES / language / name
    return translated if translated.is_file() else RULE_PAGES / name


@cache
def passages(path: Path) -> list[Passage]:
    from markdown_it import MarkdownIt

    found: list[Passage] = []
    depth, bullet, tag, row = 0, "", "p", False
    weights: list[float] = []
    for token in MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8")):
        if token.type.endswith(("list_open", "list_close")):
            depth += token.nesting
        elif token.type == "list_item_open":
            bullet = f"{token.info}." if token.info else "•"
        elif token.tag == "tr":
            row = token.nesting > 0
            if row:
                found.append(Passage([], "tr", weights=weights))
        elif token.type == "table_open":
            weights = []
        elif token.type == "fence":
            found += [Passage([[(line, Font.TEXT, False)]]) for line in token.content.splitlines()]
        elif token.type != "inline":
            tag = token.tag
        elif row:
            column = len(found[-1].cells)
            if column == len(weights):
                weights.append(0)
            weights[column] = max(weights[column], (len(token.content) + 4) ** 0.6)
            found[-1].cells.append(list(_words(token, Font.HEAVY if tag == "th" else Font.TEXT)))
        else:
            images = [child for child in token.children or () if child.type == "image"]
            found += [
                Passage([], picture=path.parent / str(image.attrs["src"])) for image in images
            ]
            found.append(Passage([list(_words(token, Font.TEXT))], tag, depth, bullet))
            bullet = ""
    return found


def passage_of(rule: str, page: list[Passage]) -> int | None:
    """The passage that gives a rule's number in bold, or else the first of its chapter."""
    for pattern in (re.escape(rule) + r"(?!\d)", re.escape(rule.split(".")[0]) + r"(?!\d)"):
        for index, passage in enumerate(page):
            words = (word for cell in passage.cells for word, font, _ in cell if font is Font.HEAVY)
            if any(re.match(pattern, word) for word in words):
                return index
    return None


def _words(inline: Token, font: Font) -> Iterator[Word]:
    space = False
    for child in inline.children or ():
        font = _FONTS.get(child.type, font)
        space |= child.type.endswith("break")
        for piece in re.findall(r"\s+|\S+", child.content) if child.type != "image" else ():
            if not piece.isspace():
                yield piece, font, space
            space = piece.isspace()
