"""Which font file has which characters: ours first, then the system's."""

import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import pygame
import pygame.freetype

# Plain faces that sit well beside ours, from Windows, macOS and Linux. Any other comes after.
_PREFERRED = (
    "segoeui",
    "arial",
    "notosans",
    "notosanshebrew",
    "notosansarabic",
    "dejavusans",
    "microsoftyahei",
    "microsoftjhenghei",
    "yugothic",
    "malgungothic",
    "pingfangsc",
    "hiraginosansgb",
    "notosanscjksc",
    "droidsansfallback",
)


@lru_cache(maxsize=4096)
def file_with(word: str, ours: Sequence[Path], bold: bool = False) -> Path | None:
    """The first font that has all of a word. The system is asked only if none of ours has."""
    # Joiners and variation selectors take no room, so that no font needs them.
    inked = "".join(
        character
        for character in word
        if unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"
    )
    return next((file for file in _files(ours, bold) if _has(file, inked)), None)


def _files(ours: Sequence[Path], bold: bool) -> Iterator[Path]:
    yield from ours
    yield from _system_files(bold)


@cache
def _system_files(bold: bool) -> list[Path]:
    # pygame warns of a system that lists no fonts, and then there is simply none to fall back on.
    with warnings.catch_warnings(action="ignore"):
        installed = pygame.font.get_fonts()
        names = [name for name in _PREFERRED if name in installed] + sorted(installed)
        # macOS's last resort has a box for every character.
        files = [pygame.font.match_font(name, bold) for name in names if "lastresort" not in name]
    return [Path(file) for file in dict.fromkeys(files) if file]


def _has(file: Path, characters: str) -> bool:
    font = _opened(file)
    return font is not None and None not in font.get_metrics(characters)


@lru_cache(maxsize=32)
def _opened(file: Path) -> pygame.freetype.Font | None:
    """None for a font that cannot be read, or cannot be drawn at any size."""
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file, 12, ucs4=True)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None
