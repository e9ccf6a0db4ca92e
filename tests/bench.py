"""Sets up positions without Tiled and runs single rules on them, through the real engine."""

from dataclasses import dataclass

from game.board import Board, Cell, Edge, Hex, Layout
from game.engine.battle import Battle
from game.engine.dice_sources import ScriptedFaces
from game.engine.scenario_model import Colour, Scenario
from game.engine.translation import Words


def open_field(radius=8, ground=None, layout=None):
    """A clear rectangle centred on the origin. `ground` maps (q, r) to a `Cell`."""
    layout = layout or Layout()
    span = range(-radius, radius + 1)
    cells = {layout.hex(col, row): Cell() for row in span for col in span}
    return Board(layout, cells | {Hex(*at): cell for at, cell in (ground or {}).items()})


def scenario_of(rules, placements, board=None, options=None, sides=({}, {}), tables=None):
    """The first side is North and the second South, unless `sides` says otherwise."""
    first = {"name": "North", "edge": Edge.NORTH, "colour": Colour.SKY} | sides[0]
    second = {"name": "South", "edge": Edge.SOUTH} | sides[1]
    return Scenario(
        "test",
        rules,
        board or open_field(),
        rules.options(**(options or {})),
        (rules.side(**first), rules.side(**second)),
        tuple(placements),
        rules.tables(**(tables or rules.default_tables())),
    )


@dataclass
class Trial:
    state: object
    result: object
    lines: list
    asked: list

    def said(self, key):
        """The arguments of each line whose message key ends with `key`."""
        return [line.text.arguments for line in self.lines if line.text.key.endswith(f"-{key}")]


def trial(state, rule, dice=(), answers=None):
    """Run `rule(battle)` to its end. It must use exactly the faces in `dice`.

    `answers` maps a prompt's class to an answer, to a list of answers used in turn, or to a
    function of the decision. Other decisions take their defaults. Every sentence is put into
    words, so a missing message fails the test.
    """
    answers = {k: list(v) if isinstance(v, list) else v for k, v in (answers or {}).items()}
    battle = Battle(state, ScriptedFaces(dice))
    procedure, value, asked = rule(battle), None, []
    while True:
        try:
            decision = procedure.send(value)
        except StopIteration as stop:
            result = stop.value
            break
        asked.append(decision)
        Words()(decision.prompt.text(), battle.state)
        answer = answers.get(type(decision.prompt), decision.default)
        if isinstance(answer, list):
            answer = answer.pop(0) if answer else decision.default
        value = decision.resolve(answer(decision) if callable(answer) else answer)
    assert not battle.faces.left, f"unused dice: {list(battle.faces.left)}"
    for line in battle.lines:
        for text in [] if line.quiet else [line.text, *(m.reason for m in line.modifiers)]:
            Words()(text, battle.state)
    return Trial(battle.state, result, battle.lines, asked)
