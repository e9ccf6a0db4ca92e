"""A few quiet sounds, which `tools/make_sounds.py` makes. With no sound device there is silence."""

from collections.abc import Iterable

import pygame

from game.engine.events import Mark
from game.folders import ASSETS

SOUNDS = ASSETS / "sounds"
RATE = 22050
# Of the blows, the first listed is heard.
_BLOWS = (Mark.DEATH, Mark.ROUT, Mark.DUEL, Mark.COMBAT, Mark.SHOT, Mark.HIT, Mark.TURN)
# Blows wait for the march that leads to them, as they do on the map.
_AFTER_MARCH = 0.26


class Sounds:
    def __init__(self) -> None:
        self._made: dict[tuple[str, float], pygame.mixer.Sound] = {}
        self._silent = False

    def play(self, marks: Iterable[Mark | None], volume: int) -> None:
        happened = set(marks)
        if marched := Mark.MOVE in happened:
            self._sound(Mark.MOVE, volume)
        if blow := next((mark for mark in _BLOWS if mark in happened), None):
            self._sound(blow, volume, _AFTER_MARCH if marched else 0)

    def horn(self, volume: int) -> None:
        self._sound("horn", volume)

    def _sound(self, name: str, volume: int, delay: float = 0) -> None:
        if not volume or self._silent:
            return
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
            if (name, delay) not in self._made:
                self._made[name, delay] = _loaded(name, delay)
            self._made[name, delay].set_volume(volume / 100)
            self._made[name, delay].play()
        except (pygame.error, NotImplementedError):
            self._silent = True


def _loaded(name: str, delay: float) -> "pygame.mixer.Sound":
    sound = pygame.mixer.Sound(file=SOUNDS / f"{name}.wav")
    if not delay:
        return sound
    return pygame.mixer.Sound(buffer=bytes(2 * int(delay * RATE)) + sound.get_raw())
