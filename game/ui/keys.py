"""What the keyboard can do, and the key that does each thing unless the player rebinds it."""

from enum import StrEnum

from game.engine.text import Text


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
    RULES = "rules"
    FULL_SCREEN = "full_screen"


# By the names that pygame gives to keys.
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
    Command.RULES: "f1",
    Command.FULL_SCREEN: "f11",
}

# The number pad, and the plus key of keyboards that have one.
TWINS = {"enter": "return", "[+]": "=", "+": "=", "[-]": "-"} | {
    f"[{n}]": f"{n}" for n in range(10)
}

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


def key_label(key: str) -> Text | str:
    return Text(f"ui-key-{key}") if key in _NAMED else key.title()
