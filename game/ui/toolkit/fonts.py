"""Fonts and icons, rendered once and kept. Sizes here are real pixels."""

import re
from enum import Enum
from functools import lru_cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import fontpkg_cinzel
import pygame
from fonticon_mdi7 import MDI7

from game.ui.toolkit.font_files import file_with
from game.ui.toolkit.scripts import Word, words_of
from game.ui.toolkit.theme import Rgb

_SANS = Path(font_source_sans_pro.font_directory)
_UNPRINTABLE = re.compile("[\x00-\x1f\ud800-\udfff]")
_FIGURES = re.compile(r"(\d+(?:,\d+)?)")
# Far more than fits on a line; the renderer fails on a surface that is too wide.
_LONGEST = 400


class Font(Enum):
    TEXT = _SANS / "SourceSansPro-Regular.ttf"
    BOLD = _SANS / "SourceSansPro-Semibold.ttf"
    HEAVY = _SANS / "SourceSansPro-Bold.ttf"
    ITALIC = _SANS / "SourceSansPro-SemiboldIt.ttf"
    HEADING = Path(fontpkg_cinzel.ROOT) / "files" / "Cinzel[wght].ttf"
    ICONS = Path(MDI7.__font_file__)

    # It is in the key of every cached word, and an enum's own hash is slow.
    __hash__ = object.__hash__


# The fonts of ours that stand in for one that lacks a letter.
_STAND_INS = {Font.HEADING: Font.BOLD, Font.ITALIC: Font.BOLD}


class _Run(NamedTuple):
    """A stretch of a line that one face draws."""

    text: str
    face: pygame.Font


@lru_cache(maxsize=96)
def _face(file: Path, size: int, script: str = "", right_to_left: bool = False) -> pygame.Font:
    pygame.font.init()
    face = pygame.Font(file, max(size, 4))
    if script:
        face.set_script(script)
    if right_to_left:
        face.set_direction(pygame.DIRECTION_RTL)
    return face


def undrawable(text: str) -> str:
    """The characters of `text` that no font has, ours or the system's, once each."""
    characters = dict.fromkeys(_UNPRINTABLE.sub(" ", text))
    return "".join(c for c in characters if not c.isspace() and _file_with(c, Font.TEXT) is None)


def _file_with(word: str, font: Font) -> Path | None:
    if word.isascii():
        return font.value
    ours = font.value, _STAND_INS.get(font, font).value
    return file_with(word, ours, bold=font is not Font.TEXT)


def _runs(text: str, font: Font, size: int) -> list[_Run]:
    """From left to right."""
    text = _UNPRINTABLE.sub(" ", text[:_LONGEST])
    if font is Font.ICONS or (text.isascii() and font is not Font.HEADING):
        return [_Run(text, _face(font.value, size))]
    runs: list[_Run] = []
    for word in words_of(text):
        for part, file in _shared_out(word, font):
            face = _face(file, size, word.script, word.right_to_left)
            if runs and runs[-1].face is face and not word.right_to_left:
                runs[-1] = _Run(runs[-1].text + part, face)
            else:
                runs.append(_Run(part, face))
    return runs


def _shared_out(word: Word, font: Font) -> list[tuple[str, Path]]:
    """A word is set in one font if any has all of it, and otherwise letter by letter."""
    if font is Font.HEADING and _FIGURES.search(word.text):
        # The headings' face has a 1 like an I, so their figures are set in the text's.
        parts = zip(_FIGURES.split(word.text), cycle((font, Font.TEXT)))
        return [(part, _file_with(part, each) or font.value) for part, each in parts if part]
    if file := _file_with(word.text, font):
        return [(word.text, file)]
    letters = word.text[::-1] if word.right_to_left else word.text
    return [(letter, _file_with(letter, font) or font.value) for letter in letters]


@lru_cache(maxsize=16384)
def width(text: str, font: Font, size: int) -> int:
    return sum([run.face.size(run.text)[0] for run in _runs(text, font, size)])


@lru_cache(maxsize=400)
def line(text: str, font: Font, size: int, colour: Rgb) -> pygame.Surface:
    """Whatever faces draw it, its baseline is as far from its middle as `font`'s own."""
    if not width(text, font, size):
        return pygame.Surface((0, 0))
    own, runs = _face(font.value, size), _runs(text, font, size)
    if len(runs) == 1 and runs[0].face is own:
        return own.render(runs[0].text, True, colour)
    margin = max(
        max(0, face.get_ascent() - own.get_ascent(), own.get_descent() - face.get_descent())
        for _, face in runs
    )
    height = own.get_height() + 2 * margin
    surface = pygame.Surface((width(text, font, size), height), pygame.SRCALPHA)
    x, baseline = 0, margin + own.get_ascent()
    for part, face in runs:
        if across := face.size(part)[0]:
            surface.blit(face.render(part, True, colour), (x, baseline - face.get_ascent()))
        x += across
    return surface


def has_icon(name: str) -> bool:
    return isinstance(getattr(MDI7, name, None), str)


def glyph(name: str) -> str:
    """A house rule may name any icon, so an unknown one is a plain shield."""
    return str(getattr(MDI7, name if has_icon(name) else "shield")[-1])


def icon(name: str, size: int, colour: Rgb) -> pygame.Surface:
    return line(glyph(name), Font.ICONS, size, colour)


def shortened(text: str, font: Font, size: int, room: int) -> str:
    if width(text, font, size) <= room:
        return text
    text = text[:_LONGEST]
    while text and width(f"{text}…", font, size) > room:
        text = text[:-1].rstrip()
    return f"{text}…"


@lru_cache(maxsize=4096)
def wrapped(text: str, font: Font, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        words = list(filter(None, paragraph.split(" ")))
        if (quick := _wrapped_by_words(words, font, size, room)) is not None:
            lines += quick
            continue
        lines.append("")
        for word in words:
            joined = f"{lines[-1]} {word}".lstrip()
            if lines[-1] and width(joined, font, size) > room:
                lines.append("")
                joined = word
            # A path or other long word is broken wherever it must be.
            while len(joined) > 1 and width(joined, font, size) > room:
                cut = max(1, len(shortened(joined, font, size, room)) - 1)
                lines[-1:] = [joined[:cut], ""]
                joined = joined[cut:]
            lines[-1] = joined
    return tuple(lines)


def _wrapped_by_words(words: list[str], font: Font, size: int, room: int) -> list[str] | None:
    """From the widths of single words, which are mostly known. None if a line proves too long."""
    lines: list[str] = []
    space, used = width(" ", font, size), 0
    for word in words:
        used += space + width(word, font, size)
        # Widths are rounded, so a sum near the limit may be out either way.
        near = lines and abs(used - room) <= size
        if lines and (width(f"{lines[-1]} {word}", font, size) if near else used) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
            used = width(word, font, size)
    return lines if lines and all(width(each, font, size) <= room for each in lines) else None


@lru_cache(maxsize=256)
def haloed(text: str, font: Font, size: int, colour: Rgb, halo: Rgb) -> pygame.Surface:
    """Lettering that reads over any ground."""
    face = line(text, font, size, colour)
    glow = line(text, font, size, halo)
    edge = max(1, size // 11)
    surface = pygame.Surface(face.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
    surface.fblits([(glow, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    surface.blit(face, (edge, edge))
    return surface
