"""Fonts and icons, rendered once and kept. Sizes here are real pixels."""

import re
from enum import Enum
from functools import lru_cache
from itertools import cycle
from pathlib import Path

import font_source_sans_pro
import fontpkg_cinzel
import pygame
from fonticon_mdi7 import MDI7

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


@lru_cache(maxsize=96)
def _font(font: Font, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font.value, max(size, 4))


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text[:_LONGEST])


def _runs(text: str, font: Font, size: int) -> list[tuple[str, pygame.Font]]:
    """The headings' face has a 1 like an I, so their figures are set in the text's."""
    text = _printable(text)
    if font is not Font.HEADING:
        return [(text, _font(font, size))]
    faces = cycle((_font(font, size), _font(Font.TEXT, size)))
    return [(run, face) for run, face in zip(_FIGURES.split(text), faces, strict=False) if run]


@lru_cache(maxsize=16384)
def width(text: str, font: Font, size: int) -> int:
    return sum(face.size(run)[0] for run, face in _runs(text, font, size))


@lru_cache(maxsize=1024)
def line(text: str, font: Font, size: int, colour: Rgb) -> pygame.Surface:
    if not width(text, font, size):
        return pygame.Surface((0, 0))
    own, runs = _font(font, size), _runs(text, font, size)
    if len(runs) == 1:
        return runs[0][1].render(runs[0][0], True, colour)
    surface, x = pygame.Surface((width(text, font, size), own.get_height()), pygame.SRCALPHA), 0
    for run, face in runs:
        if across := face.size(run)[0]:
            surface.blit(face.render(run, True, colour), (x, own.get_ascent() - face.get_ascent()))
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
        lines.append("")
        for word in filter(None, paragraph.split(" ")):
            joined = f"{lines[-1]} {word}".lstrip()
            if lines[-1] and width(joined, font, size) > room:
                lines.append("")
                joined = word
            # A path or other long word is broken wherever it must be.
            while len(joined) > 1 and width(joined, font, size) > room:
                cut = max(1, len(shortened(joined, font, size, room)) - 1)
                lines[-1:], joined = [joined[:cut], ""], joined[cut:]
            lines[-1] = joined
    return tuple(lines)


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
