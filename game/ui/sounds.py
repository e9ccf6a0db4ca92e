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
    # It is struck this many times, as feet fall or shafts land.
    beats: int = 1
    # The share of overtones, which makes a horn of a whistle.
    brass: float = 0


_MARCH = _Voice(0.52, 130, 80, 0.45, 0.4, beats=4)
_HORN = _Voice(0.55, 196, 220, 0.02, 0.3, brass=0.6)
# Of the blows, the first listed is heard.
_BLOWS = {
    Mark.DEATH: _Voice(0.5, 110, 60, 0.1, 0.5),
    Mark.ROUT: _Voice(0.5, 330, 165, 0.1, 0.28, brass=0.5),
    Mark.DUEL: _Voice(0.36, 1320, 1290, 0.25, 0.2, beats=2),
    Mark.COMBAT: _Voice(0.36, 620, 420, 0.6, 0.38, beats=3),
    Mark.SHOT: _Voice(0.36, 1500, 500, 0.75, 0.18, beats=3),
    Mark.HIT: _Voice(0.14, 220, 110, 0.4, 0.35),
    Mark.TURN: _Voice(0.5, 392, 392, 0, 0.25),
}
# Blows wait for the march that leads to them, as they do on the map.
_AFTER_MARCH = 0.26


class Sounds:
    def __init__(self) -> None:
        self._made: dict[tuple[_Voice, float], pygame.mixer.Sound] = {}
        self._silent = False

    def play(self, marks: Iterable[Mark | None], volume: int) -> None:
        happened = set(marks)
        if marched := Mark.MOVE in happened:
            self._sound(_MARCH, volume)
        if blow := next((voice for mark, voice in _BLOWS.items() if mark in happened), None):
            self._sound(blow, volume, _AFTER_MARCH if marched else 0)

    def horn(self, volume: int) -> None:
        self._sound(_HORN, volume)

    def _sound(self, voice: _Voice, volume: int, delay: float = 0) -> None:
        if not volume or self._silent:
            return
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
            if (voice, delay) not in self._made:
                samples = array("h", [0] * int(delay * _RATE)) + _samples(voice)
                self._made[voice, delay] = pygame.mixer.Sound(buffer=samples.tobytes())
            self._made[voice, delay].set_volume(volume / 100)
            self._made[voice, delay].play()
        except (pygame.error, NotImplementedError):
            self._silent = True


def _samples(voice: _Voice) -> "array[int]":
    random, count, phase = Random(0), int(voice.seconds * _RATE / voice.beats), 0.0
    samples = array("h")
    for index in range(count):
        along = index / count
        phase += math.tau * (voice.start + (voice.end - voice.start) * along) / _RATE
        saw = phase / math.pi % 2 - 1
        tone = math.sin(phase) * (1 - voice.brass) + saw * voice.brass
        wave = tone * (1 - voice.noise) + random.uniform(-1, 1) * voice.noise
        # A horn is held, and all else dies away.
        envelope = min(1, index / 80) * (1 - along**4 if voice.brass else (1 - along) ** 3)
        samples.append(int(wave * envelope * voice.loudness * 32767))
    return samples * voice.beats
