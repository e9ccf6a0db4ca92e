"""The library, the timeline and branching."""

import pytest

import game
from game.engine.codec import digest
from game.engine.events import Mark
from game.saves.library import saves, saves_folder
from game.saves.reading import read_save
from tests.battles import finished, played
from tests.ui.errands import charge, library_with


def test_scrubbing_bookmarking_and_branching_leave_the_original_whole(window):
    original = finished("foragers")
    hands = library_with(window, original)
    hands.press("replay-a")
    track, playback = hands.app.canvas.pixels(hands.spot("timeline").rect), hands.session.playback
    hands.drag(track.move(8, 6).midleft, track.move(-40, 6).midright, track.move(0, 6).center)
    assert playback.depth == pytest.approx(playback.last / 2, abs=1)
    hands.press("turn-back")
    assert any(line.mark is Mark.TURN for line in playback.node.entry.lines)
    hands.hold("b")
    hands.type("b")
    hands.hold("b", down=False)
    hands.type("the <crisis>")
    hands.key("return")
    depth, moment = playback.depth, digest(playback.state)

    hands.press("branch")
    assert hands.match.digest == moment
    charge(hands, lambda: len(hands.match.history.line) > depth + 5)
    hands.press("menu", "leave")
    kept = read_save(saves_folder() / "a.battle")
    assert (kept.resume().digest, kept.bookmarks) == (original.digest, {depth: "the <crisis>"})
    assert len(saves()) == 2


def test_an_unfinished_battle_keeps_its_secrets_and_branches_only_by_agreement(window):
    match = played("heron-ford", players=("charger", "charger"), decisions=1)
    hidden = [piece.id for piece in match.state.pieces.values() if piece.hidden]
    hands = library_with(window, match)
    hands.press("replay-a", "turn-on", "turn-on")
    assert hidden
    assert not any(piece in hands.view.pieces for piece in hidden)
    assert hands.spot("viewpoint") is None
    hands.press("branch", "yes")
    assert hands.sees("Play branches from here")
    original = read_save(saves_folder() / "a.battle")
    assert original.history.head.entry.lines[0].text.key == "engine-branch-agreed"
    assert original.resume().digest == match.digest


def test_the_library_renames_exports_deletes_and_restores(window, tmp_path):
    hands = library_with(window, played("foragers", decisions=9))
    assert hands.sees("Unfinished")
    hands.press("rename-a")
    hands.retype("Año {1}")
    hands.key("return")
    hands.settle()
    assert hands.sees("Año {1}")
    for button, name in (("save-a-copy-a", "copy.battle"), ("write-report-a", "copy.html")):
        hands.press(button)
        # As Explorer's "Copy as path" gives it.
        hands.retype(f'"{tmp_path / "copy"}"')
        hands.key("return")
        hands.wait_until((tmp_path / name).exists)
    hands.press("delete-a")
    assert not saves()
    hands.press("bin")
    hands.settle()
    hands.press("restore-a")
    assert read_save(next(iter(saves()))).name == "Año {1}"


def test_a_damaged_save_is_listed_beside_the_others_and_its_whole_part_opens(window):
    game.save(finished("foragers"), bad := saves_folder() / "bad.battle")
    bad.write_bytes(cut := bad.read_bytes()[:-900])
    hands = library_with(window, finished("foragers"))
    assert hands.spot("replay-a")
    assert hands.sees("cut short")
    hands.press("open-what-is-whole", "yes")
    hands.close()
    assert hands.match.pending is not None
    assert bad.read_bytes() == cut
