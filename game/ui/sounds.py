"""A few quiet sounds, synthesised at the first need. With no sound device there is silence."""

import math
from array import array
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import pygame

from game.engine.events import Mark

_RATE = 22050


class _Voice(NamedTuple):
    """A dying tone that slides from one pitch to another, with a share of noise."""

    seconds: float
    start: float
    end: float
    noise: float
    loudness: float


# When several things happen at once, the first listed is heard.
_VOICES = {
    Mark.DEATH: _Voice(0.5, 110, 70, 0.05, 0.5),
    Mark.ROUT: _Voice(0.45, 330, 196, 0.05, 0.3),
    Mark.DUEL: _Voice(0.3, 1320, 1290, 0.25, 0.2),
    Mark.COMBAT: _Voice(0.22, 620, 560, 0.55, 0.35),
    Mark.SHOT: _Voice(0.18, 1500, 500, 0.7, 0.2),
    Mark.TURN: _Voice(0.5, 392, 392, 0, 0.25),
    Mark.MOVE: _Voice(0.07, 170, 120, 0.3, 0.4),
}


class Sounds:
    def __init__(self) -> None:
        self._made: dict[Mark, pygame.mixer.Sound] = {}
        self._silent = False

    def play(self, marks: Iterable[Mark | None], volume: int) -> None:
        happened = set(marks)
        mark = next((mark for mark in _VOICES if mark in happened), None)
        if mark is None or not volume or self._silent:
            return
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
            if mark not in self._made:
                self._made[mark] = pygame.mixer.Sound(buffer=_samples(_VOICES[mark]).tobytes())
            self._made[mark].set_volume(volume / 100)
            self._made[mark].play()
        except (pygame.error, NotImplementedError):
            self._silent = True


def _samples(voice: _Voice) -> "array[int]":
    random = Random(0)
    count = int(voice.seconds * _RATE)
    phase = 0.0
    samples = array("h")
    for index in range(count):
        along = index / count
        phase += math.tau * (voice.start + (voice.end - voice.start) * along) / _RATE
        wave = math.sin(phase) * (1 - voice.noise) + random.uniform(-1, 1) * voice.noise
        envelope = min(1, index / 80) * (1 - along) ** 3
        samples.append(int(wave * envelope * voice.loudness * 32767))
    return samples
