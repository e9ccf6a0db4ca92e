"""What SDL knows of the desktop and the keyboard, and pygame has no call for."""

import ctypes
import sys
from ctypes import byref, c_int, c_void_p
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

_FULL_SCREEN, _MINIMISED, _MAXIMISED = 0x1, 0x40, 0x80


class Borders(NamedTuple):
    """What the desktop draws around a window, its title bar included."""

    top: int = 32
    left: int = 0
    bottom: int = 0
    right: int = 0


@cache
def _library() -> ctypes.CDLL:
    """The copy that pygame has loaded. A built folder holds a second, which knows nothing."""
    if sys.platform == "win32":
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = c_void_p
        library = ctypes.CDLL("SDL2", handle=loaded("SDL2.dll"))
    else:
        library = ctypes.CDLL(pygame.base.__file__)
    library.SDL_GetWindowFromID.restype = c_void_p
    return library


def usable_desktops() -> list[Rect]:
    """Each monitor less its task bar or dock, the main one first."""
    desktops = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (c_int * 4)(0, 0, *size)
        _library().SDL_GetDisplayUsableBounds(index, bounds)
        desktops.append(Rect(*bounds))
    return desktops


def borders(window: pygame.Window) -> Borders:
    """A guess where the desktop does not tell."""
    sides = [c_int() for _ in Borders._fields]
    failed = _library().SDL_GetWindowBordersSize(_pointer(window), *map(byref, sides))
    return Borders() if failed else Borders(*(side.value for side in sides))


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_full_screen_or_minimised(window: pygame.Window) -> bool:
    return bool(_flags(window) & (_FULL_SCREEN | _MINIMISED))


def character_at(scancode: int) -> str:
    """What the player's layout has on a key. A dead accent has nothing."""
    code = _library().SDL_GetKeyFromScancode(scancode)
    return chr(code) if ord(" ") < code <= sys.maxunicode else ""


def _flags(window: pygame.Window) -> int:
    return int(_library().SDL_GetWindowFlags(_pointer(window)))


def _pointer(window: pygame.Window) -> c_void_p:
    return c_void_p(_library().SDL_GetWindowFromID(window.id))
