"""Each fault of a plot is pinned to its object, with the fix."""

import pytest

from game.engine.translation import Words
from game.scenario.tiled.properties import ObjectId
from game.ui.settings import languages


def only_fault(field):
    (problem,) = field.problems()
    for language in languages():
        Words(language)(problem.message)
    return problem.object, problem.message


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"after": "Dwan"}, 'no event has that name. Did you mean "Dawn"?'),
        ({"after": ObjectId(2)}, "points at object 2, which is not an event"),
        ({"lost": "North chef"}, 'no piece has that name. Did you mean "North chief"?'),
        ({"turn": 7}, "turn 7 is its earliest, and the battle ends with turn 6"),
        ({"after": "Dawn", "delay": 3}, "turn 7 is its earliest"),
        ({"after": "Dawn", "unless": "Dawn"}, "name the same event"),
        ({"after": "It"}, "in a circle: It."),
        ({"losses": 30}, '"losses" means nothing without "side"'),
        ({"penalty": 30}, '"penalty" means nothing without "side"'),
        ({"delay": 1}, '"delay" means nothing without "after"'),
        ({"entered_by": "North", "only": "South foot"}, "No piece of North can count here"),
        ({"chance": 101}, "less than or equal to 100"),
        ({"say": ""}, "This event does nothing"),
    ],
)
def test_a_fault_in_an_event(spqr, values, said):
    spqr.event("Dawn", turn=4, say="Dawn")
    key = spqr.event("It", **{"say": "It"} | values)
    where, message = only_fault(spqr)
    assert where == key and said in message


def test_every_event_of_a_circle_and_those_after_it_are_named(spqr):
    for name, earlier in ("AB", "BA", "CA"):
        spqr.event(name, after=earlier, say=name)
    messages = [problem.message for problem in spqr.problems()]
    assert len(messages) == 3 and all("can never fire" in message for message in messages)


@pytest.mark.parametrize(
    ("values", "said"),
    [
        ({"arrives": "Nothing"}, "no event has that name"),
        ({"waits_for": "Nothing"}, "no event has that name"),
        ({"arrives": 0}, "before the first"),
        ({"arrives": "7"}, "the battle ends with turn 6"),
        ({"arrives": "2.5"}, "Write a whole number"),
        ({"secret": True}, "it starts on the map"),
    ],
)
def test_a_fault_in_a_pieces_cue(field, values, said):
    key = field.unit("Relief", "South", 1, 13, **values)
    where, message = only_fault(field)
    assert where == key and said in message


def test_a_cue_that_is_both_typed_and_picked_is_ambiguous(spqr):
    horn = spqr.event("The horn", turn=3, say="A horn.")
    key = spqr.unit("Relief", "South", 1, 13, arrives=2, arrives_event=horn)
    where, message = only_fault(spqr)
    assert where == key and "both typed and picked" in message


@pytest.mark.parametrize(
    ("kind", "values", "said"),
    [
        ("exit", {"side": "South"}, "gains nothing"),
        ("exit", {"side": "South", "needed": 4}, "only 3 can leave"),
        ("exit", {"side": "South", "needed": 1, "only": "Wagon"}, "no piece has that name"),
        ("zone", {}, "nobody's"),
        ("zone", {"side": "South"}, "North foot 1 stands in this zone"),
        ("zone", {"side": "North", "terrain": "woods"}, "no hex to deploy in"),
    ],
)
def test_a_fault_in_an_area(spqr, kind, values, said):
    key = spqr.add(kind, "It", 0, 0, to=(11, 2), **values)
    where, message = only_fault(spqr)
    assert where == key and said in message


def test_an_exit_beyond_a_river_with_no_crossing_is_out_of_reach(field):
    field.line("river", "-50,394 900,394")
    key = field.add("exit", "It", 0, 0, to=(11, 0), side="South", needed=1)
    where, message = only_fault(field)
    assert where == key and "add a ford or a bridge" in message
