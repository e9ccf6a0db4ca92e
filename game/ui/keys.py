"""What the keyboard can do, and the key that does each thing unless the player rebinds it.

A key is known by its position, under the name that it has on a US keyboard. So "w" is the key
above "s" everywhere, though a French player reads Z on it and a Russian Ц.
"""

import sys
from enum import StrEnum

import pygame

from game.engine.text import Text
from game.ui import sdl


class Command(StrEnum):
    FINISH = "finish"
    ACT = "act"
    CANCEL = "cancel"
    NEXT_PIECE = "next_piece"
    BUTTONS = "buttons"
    UNDO = "undo"
    REDO = "redo"
    TURN_LEFT = "turn_left"
    TURN_RIGHT = "turn_right"
    CURSOR_UP = "cursor_up"
    CURSOR_DOWN = "cursor_down"
    CURSOR_LEFT = "cursor_left"
    CURSOR_RIGHT = "cursor_right"
    PAN_UP = "pan_up"
    PAN_DOWN = "pan_down"
    PAN_LEFT = "pan_left"
    PAN_RIGHT = "pan_right"
    ZOOM_IN = "zoom_in"
    ZOOM_OUT = "zoom_out"
    FIT = "fit"
    MINIMAP = "minimap"
    THREATS = "threats"
    SIGHT = "sight"
    HIDE = "hide"
    RECAP = "recap"
    FOLD = "fold"
    OWN_VIEW = "own_view"
    HINT = "hint"
    STEP_BACK = "step_back"
    STEP_ON = "step_on"
    PLAY = "play"
    BOOKMARK = "bookmark"
    ROSTER = "roster"
    RULES = "rules"
    FULL_SCREEN = "full_screen"
    WAYS = "ways"


DEFAULT_KEYS = {
    Command.FINISH: "return",
    Command.ACT: "space",
    Command.CANCEL: "escape",
    Command.NEXT_PIECE: "tab",
    Command.BUTTONS: "f6",
    Command.UNDO: "z",
    Command.REDO: "y",
    Command.TURN_LEFT: "q",
    Command.TURN_RIGHT: "e",
    Command.CURSOR_UP: "up",
    Command.CURSOR_DOWN: "down",
    Command.CURSOR_LEFT: "left",
    Command.CURSOR_RIGHT: "right",
    Command.PAN_UP: "w",
    Command.PAN_DOWN: "s",
    Command.PAN_LEFT: "a",
    Command.PAN_RIGHT: "d",
    Command.ZOOM_IN: "=",
    Command.ZOOM_OUT: "-",
    Command.FIT: "f",
    Command.MINIMAP: "m",
    Command.THREATS: "t",
    Command.SIGHT: "l",
    Command.HIDE: "h",
    Command.RECAP: "r",
    Command.FOLD: "c",
    Command.OWN_VIEW: "v",
    Command.HINT: "i",
    Command.STEP_BACK: ",",
    Command.STEP_ON: ".",
    Command.PLAY: "p",
    Command.BOOKMARK: "b",
    Command.ROSTER: "o",
    Command.RULES: "f1",
    Command.FULL_SCREEN: "f11",
    Command.WAYS: "g",
}

# The keys whose character depends on the layout, by scancode. US keyboards lack "#" and "<".
_POSITIONS = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
    pygame.KSCAN_NONUSBACKSLASH: "<",
}
SCANCODES = {key: scancode for scancode, key in _POSITIONS.items()}
_KEYPAD = {"enter": "return", "[+]": "=", "[-]": "-"} | {f"[{n}]": f"{n}" for n in range(10)}
_KEYPAD_UNLOCKED = {
    "[1]": "end",
    "[2]": "down",
    "[3]": "page down",
    "[4]": "left",
    "[6]": "right",
    "[7]": "home",
    "[8]": "up",
    "[9]": "page up",
}
# Wherever a layout has these signs they zoom, unless their key has another use.
SIGNS = {"+": Command.ZOOM_IN, "=": Command.ZOOM_IN, "-": Command.ZOOM_OUT}
_SHORT_NAMES = {"esc": "escape", "del": "delete", "ins": "insert"}

CURSORS = {
    Command.CURSOR_UP: (0, -1),
    Command.CURSOR_DOWN: (0, 1),
    Command.CURSOR_LEFT: (-1, 0),
    Command.CURSOR_RIGHT: (1, 0),
}
PANS = {
    Command.PAN_UP: (0, -1),
    Command.PAN_DOWN: (0, 1),
    Command.PAN_LEFT: (-1, 0),
    Command.PAN_RIGHT: (1, 0),
}
_NAMED = ("return", "escape", "space", "up", "down", "left", "right")
REPEATING = (*CURSORS, Command.ZOOM_IN, Command.ZOOM_OUT, Command.STEP_BACK, Command.STEP_ON)


def key_of(event: pygame.Event) -> str:
    """The key of a press or a release."""
    scancode = getattr(event, "scancode", 0)
    if scancode in _POSITIONS:
        return _POSITIONS[scancode]
    name = pygame.key.name(event.key) or f"key {scancode}"
    # A Mac has no Num Lock, and its keypad always gives digits.
    locked = getattr(event, "mod", 0) & pygame.KMOD_NUM or sys.platform == "darwin"
    if not locked and name in _KEYPAD_UNLOCKED:
        return _KEYPAD_UNLOCKED[name]
    return _KEYPAD.get(name, name)


def character_of(event: pygame.Event) -> str:
    """What the layout has on the key of a press, if it has anything."""
    french = sdl.character_at(pygame.KSCAN_Q) == "a"
    if french and event.key == pygame.K_6:
        # SDL tells only the digits of that layout's top row.
        return "-"
    return chr(event.key) if 0 < event.key <= sys.maxunicode else ""


def key_named(typed: str, by_position: bool) -> str | None:
    """The key that a settings file names, by its position or else by what the layout has on it."""
    name = " ".join(typed.lower().split())
    if by_position and name in SCANCODES:
        return name
    # The first format stored the plus key of keyboards that have one as "=".
    if key := _key_with(name) or (_key_with("+") if name == "=" else None):
        return key
    if name in SCANCODES or (name.startswith("key ") and name[4:].isdecimal()):
        return name
    try:
        name = pygame.key.name(pygame.key.key_code(_SHORT_NAMES.get(name, name)))
    except ValueError:
        return None
    # Any other single character is on no key of this keyboard.
    return _KEYPAD.get(name, name) if len(name) > 1 else {"+": "="}.get(name)


def _key_with(character: str) -> str | None:
    printed = {sdl.character_at(scancode).lower(): key for key, scancode in SCANCODES.items()}
    return printed.get(character) if character else None


def can_be_bound(key: str) -> bool:
    """The digits press numbered buttons, and the modifiers change what other keys do."""
    return not key.isdecimal() and not key.endswith(("shift", "ctrl", "alt"))


def key_label(key: str) -> Text | str:
    """What the player reads on a key."""
    if key in _NAMED:
        return Text(f"ui-key-{key}")
    if key.isdecimal() or key not in SCANCODES:
        return key.title()
    character = sdl.character_at(SCANCODES[key]) or key
    # The capitals of ß and of the Greek final sigma would name other keys.
    return character.upper() if character.upper().lower() == character else character
