"""Every way in which a battle can be won, with how near each is."""

from collections.abc import Iterator

from game.engine.ids import Side
from game.engine.presentation import Block, Columns, Heading, Paragraph, Tone, Track
from game.engine.reporting import Way
from game.engine.state import State
from game.engine.text import Text


def ways_of(view: State, side: Side) -> list[Way]:
    """Breaking the enemy comes first. Each is also a way for the enemy to lose."""
    stakes = view.scenario.rules.stakes
    lost, limit = stakes.nearness(view, side.enemy)
    breaking = Way(side, stakes.aim(view, side), max(0, lost), max(1, limit), stakes.measure(view))
    return [breaking, *stakes.ways(view, side)]


def own_ways(view: State, side: Side) -> Iterator[Block]:
    for way in ways_of(view, side):
        if way.reached >= way.needed:
            yield Paragraph(way.words, Tone.GOOD, "check_bold")
        else:
            yield Paragraph(way.words, icon="trophy_outline")
        if way.measure is not None:
            yield Track(way.measure, way.reached, way.needed, Tone.FOCUS, tip=way.words, inset=True)


def all_ways(view: State) -> list[Block]:
    """Both sides' own, and then the terms that hold for either."""
    stakes, last = view.scenario.rules.stakes, view.scenario.options.turn_limit
    own = [[Heading(Text("ways-for", side=side), side), *own_ways(view, side)] for side in Side]
    standings = (Text("story-standing", side=s, figures=stakes.standing(view, s)) for s in Side)
    return [
        Columns(own),
        Heading(Text("ways-either")),
        *map(Paragraph, stakes.terms(view)),
        Track(Text("ways-turn"), view.turn, last, Tone.FOCUS),
        *map(Paragraph, standings),
    ]
