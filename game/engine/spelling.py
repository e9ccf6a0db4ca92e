"""Matches what people type to the names that the game knows."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from game.engine.translation import joined, phrase

_LONGEST_QUOTE = 60


@lru_cache(maxsize=4096)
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


def quoted(value: object) -> str:
    """What an author typed, short enough to repeat back to him."""
    text = str(value).lower() if isinstance(value, bool) else tidy(str(value))
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def unknown(what: str, typed: str, names: Iterable[str], rule: str = "") -> str:
    """The complaint, with the nearest name or else all of them. `what` is the property or kind."""
    complaint = phrase("unknown", what=what, typed=quoted(typed))
    return joined(" ", complaint, suggestion(typed, names), rule and phrase("see-rule", rule=rule))


def suggestion(typed: str, names: Iterable[str]) -> str:
    names = [name for name in names if name]
    if (name := nearest(typed, names)) is not None:
        # Answer in the author's own style, since either is read.
        return phrase("did-you-mean", name=name.capitalize() if typed.strip().istitle() else name)
    return phrase("use-one-of", names=names) if names else ""


def nearest(typed: str, names: Iterable[str]) -> str | None:
    by_fold = {folded(name): name for name in names}
    found = get_close_matches(folded(quoted(typed)), by_fold, n=1)
    return by_fold[found[0]] if found else None
