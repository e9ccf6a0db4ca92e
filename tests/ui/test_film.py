"""A battle as an animated map."""

from itertools import pairwise

import pytest
from PIL import Image

import game
from game.cli import main
from game.engine.translation import Words
from game.saves.library import saves_folder
from game.saves.saved import Saved
from game.ui.export.film import Film
from tests.battles import finished
from tests.common.plot.field import Field, idle, to_turn


@pytest.fixture
def short(tmp_path):
    field = Field(tmp_path, "spqr")
    field.event("Omen", turn=1, say="An eagle flies over.")
    field.event("Panic", turn=2, wins="South")
    return idle(field.start())


def test_each_turn_has_its_caption_between_the_armies_and_the_verdict(short):
    assert [beat.caption for beat in Film(Saved.of(short), Words()).beats] == [
        "North against South",
        "An eagle flies over.",
        "The armies manoeuvre.",
        "Victory for South. South wins. It was decided in turn 2, by “Panic”.",
    ]


def test_the_beats_run_through_the_whole_battle_and_name_the_fallen():
    match = finished("foragers")
    beats = Film(Saved.of(match), Words()).beats
    assert all(later.before is earlier.after for earlier, later in pairwise(beats))
    assert beats[-1].after.pieces == match.state.pieces
    loser = match.scenario.sides[match.state.winner.enemy].name
    assert any(f"{loser} loses" in beat.caption for beat in beats)


def test_an_unfinished_battle_keeps_its_secrets(tmp_path):
    field = Field(tmp_path, "spqr")
    riders = field.unit("Riders", "North", 9, 6, arrives=5, secret=True)
    match = to_turn(field.start(), 3)
    assert riders in match.state.pieces
    assert not any(riders in beat.after.pieces for beat in Film(Saved.of(match), Words()).beats)


@pytest.mark.parametrize("kind", ["gif", "webp"])
def test_the_command_writes_an_animation(short, tmp_path, kind):
    game.save(short, save := tmp_path / "a.battle")
    path = tmp_path / f"a.{kind}"
    assert main(["film", str(save), "-o", str(path)]) == 0
    with Image.open(path) as film:
        assert film.format == kind.upper() and film.n_frames >= 4
    assert main(["film", str(save), "-o", str(tmp_path / "a.mp4")]) == 1


def test_the_library_makes_one(window, short, tmp_path):
    game.save(short, saves_folder() / "a.battle")
    hands = window()
    hands.press("replays")
    hands.settle()
    hands.press("film-a.battle")
    hands.retype(str(path := tmp_path / "told.webp"))
    hands.press("yes")
    hands.wait_until(path.exists)
    assert "told.webp" in "".join(hands.texts)
