"""The manual's recipes, with their properties read from its own tables, under every rule set."""

import re

from game.board import Hexside, Terrain
from game.common.plot.deployment import Arrange
from game.common.plot.exits import Leave
from game.common.plot.triggers import Call
from game.common.plot.ways import ways_to_win
from game.engine.ids import Side
from game.engine.translation import Words
from tests.common.plot.field import at, centre, idle, piece, to_question, to_turn, told
from tools.make_docs import AUTHORING

RUST, SKY = Side


def recipe(field, title):
    """Each row's properties, as an author would type them."""
    field.change("North", colour="rust"), field.change("South", colour="sky")
    table = AUTHORING.read_text(encoding="utf-8").split(f"**{title}.**")[1].split("\n\n")[1]
    return [dict(re.findall(r"`(\w+)` = ([^;|]+?)(?=;| \|)", row)) for row in table.split("\n")[2:]]


def test_an_ambush(field):
    event, riders = recipe(field, "An ambush")
    field.unit("Riders", col=9, row=6, **riders)
    field.event("Defile", 4, 6, to=(6, 7), **event)
    quiet = to_turn(field.start(), 3)
    assert field.id("Riders") not in quiet.state.view(RUST).pieces
    field.unit("Vanguard", "North", 5, 6, arrives=2)
    sprung = to_turn(field.start(), 3)
    assert told(sprung, "plot-told") == [(2, "Horns sound in the woods!")]
    assert sprung.state.view(RUST).pieces[field.id("Riders")].hex == at(9, 6)


def test_a_relief_column(field):
    event, column = recipe(field, "A relief column")
    field.event("Relief", **event), field.unit("Column", col=9, row=0, **column)
    turns = {turn for seed in range(6) for turn, _ in told(idle(field.start(seed)), "plot-arrived")}
    assert min(turns) == 3 < max(turns)


def test_a_burning_bridge(field):
    torch, collapse = recipe(field, "A burning bridge")
    field.event("Torch", **torch), field.event("Collapse", 5, 7, **collapse)
    match = to_turn(field.start(), 2)
    assert to_question(match, Call).side is SKY
    match.answer("yes")
    assert match.state.board.terrain(at(5, 7)) is Terrain.CLEAR
    assert to_turn(match, 3).state.board.terrain(at(5, 7)) is Terrain.WATER


def test_an_escort(field):
    wagons, road, disaster = recipe(field, "An escort")
    for col in (8, 9, 10):
        field.unit("Wagons", col=col, row=0, **wagons)
    field.named["North chief"].set("name", "Envoy")
    field.add("exit", "The road", 0, 0, to=(11, 2), **road), field.event("Disaster", **disaster)
    match = field.start()
    _, murder = ways_to_win(match.state)
    assert Words()(murder.words, match.state) == "South wins when Envoy is lost."
    for _ in range(2):
        assert match.state.pieces[to_question(match, Leave).focus].name.startswith("Wagons")
        match.answer("yes")
    assert match.state.winner is RUST and piece(match, "Wagons 3").in_play


def test_a_river_crossing(field):
    river, zone, bridgehead, defender = recipe(field, "A river crossing")
    y = centre(0, 6)[1] + 27
    field.line(river["type"], f"0,{y} 800,{y}")
    field.add("zone", "Bank", 0, 8, to=(11, 13), **zone), field.change("South", **defender)
    field.event("Bridgehead", 9, 7, **bridgehead), field.unit("Forlorn hope", "North", 9, 7)
    match = field.start()
    assert isinstance(match.pending, Arrange) and match.pending.side is SKY
    assert match.state.board.crossing(at(5, 6), at(5, 7)).kind is Hexside.RIVER
    assert idle(match).state.winner is SKY
    assert told(match, "plot-penalised") == [(1, "South is 50% nearer to defeat.")]
