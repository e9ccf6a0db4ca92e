"""Plays battles while checking the invariants, and puts all that a player could see into words."""

from dataclasses import fields, is_dataclass
from random import Random

from game.engine.decisions import Composed
from game.engine.events import TaskBegun
from game.engine.frozen import name_of
from game.engine.ids import Side
from game.engine.log import fold
from game.engine.match import Match
from game.engine.presentation import Later
from game.engine.text import Text
from game.engine.translation import Words
from game.players.player import ask, player
from game.rules.spqr import RULES

WORDS = Words()


def say(thing, state):
    """Every sentence within some presentation data."""
    if isinstance(thing, Text):
        return [WORDS(thing, state)]
    if isinstance(thing, Later):
        return say(thing.blocks(), state)
    if is_dataclass(thing):
        thing = [getattr(thing, field.name) for field in fields(thing)]
    return (
        [s for part in thing for s in say(part, state)] if isinstance(thing, list | tuple) else []
    )


def look_around(state, decision, random):
    presenter, composed = RULES.presenter, isinstance(decision, Composed)
    draft = decision.default if composed else None
    say([decision.habit, presenter.situation(state)], state)
    say(presenter.preview(state, decision, draft), state)
    anyone = random.sample(list(state.pieces), 2)
    say(presenter.exchange(state, *anyone), state)
    for piece in [
        None,
        anyone[0],
        *random.sample(decision.actors(), min(1, len(decision.actors()))),
    ]:
        if piece is not None:
            say([presenter.card(state, piece), presenter.counter(state, piece)], state)
        for menu in decision.menus(draft, piece) if composed else decision.menus(piece):
            say([menu.label, menu.refusal, menu.note], state)
            if menu.why_not is not None:
                say(menu.why_not(state.pieces[anyone[1]].hex), state)
            for option in random.sample(menu.options, min(1, len(menu.options))):
                say([option.label, presenter.preview(state, decision, option.value)], state)


def audit(scenario, seed, names, curiosity=0.0, turns=999):
    """Returns the match. `curiosity` is the share of decisions whose screens are looked at."""
    match, random = Match.start(scenario, seed), Random(seed)
    players = [player(name, RULES, f"{seed}{side}") for side, name in zip(Side, names, strict=True)]
    while (decision := match.pending) is not None and match.state.turn <= turns:
        state = match.state
        WORDS(decision.prompt.text(), state)
        if random.random() < curiosity:
            look_around(state, decision, random)
        match.answer(ask(players[decision.side], state, decision))
        lines = match.history.head.entry.lines
        say([(line.text, line.modifiers) for line in lines if not line.quiet], match.state)
        begun = [i for i, line in enumerate(lines) if line.text.key == name_of(TaskBegun)]
        if begun:
            assert not list(RULES.breaches(fold(state, lines[: begun[0]]))), (seed, names)
    return match
