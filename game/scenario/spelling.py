"""Matches what people type to the names that the game knows."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches


def folded(text: str) -> str:
    """Without case, accents, stray spaces, or any difference between space, dash and underscore."""
    letters = (
        c
        for c in unicodedata.normalize("NFKD", text)
        if unicodedata.category(c) not in ("Mn", "Cf")
    )
    return re.sub(r"[\s_\-]+", "_", "".join(letters).casefold()).strip("_")


def tidy(text: str) -> str:
    """A name as typed, with single spaces, composed accents and no control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))


def known(typed: str, names: Iterable[str]) -> str | None:
    names = list(names)
    return typed if typed in names else next((n for n in names if folded(n) == folded(typed)), None)


def unknown(what: str, typed: str, names: Iterable[str]) -> str:
    """The complaint, with the nearest name or else all of them."""
    return f'unknown {what} "{tidy(typed)}". {suggestion(typed, names)}'.strip()


def suggestion(typed: str, names: Iterable[str]) -> str:
    by_fold = {folded(name): name for name in names if name}
    if nearest := get_close_matches(folded(typed), by_fold, n=1):
        name = by_fold[nearest[0]]
        # Answer in the author's own style, since either is read.
        return f'Did you mean "{name.capitalize() if typed.strip().istitle() else name}"?'
    return f"Use one of: {', '.join(by_fold.values())}." if by_fold else ""
