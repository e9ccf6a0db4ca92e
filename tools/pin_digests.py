"""Records how seeded battles end, so that a test notices any change to play.

Run it only when a change to a rule, a battle or a computer player is meant to alter them.
Given some battles' ids, it records only those.
"""

import json
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game.engine.match import Match
from game.players.player import fight, player
from game.scenario.catalogue import bundled, load_scenario

PINNED = Path(__file__).parents[1] / "tests" / "data" / "digests.json"
# The players, and the decisions after which to stop, which keeps the large battles quick.
GAMES = {"random,random": 1500, "charger,computer": 250}


def digests(name, options):
    """Under the options given, so that a rule added since stays off."""
    scenario = load_scenario(name)
    scenario = replace(scenario, options=scenario.rules.options(**options))
    found = {}
    for players, decisions in GAMES.items():
        match = Match.start(scenario, 1)
        tactics = [player(each, scenario.rules, 1) for each in players.split(",")]
        list(islice(fight(match, tactics), decisions))
        found[players] = match.digest
    return found


def main():
    pinned = json.loads(PINNED.read_text(encoding="utf-8"))
    for listing in (each for each in bundled() if each.id in sys.argv or not sys.argv[1:]):
        chosen = load_scenario(listing.id).options
        options = chosen.model_dump(mode="json", exclude={"title", "briefing"})
        pinned[listing.id] = {"options": options, "digests": digests(listing.id, options)}
    PINNED.write_text(json.dumps(pinned, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
