"""Synthesises the sounds in assets/sounds: python tools/make_sounds.py"""

import math
import wave
from array import array
from random import Random
from typing import NamedTuple

from game.ui.sounds import RATE, SOUNDS


class Voice(NamedTuple):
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


VOICES = {
    "move": Voice(0.52, 130, 80, 0.45, 0.4, beats=4),
    "horn": Voice(0.55, 196, 220, 0.02, 0.3, brass=0.6),
    "death": Voice(0.5, 110, 60, 0.1, 0.5),
    "rout": Voice(0.5, 330, 165, 0.1, 0.28, brass=0.5),
    "duel": Voice(0.36, 1320, 1290, 0.25, 0.2, beats=2),
    "combat": Voice(0.36, 620, 420, 0.6, 0.38, beats=3),
    "shot": Voice(0.36, 1500, 500, 0.75, 0.18, beats=3),
    "hit": Voice(0.14, 220, 110, 0.4, 0.35),
    "turn": Voice(0.5, 392, 392, 0, 0.25),
}


def samples_of(voice):
    random, count, phase = Random(0), int(voice.seconds * RATE / voice.beats), 0.0
    samples = array("h")
    for index in range(count):
        along = index / count
        phase += math.tau * (voice.start + (voice.end - voice.start) * along) / RATE
        saw = phase / math.pi % 2 - 1
        tone = math.sin(phase) * (1 - voice.brass) + saw * voice.brass
        wave = tone * (1 - voice.noise) + random.uniform(-1, 1) * voice.noise
        # A horn is held, and all else dies away.
        envelope = min(1, index / 80) * (1 - along**4 if voice.brass else (1 - along) ** 3)
        samples.append(int(wave * envelope * voice.loudness * 32767))
    return samples * voice.beats


def main():
    SOUNDS.mkdir(exist_ok=True)
    for name, voice in VOICES.items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples_of(voice).tobytes())


if __name__ == "__main__":
    main()
