"""Redraws the manual's pictures by playing the game, and rewrites the property reference.

    python tools/make_docs.py

docs/pictures/tiled.jpg is a screenshot of Tiled itself, with a new SPQR kit open.
"""

import os
import runpy
import sys
import tempfile
from pathlib import Path

from game.engine.text import Text
from game.engine.translation import Words
from game.rules import RULE_SETS, rule_set
from game.scenario.project import MAP_CLASS, classes_of

ROOT = Path(__file__).resolve().parents[1]
AUTHORING = ROOT / "docs" / "authoring.md"
MARKER = "<!-- tools/make_docs.py writes all below. -->\n"


def row(member):
    name = f"**`{member.name}`**" if member.required else f"`{member.name}`"
    values = ("any of " * member.many + ", ".join(member.choices)) if member.choices else ""
    default = str(member.value).lower() if isinstance(member.value, bool) else member.value
    return f"| {name} | {member.help} | {values} | {'' if member.required else default} |"


def reference():
    lines = []
    for rules in RULE_SETS:
        lines += ["", f"### {Words()(Text(f'{rules}-name'))}"]
        for kind, members in classes_of(rule_set(rules)).items():
            if kind != "label":
                lines += ["", "#### The map" if kind == MAP_CLASS else f"#### Class `{kind}`", ""]
                header = ["| Property | Meaning | Values | Default |", "|---|---|---|---|"]
                lines += [*header, *map(row, members)] if members else ["It has only its shape."]
    return "\n".join(lines) + "\n"


def screenshots(home):
    import pygame

    from game.engine.match import Match
    from game.engine.presentation import Odds
    from game.players.player import ask, player
    from game.saves.saved import Saved
    from game.scenario.catalogue import find, load_scenario
    from game.scenario.kit import make_kit
    from game.ui.battle.screen import BattleScreen
    from game.ui.screens.map_preview import MapPreview
    from tests.ui.driver import Driver

    hands = Driver((1600, 900))

    def shoot(name):
        hands.settle()
        hands.screenshot(ROOT / "docs" / "pictures" / f"{name}.jpg")

    def point_at_an_attack():
        """The first hex whose forecast has several outcomes to show."""
        chooser, presenter = hands.chooser, session.match.scenario.rules.presenter
        for piece in chooser.actors:
            chooser.select(piece)
            for at in chooser.targets:
                sheet = presenter.preview(
                    chooser.view, chooser.decision, chooser.picks(at)[0].option.value
                )
                if any(isinstance(block, Odds) and len(block.bars) > 2 for block in sheet.blocks):
                    hands.camera.size = 80
                    x, y = hands.camera.layout.point(at)
                    hands.camera.look_at((x + 0.5, y - 1.5))
                    hands.move(hands.place(at))
                    return True
        return False

    match = Match.start(load_scenario("bagradas"), 4)
    hands.app.go(BattleScreen(hands.app, Saved.of(match), live=True))
    session, computer, wanted = hands.session, player("computer", match.scenario.rules), True
    while session.match.pending is not None:
        if wanted and session.match.state.turn > 1:
            hands.settle()
            if point_at_an_attack():
                shoot("battle")
                wanted = False
        session.answer(ask(computer, session.match.state, session.match.pending))
    hands.move((0, 899))
    hands.wait_until(lambda: hands.screen is not hands.battle)
    shoot("aftermath")
    hands.press("tab-review")
    hands.wait_until(lambda: session.reviewing.done, seconds=300)
    moments = session.reviewing.review.moments
    costliest = max(moments, key=lambda each: (each.better is not None, each.swing))
    hands.press(f"review-{moments.index(costliest)}")
    hands.move((0, 899))
    shoot("review")

    path, _ = make_kit(home / "my-battle", "spqr")
    mistakes = '<property name="type" value="Hastatti"/>', '<property name="qualty" value="7"/>'
    added = "".join(
        f'<object id="{90 + i}" type="unit" x="{288 + 192 * i}" y="367"><properties>'
        f'<property name="side" value="rust"/><property name="type" value="hastati"/>{mistake}'
        "</properties></object>"
        for i, mistake in enumerate(mistakes)
    )
    before, tag, after = path.read_text(encoding="utf-8").rpartition("</objectgroup>")
    path.write_text(before + added + tag + after, encoding="utf-8")
    hands.app.go(MapPreview(hands.app, path))
    shoot("preview")
    hands.app.pop()

    hands.app.go(preview := MapPreview(hands.app, find("last-ferry")))
    hands.send()
    hands.press("trial")
    hands.wait_until(lambda: preview.plot.trial.done, seconds=300)
    hands.move((0, 899))
    shoot("plot")
    hands.app.pop()

    hands.send()
    hands.press("quick", "country-river")
    hands.move((0, 899))
    shoot("quick")
    hands.press("back", "muster", "rules-edad_oscura", "new-character", "type-ximeno")
    hands.move((0, 899))
    shoot("sheet")
    hands.close()
    pygame.quit()


def main():
    walk_through = AUTHORING.read_text(encoding="utf-8").partition(MARKER)[0]
    AUTHORING.write_text(walk_through + MARKER + reference(), encoding="utf-8")
    sys.path.insert(0, str(ROOT))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TRIARII_HOME=home, LANGUAGE="en"
        )
        for rules in RULE_SETS:
            runpy.run_path(str(ROOT / "tools" / f"pictures_{rules}.py"), run_name="__main__")
        screenshots(Path(home))


if __name__ == "__main__":
    main()
