"""Nothing that hands can do crashes the window, and no text is clipped or overlaps."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

import game
from game.engine.presentation import Figure, Figures, Track
from game.players.player import ask, player
from game.saves.library import saves_folder
from game.saves.saved import Saved
from game.scenario.catalogue import bundled
from game.ui.battle.screen import BattleScreen
from game.ui.keys import DEFAULT_KEYS, Command
from game.ui.screens.map_preview import MapPreview
from game.ui.settings import languages
from tests.battles import ALL, LESSONS, finished, played

KEYS = [key for command, key in DEFAULT_KEYS.items() if command is not Command.FULL_SCREEN]
MODIFIERS = ["left shift", "left ctrl", "left alt", "t", "l", "h", "r"]
SIZES = [(1280, 720), (1920, 1080), (700, 500), (1100, 900), (320, 200)]


def saved_of(match):
    return replace(Saved.of(match), lesson=0 if match.scenario.id in LESSONS else None)


def monkey_around(hands, random):
    canvas, roll = hands.app.canvas, random.random()
    spots = [spot for spot in canvas.spots if spot.press and spot.shown.height]
    spots = [spot for spot in spots if not spot.id.startswith(("quit", "full_screen", "key-"))]

    def somewhere():
        if isinstance(hands.screen, BattleScreen) and random.random() < 0.8:
            chooser = hands.chooser
            hexes = [*chooser.targets][:60] or [hands.view.pieces[p].hex for p in chooser.actors]
            return hands.camera.at(random.choice(hexes or [*hands.view.occupants]))
        return random.randrange(canvas.surface.width), random.randrange(canvas.surface.height)

    if roll < 0.22 and spots:
        hands.click(canvas.pixels(random.choice(spots).shown).center)
    elif roll < 0.6:
        hands.click(somewhere(), random.choice([1] * 8 + [2, 3]))
    elif roll < 0.7:
        hands.drag(somewhere(), somewhere(), somewhere(), button=random.choice([1, 1, 2]))
    elif roll < 0.9:
        hands.key(random.choice([*KEYS, "return", "return", "return", "1", "2", "backspace"]))
    elif roll < 0.94:
        hands.hold(random.choice(MODIFIERS), random.random() < 0.4)
    elif roll < 0.97:
        hands.type(random.choice(["3", "ñ {x}", "\x00", "W" * 300]))
    elif roll < 0.99:
        hands.wheel(random.choice([-3, -1, 1, 3]))
    else:
        hands.resize(random.choice(SIZES))


@pytest.mark.parametrize("name", [*LESSONS, "bagradas", "heron-ford", "valcarce", None])
def test_a_monkey_cannot_crash_it(window, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    game.save(finished("foragers"), saves_folder() / "a.battle")
    hands, random, seen = window(), Random(str(name)), set()
    for step in range(300):
        if name and step % 100 == 0:
            match = played(name, step, ("charger", "charger"), decisions=step // 8)
            hands.app.go(BattleScreen(hands.app, saved_of(match), live=True))
            hands.send()
        monkey_around(hands, random)
        seen.add(type(hands.screen))
    assert len(seen) > 1


def misfits(hands):
    """Text that is cut short, off the side of its area, or on top of other text."""
    canvas = hands.app.canvas
    shown = [
        each for each in canvas.lettered if each.text.strip() and each.rect.colliderect(each.clip)
    ]
    found = [f"cut: {each.text}" for each in shown if each.cut]
    found += [
        f"clipped: {each.text}"
        for each in shown
        if each.rect.left < each.clip.left or each.rect.right > each.clip.right
    ]
    return found + [
        f"overlap: {a.text} / {b.text}"
        for a, b in combinations(shown, 2)
        if a.layer == b.layer
        and a.rect.clip(a.clip).inflate(-2, 0).colliderect(b.rect.clip(b.clip))
    ]


SCREENS = pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((3840, 2160), 200)])


def opened(window, size, scale, language):
    hands = window(size)
    hands.app.change(scale=scale, language=language, reduced_motion=True)
    hands.send()
    assert hands.app.canvas.scale == scale / 100
    return hands


@SCREENS
@pytest.mark.parametrize("language", languages())
def test_the_text_of_the_menus_fits(window, size, scale, language):
    game.save(finished("foragers"), saves_folder() / "a.battle")
    hands, found = opened(window, size, scale, language), []
    tour = (
        "credits cancel learn back settings back battles battle-foragers back battle-millers-bell"
    )
    tour += (
        " back battle-mill-lane back back replays replay-a menu resume rules contents chapter back"
    )
    for button in f"{tour} aftermath tab-luck".split():
        hands.press(button)
        hands.settle()
        found += misfits(hands)
    hands.app.go(MapPreview(hands.app, bundled()[0].path))
    hands.send()
    assert found + misfits(hands) == []


@SCREENS
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("name", ["foragers", "heron-ford", "valcarce"])
def test_the_text_of_a_battle_fits(window, size, scale, language, name):
    hands = opened(window, size, scale, language)
    match = played(name, decisions=0)
    found = []
    seen = set()
    hands.app.go(BattleScreen(hands.app, saved_of(match), live=True))
    session, random = hands.session, Random(1)
    tactics = [player(each, match.scenario.rules) for each in ("charger", "charger", "random")]
    while (decision := session.match.pending) is not None:
        if type(decision.prompt) not in seen:
            seen.add(type(decision.prompt))
            hands.send()
            while session.curtain:
                found += misfits(hands)
                hands.key("space")
            found += misfits(hands)
            hands.key("tab")
            found += misfits(hands)
            for at in list(hands.chooser.targets)[-1:]:
                hands.move(hands.camera.at(at))
                found += misfits(hands)
        session.answer(ask(random.choice(tactics), session.match.state, decision))
    assert sorted(set(found)) == []
    assert len(seen) > 2
    assert hands.app.canvas.surface.size == size


@pytest.mark.parametrize("name", ALL)
def test_every_rating_on_a_card_has_a_tip(name):
    history, bare = played(name, decisions=60).history, set()
    presenter = history.scenario.rules.presenter
    for node in history.line[:: len(history.line) // 4]:
        state = history.state_at(node)
        cards = (
            presenter.card(state, piece.id) for piece in state.pieces.values() if piece.in_play
        )
        for block in (b for sheet in (presenter.situation(state), *cards) for b in sheet.blocks):
            ratings = block.figures if isinstance(block, Figures) else [block]
            bare |= {
                each.label for each in ratings if isinstance(each, Figure | Track) and not each.tip
            }
    assert bare == set()
