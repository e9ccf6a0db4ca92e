"""Names in other scripts are drawn with their own letters, in their own order."""

import subprocess
import sys

import pygame
import pytest

from game.ui.toolkit import font_files, fonts
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.scripts import words_of

WHITE = (255, 255, 255)
LETTERED = [font for font in Font if font is not Font.ICONS]
# Unicode will never give this one a meaning.
NO_LETTER = "\ufdd0"


def drawn(text, font=Font.TEXT):
    picture = fonts.line(text, font, 24, WHITE)
    return pygame.image.tobytes(picture.subsurface(picture.get_bounding_rect()), "RGBA")


def needs_a_font_for(text):
    if fonts.undrawable(text):
        pytest.skip(f"no font on this system has {text!a}")


@pytest.mark.parametrize("font", LETTERED)
@pytest.mark.parametrize("name", ["Битва", "Καρχηδών", "羅馬", "מצדה", "يرموك"])
def test_every_letter_has_its_own_shape(name, font):
    needs_a_font_for(name)
    shapes = {drawn(letter, font) for letter in name}
    assert len(shapes) == len(name)
    assert drawn(NO_LETTER, font) not in shapes


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("אבג דהו", ["דהו", " ", "אבג"]),
        ("אבג 12 attacks", ["12 ", "אבג", " ", "attacks"]),
        ("Rome takes אבג דהו.", ["Rome", " ", "takes", " ", "דהו", " ", "אבג", "."]),
        ("يرموك (636)", ["(636) ", "يرموك"]),
        ("مُحَمَّد", ["مُحَمَّد"]),
        ("Rome takes מְצָדָה", ["Rome", " ", "takes", " ", "מְצָדָה"]),
        ("מְצָדָה עִיר", ["עִיר", " ", "מְצָדָה"]),
        ("Jose\u0301 مُحَمَّد", ["Jose\u0301", " ", "مُحَمَّد"]),
        ("می\u200cرود", ["می\u200cرود"]),
        ("\u202eRome\u2066", ["Rome"]),
    ],
)
def test_words_stand_in_the_order_that_their_readers_expect(line, from_the_left):
    assert [word.text for word in words_of(line)] == from_the_left


def test_arabic_letters_join_from_the_right():
    needs_a_font_for("لا\ufefb")
    # Lam before alef is written as one sign, and alef before lam is not.
    assert drawn("لا") == drawn("\ufefb") != drawn("ال")


def test_only_what_no_font_has_is_undrawable(monkeypatch):
    assert fonts.undrawable(f"Año {NO_LETTER}\nБитва\u200d{NO_LETTER}") == NO_LETTER
    monkeypatch.setattr(font_files, "_system_files", lambda bold: [])
    font_files.file_with.cache_clear()
    assert fonts.undrawable("Καρχηδών 羅馬 羅") == "羅馬"
    font_files.file_with.cache_clear()


def test_latin_text_never_waits_for_the_systems_fonts():
    script = """
import sys, pygame
from game.ui.toolkit.fonts import Font, line
pygame.font.get_fonts = None
for font in Font:
    line("¿Año 1 → Łódź… × –?", font, 15, (0, 0, 0))
assert "bidi" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
