"""A forecast cut down to the few words that fit on an answer's button."""

from collections.abc import Sequence
from fractions import Fraction

from game.engine.presentation import Bar, Block, Later, Odds, Paragraph, Tone, Wording
from game.engine.text import Text


def in_brief(blocks: Sequence[Block]) -> Wording | Later:
    """The chance that a forecast's first odds go the chooser's way."""
    for block in blocks:
        if isinstance(block, Odds):
            good, chance = _good_bars(block), _good_chance(block)
            named = len(good) == 1
            return Text("engine-chance-of", what=good[0].label, chance=chance) if named else chance
        if isinstance(block, Later):
            return _once_ready(block)
    return ""


def _once_ready(slow: Later) -> Later:
    """A bare chance, so that a button can keep room for it."""

    def blocks() -> list[Block]:
        return [Paragraph(_good_chance(each)) for each in slow.blocks() if isinstance(each, Odds)]

    return Later(blocks)


def _good_bars(odds: Odds) -> list[Bar]:
    return [bar for bar in odds.bars if bar.tone is Tone.GOOD]


def _good_chance(odds: Odds) -> Text:
    chance = sum((bar.chance for bar in _good_bars(odds)), Fraction())
    return Text("engine-chance" if odds.exact else "engine-roughly", chance=chance)
