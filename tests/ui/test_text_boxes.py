"""A line of text is edited as in any other program."""

import pygame
import pytest

from game.ui.toolkit.canvas import Said
from game.ui.toolkit.dialog import ask_text
from tests.ui.driver import key_event

PATH = "/".join(f"folder{number:02}" for number in range(20))


@pytest.fixture
def editing(window):
    def opened(text):
        hands = window()
        ask_text(hands.app, Said("Name"), "", text, print)
        hands.send()
        return hands

    return opened


def chord(hands, *chords):
    for each in chords:
        *modifiers, key = each.split("+")
        for modifier in modifiers:
            hands.hold(f"left {modifier}")
        hands.key(key)
        for modifier in modifiers:
            hands.hold(f"left {modifier}", down=False)


def after(hands, text):
    """The pixel at the end of so much text, from the left of the box."""
    box = hands.spot("typed").rect
    return box.x + 8 + hands.app.canvas.width(Said(text)), box.centery


@pytest.mark.parametrize(
    ("text", "keys", "becomes"),
    [
        ("Ser Osric", [], "Ser Osric_"),
        ("Ser Osric", ["left", "left"], "Ser Osr_ic"),
        ("Ser Osric", ["home", "left", "right"], "S_er Osric"),
        ("Ser Osric", ["home", "end", "right"], "Ser Osric_"),
        ("Ser Osric", ["left", "backspace"], "Ser Osr_c"),
        ("Ser Osric", ["home", "backspace", "delete"], "_er Osric"),
        ("Ser Osric", ["ctrl+left"], "Ser _Osric"),
        ("Ser Osric", ["home", "ctrl+shift+right"], "_Osric"),
        ("Ser Osric", ["shift+left", "shift+left"], "Ser Osr_"),
        ("Ser Osric", ["left", "shift+home", "delete"], "_c"),
        ("Ser Osric", ["ctrl+a", "left"], "_Ser Osric"),
        ("Ser Osric", ["ctrl+a", "right"], "Ser Osric_"),
        ("Ser Osric", ["ctrl+left", "ctrl+backspace"], "_Osric"),
        ("Ser Osric", ["ctrl+left", "ctrl+delete"], "Ser _"),
        ("Ser Osric", ["ctrl+alt+a"], "Ser Osric_"),
        ("saves/zama.triarii", ["ctrl+left"], "saves/_zama.triarii"),
        ("Nun\u0303o", ["left", "left"], "Nu_n\u0303o"),
        ("Nun\u0303o", ["left", "backspace"], "Nu_o"),
        ("אבג", ["right"], "אב_ג"),
    ],
)
def test_what_is_typed_goes_where_the_keys_left_the_caret(editing, text, keys, becomes):
    hands = editing(text)
    chord(hands, *keys)
    hands.type("_")
    assert hands.screen.typed == becomes


def test_a_held_key_goes_on_erasing(editing):
    hands = editing("Ser Osric")
    hands.key("home")
    hands.send(*[key_event(pygame.KEYDOWN, "delete")] * 4)
    assert hands.screen.typed == "Osric"


def test_a_first_click_selects_all_and_the_next_places_the_caret(editing):
    hands = editing("Ser Osric")
    hands.click(after(hands, "Ser"))
    hands.type("Lady Maud")
    assert hands.screen.typed == "Lady Maud"
    hands.click(after(hands, "Lady"))
    hands.type(" Anne")
    assert hands.screen.typed == "Lady Anne Maud"
    hands.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=hands.pixel, button=1, clicks=2))
    hands.button(pygame.MOUSEBUTTONUP)
    hands.type("Osric")
    assert hands.screen.typed == "Osric"


def test_what_is_dragged_over_can_be_cut_copied_and_pasted(editing, monkeypatch):
    clipboard = []
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    hands = editing("Osric the Old Ser ")
    hands.drag(after(hands, "Osric the Old "), after(hands, "Osric the Old Ser "))
    chord(hands, "ctrl+x", "home", "ctrl+v", "ctrl+c", "shift+home", "ctrl+c")
    assert hands.screen.typed == "Ser Osric the Old "
    assert clipboard == ["Ser ", "Ser "]


def test_a_long_line_winds_to_keep_the_caret_in_sight(editing):
    hands = editing(PATH)
    assert hands.sees("folder19") and not hands.sees("folder00")
    hands.key("home")
    assert hands.sees("folder00") and not hands.sees("folder19")
    chord(hands, "ctrl+right", "ctrl+right")
    hands.click(after(hands, "folder00/"))
    hands.type("my-")
    assert hands.sees("folder00/my-folder01")
    assert not any(line.cut for line in hands.app.canvas.lettered)


def test_a_drag_past_the_edge_winds_the_line(editing):
    hands = editing(PATH)
    box = hands.spot("typed").rect
    hands.drag((box.right - 2, box.centery), *[(box.x - 20, box.centery)] * len(PATH))
    hands.type("here")
    assert hands.screen.typed == "here"


def test_a_full_line_keeps_its_end(editing):
    hands = editing("x" * 195 + "end")
    hands.key("home")
    hands.type("12345")
    assert hands.screen.typed == "12" + "x" * 195 + "end"
