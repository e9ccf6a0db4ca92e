"""Cuts a line into words of one script each, in the order in which they stand on the page."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

# Letters that join or change places are shaped only if the renderer is told their script.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "HEBREW": "Hebr",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
_NON_JOINER, _RIGHT_TO_LEFT_MARK = "\u200c", "\u200f"
# Marks that set the direction of a whole passage, which a name has no business doing.
_OVERRIDES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class Word(NamedTuple):
    """A word with its letters in reading order, or the signs between two words."""

    text: str
    script: str
    right_to_left: bool = False


def words_of(line: str) -> list[Word]:
    """From the left of the line to its right."""
    line = "".join(c for c in line if unicodedata.bidirectional(c) not in _OVERRIDES)
    if not _has_leftward(line):
        return _cut(line)
    words = []
    for leftward, letters in groupby(clusters(_as_displayed(line)), key=_has_leftward):
        if leftward:
            text = "".join(reversed(list(letters))).replace(_RIGHT_TO_LEFT_MARK, _NON_JOINER)
            words.append(Word(text, _script(text), right_to_left=True))
        else:
            words += _cut("".join(letters))
    return words


def reads_leftward(line: str) -> bool:
    """Our sentences are English or Spanish, even those that begin with a Hebrew name."""
    return _has_leftward(line) and not any(unicodedata.bidirectional(c) == "L" for c in line)


def clusters(text: str) -> list[str]:
    """Each letter with its accents and vowel marks, which follow it whichever way it runs."""
    found: list[str] = []
    for character in text:
        if found and unicodedata.category(character).startswith("M"):
            found[-1] += character
        else:
            found.append(character)
    return found


def _cut(text: str) -> list[Word]:
    parts = ("".join(part) for _, part in groupby(text, key=_in_a_word))
    return [Word(part, _script(part)) for part in parts]


def _as_displayed(line: str) -> str:
    from bidi.algorithm import get_display

    direction = "R" if reads_leftward(line) else "L"
    # The library drops Persian's non-joiner, and refuses a character that it does not know.
    line = line.replace(_NON_JOINER, _RIGHT_TO_LEFT_MARK)
    line = "".join(c if unicodedata.bidirectional(c) not in ("", "B") else " " for c in line)
    return str(get_display(line, base_dir=direction))


def _runs_leftward(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def _has_leftward(text: str) -> bool:
    return any(map(_runs_leftward, text))


def _in_a_word(character: str) -> bool:
    return unicodedata.category(character).startswith(("L", "M", "Cf"))


def _script(word: str) -> str:
    names = (unicodedata.name(character, "").partition(" ")[0] for character in word)
    return next((_SHAPED[name] for name in names if name in _SHAPED), "")
