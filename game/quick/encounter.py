"""The scenario of a bare duel or parley between two characters."""

from random import Random

from game.board import Pose, Terrain
from game.engine.scenario_model import Scenario
from game.engine.text import Text
from game.engine.translation import Words
from game.quick.battle import named_apart, scenario_of
from game.quick.shapes import patch
from game.scenario.drafts import LAYOUT, Draft
from game.scenario.muster.army import Army, recruiter_of

_WIDTH, _HEIGHT = 11, 8
_PLACES = (LAYOUT.hex(5, 4), 0, "south", "rust"), (LAYOUT.hex(5, 3), 3, "north", "sky")


def encounter(name: str, first: Army, second: Army, words: Words) -> Scenario:
    """Each army is one person. They meet in a clearing. Raises `BadInput`."""
    rules, second = first.rules, named_apart(second, first, words)
    draft, random = Draft(rules.id, _WIDTH, _HEIGHT), Random(first.name + second.name)
    for corner in (LAYOUT.hex(0, 1), LAYOUT.hex(_WIDTH - 1, _HEIGHT - 2)):
        trees = patch(
            random, corner, 12, lambda at: at in draft.cells and at.distance(_PLACES[0][0]) > 2
        )
        draft.paint(trees, Terrain.WOODS)
    draft.paint([LAYOUT.hex(7, 2), LAYOUT.hex(8, 2)], Terrain.RUIN)
    people = [army.recruits[0] for army in (first, second)]
    for person, (at, facing, edge, colour) in zip(people, _PLACES, strict=True):
        draft.add("side", person.name, at, edge=edge, colour=colour)
        if (company := rules.encounters[name].company) is not None:
            unit, seconds = (
                recruiter_of(rules).unit,
                words(Text("muster-seconds", name=person.name)),
            )
            draft.add(unit, seconds, Pose(at, facing), side=person.name, **company)
        draft.add(person.kind, person.name, Pose(at), side=person.name, **person.ratings)
    names = {"first": people[0].name, "second": people[1].name}
    draft.options = {
        "encounter": name,
        "title": words(Text(f"muster-title-{name}", **names)),
        "briefing": words(Text(f"muster-briefing-{name}")),
        "turn_limit": 1,
    }
    return scenario_of(draft)
