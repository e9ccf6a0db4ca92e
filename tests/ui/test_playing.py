"""Whole errands, done with nothing but mouse and key events."""

import json

import pygame
import pytest

import game
from game.engine.codec import digest
from game.engine.events import Mark
from game.engine.ids import PieceId, Side
from game.engine.table_dice import Throw
from game.players.player import ask, player
from game.saves.library import saves, saves_folder
from game.saves.reading import read_save
from game.scenario.kit import make_kit
from game.ui import launch
from game.ui.aftermath.screen import Aftermath
from game.ui.screens.library import Library
from game.ui.screens.manual import Manual
from game.ui.screens.muster import Muster
from game.ui.screens.preview import Preview
from game.ui.settings import Settings
from tests.battles import LESSONS, finished, played


def begin(hands, name="foragers", *choices):
    hands.press("battles", f"battle-{name}", *choices, "begin")
    return hands


def charge(hands, until=lambda: False):
    charger = player("charger", hands.match.scenario.rules)
    while hands.match.pending is not None and not until():
        hands.give(ask(charger, hands.match.state, hands.match.pending))


def last_roll(hands):
    rows = hands.battle.playback.rows
    return next((i for i in reversed(range(len(rows))) if rows[i].line.thrown), None)


def library_with(window, match):
    game.save(match, saves_folder() / "a.battle")
    hands = window()
    hands.press("replays")
    hands.settle()
    return hands


def test_foragers_from_the_title_screen_to_victory_with_a_break_and_a_replay(window):
    hands = begin(window())
    charge(hands, lambda: len(hands.match.history.line) > 20)
    halfway = hands.match.digest
    hands.send(pygame.Event(pygame.QUIT))
    assert not hands.app.running
    hands.close()

    hands = window()
    hands.press("continue")
    assert hands.match.digest == halfway
    charge(hands)
    hands.settle()
    final = hands.match.state
    assert isinstance(hands.screen, Aftermath)
    assert hands.sees(f"Victory for {final.scenario.sides[final.winner].name}")

    hands.press("watch")
    playback = hands.battle.playback
    hands.key(".", ".", ",")
    assert playback.depth == 1
    hands.press("speed", "speed", "speed", "play")
    hands.settle(2000)
    assert digest(hands.battle.view) == hands.match.digest
    assert len(saves()) == 1
    hands.press("aftermath", "again")
    assert (hands.match.state.turn, hands.match.state.over) == (1, False)


@pytest.mark.parametrize("name", LESSONS)
def test_a_newcomer_moves_within_five_clicks(window, name):
    hands = window()
    hands.press("learn", f"battle-{name}")
    assert hands.battle.lesson.left
    opening = hands.match.state.pieces
    for _ in range(3):
        chooser = hands.battle.chooser
        if not chooser.actors:
            hands.press("finish")
            continue
        hands.select(chooser.actors[0])
        hands.click(
            hands.place(next(at for at in chooser.targets if at not in hands.match.state.occupants))
        )
        break
    if hands.match.state.pieces == opening:
        hands.press("finish")
    assert any(opening[key].pose != piece.pose for key, piece in hands.match.state.pieces.items())
    assert hands.clicks <= 5


def test_a_lesson_goes_on_from_the_same_goal_after_a_break(window):
    hands = window()
    hands.press(
        "learn", "battle-foragers", "lesson-skip", "lesson-skip", "menu", "leave", "continue"
    )
    assert hands.sees(f"3/{len(hands.battle.lesson.goals)}")
    hands.press("lesson-close", "menu", "leave", "continue")
    assert hands.battle.lesson is None


def test_a_move_by_keyboard_alone_and_its_undo(window):
    hands = window()
    hands.key("tab", "tab", "return", "tab", "return", "return")
    while not hands.battle.chooser.actors:
        hands.key("return")
    before = hands.match.digest
    hands.key("tab")
    piece = hands.battle.view.pieces[hands.battle.chooser.selected]
    hands.key("up" if piece.pose.facing == 0 else "down", "e", "space")
    moved = hands.match.state.pieces[piece.id].pose
    assert moved.hex.distance(piece.hex) == 1
    assert moved.facing != piece.pose.facing
    hands.key("z")
    assert hands.match.digest == before
    hands.key("y")
    assert hands.match.state.pieces[piece.id].pose == moved


def test_dragging_from_the_destination_sets_the_facing(window):
    hands = begin(window())
    charge(hands, lambda: hands.battle.chooser.actors)
    piece = hands.battle.view.pieces[hands.battle.chooser.actors[0]]
    hands.select(piece.id)
    x, y = hands.place(to := piece.pose.front[0])
    hands.drag((x, y), (x + 20, y + 12), (x + 40, y + 24))
    assert hands.match.state.pieces[piece.id].pose[:2] == (to, 2)


def test_pointing_at_a_button_shows_its_preview(window):
    hands = begin(window())
    charge(hands, lambda: hands.spot("order/line"))
    hands.move(hands.app.canvas.pixels(hands.spot("order/line").rect).center)
    assert hands.battle.attention.focus().aside is not None
    assert hands.battle.gestures.cursor is None


def test_pointing_at_an_attack_shows_its_odds_and_modifiers(window):
    hands = begin(window())
    charger = player("charger", hands.match.scenario.rules)
    while not hands.sees("They rout"):
        decision = hands.match.pending
        answer = ask(charger, hands.match.state, decision)
        if hands.battle.chooser.actors and "/move/" in str(answer):
            hands.select(PieceId(answer.split("/")[0]))
            hands.move(hands.place(decision.option(answer).target))
        if not hands.sees("They rout"):
            hands.give(answer)
    assert hands.sees("%")
    assert hands.sees("Size")


def test_the_odds_of_proposed_pairings_arrive_without_any_input(window):
    hands = begin(window())
    charge(hands, lambda: hands.sees("These attacks are proposed"))
    hands.wait_until(lambda: hands.sees("%") and not hands.sees("Working it out"))
    entries = len(hands.match.history.line)
    hands.key("return")
    assert len(hands.match.history.line) == entries + 1


def test_a_log_line_opens_to_its_dice_and_its_rule(window):
    hands = begin(window())
    charge(hands, lambda: last_roll(hands) == len(hands.battle.playback.rows) - 1)
    line = hands.battle.playback.rows[last_roll(hands)].line
    hands.press(f"line-{last_roll(hands)}")
    assert str(line.thrown.faces[0]) in hands.texts
    hands.press("line-rule")
    assert isinstance(hands.screen, Manual)
    assert hands.sees(line.rule)


def test_a_roll_is_taken_back_only_by_agreement(window):
    hands = begin(window())
    charge(hands, lambda: hands.match.history.head.depth and not hands.match.can_undo)
    after = hands.match.digest
    hands.key("z")
    assert hands.match.digest == after
    hands.press("menu", "take-back", "yes")
    assert hands.match.digest != after
    assert hands.sees("Both players agreed")


def test_scrubbing_bookmarking_and_branching_leave_the_original_whole(window):
    original = finished("foragers")
    hands = library_with(window, original)
    hands.press("replay-a")
    track, playback = hands.app.canvas.pixels(hands.spot("timeline").rect), hands.battle.playback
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
    assert not any(piece in hands.battle.view.pieces for piece in hidden)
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
        hands.retype(str(tmp_path / "copy"))
        hands.key("return")
        assert (tmp_path / name).exists()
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


def test_the_computer_plays_its_side_and_gives_hints(window):
    hands = begin(window(), "foragers", "player-1-True")
    hands.wait_until(lambda: not hands.battle.table.computers_turn)
    assert any(node.entry.side is Side.SECOND for node in hands.match.history.line)
    hands.key("i")
    hands.wait_until(lambda: hands.sees("Hint:"))
    hands.press("menu", "computer-0", "resume", "skip")
    hands.wait_until(lambda: isinstance(hands.screen, Aftermath))


@pytest.mark.parametrize("name", LESSONS)
def test_table_dice_are_asked_for_again_until_they_are_possible(window, name):
    hands = begin(window(), name, "table-dice")
    charge(hands, lambda: isinstance(hands.match.pending, Throw))
    throw = hands.match.pending
    hands.type("77")
    hands.key("return")
    assert hands.match.pending is throw
    assert hands.sees('no face "77"')
    hands.retype(" ".join("3" * throw.count))
    hands.key("return")
    assert (
        next(line for line in hands.match.history.head.entry.lines if line.thrown).thrown.faces
        == (3,) * throw.count
    )


def test_a_dropped_map_opens_and_a_faulty_one_is_previewed_until_it_is_mended(window, tmp_path):
    path, _ = make_kit(tmp_path / "kit", "spqr")
    good = path.read_text(encoding="utf-8")
    hands = window()
    hands.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert isinstance(hands.screen, Muster)
    path.write_text(good.replace('"withdrawal_level"', '"withdrawl"', 1), encoding="utf-8")
    hands.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert hands.sees('Did you mean "withdrawal_level"?')
    path.write_text(good[:900], encoding="utf-8")
    hands.key("return")
    assert isinstance(hands.screen, Preview)
    assert hands.sees("not valid XML")
    path.write_text(good, encoding="utf-8")
    hands.send()
    assert hands.sees("Ready to play")
    hands.key("return")
    assert hands.match.pending is not None


def test_a_folder_that_cannot_be_written_warns_and_offers_another(window, home, tmp_path):
    home.write_text("in the way")
    hands = begin(window())
    hands.wait_until(
        lambda: (
            hands.send(pygame.Event(pygame.USEREVENT)) is not None and hands.spot("save-elsewhere")
        )
    )
    hands.send(pygame.Event(pygame.QUIT))
    assert hands.app.running
    hands.press("cancel", "save-elsewhere")
    hands.retype(str(tmp_path / "other"))
    hands.key("return")
    assert read_save(next((tmp_path / "other").iterdir())).resume().digest == hands.match.digest


def test_an_unexpected_exception_saves_the_battle_and_says_where_the_log_is(window, home):
    hands = begin(window())
    charge(hands, lambda: len(hands.match.history.line) > 4)
    before = hands.match.digest
    try:
        raise ZeroDivisionError("boom")
    except ZeroDivisionError:
        launch.recover(hands.app)
    hands.send()
    (log,), (save,) = (home / "logs").iterdir(), saves()
    assert "ZeroDivisionError: boom" in log.read_text()
    assert all(path.name in "".join(hands.texts) for path in (log, save))
    hands.press("cancel", "continue")
    assert hands.match.digest == before


def test_settings_and_rebound_keys_persist(window):
    hands = window((2560, 1440))
    hands.press("settings", "scale-200", "reduced_motion-True", "key-undo")
    hands.key("y")
    hands = window((2560, 1440))
    assert (hands.app.canvas.scale, hands.app.settings.reduced_motion) == (2, True)
    assert [hands.app.settings.command(key) for key in "yz"] == ["undo", "redo"]


def test_settings_typed_by_hand_are_read_kindly(window, home):
    home.mkdir()
    (home / "settings.json").write_text('{"language": " ES", "scale": "125"}', encoding="utf-8-sig")
    settings = window().app.settings
    assert (settings.language, settings.scale) == ("es", 125)


def test_a_held_enter_answers_only_one_question(window):
    hands = begin(window())
    for _ in range(4):
        hands.hold("return")
    assert len(hands.match.history.line) == 2


@pytest.mark.parametrize("text", ["{", json.dumps({"volume": 900}), "[]"])
def test_damaged_settings_fall_back_with_a_notice_and_are_kept(window, home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    hands = window()
    assert hands.app.settings == Settings()
    assert hands.sees("could not be read")
    assert (home / "settings.damaged.json").read_text() == text


def test_with_no_sound_device_it_plays_silently(window, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    hands = begin(window())
    charge(hands, lambda: hands.match.state.turn == 2)
    assert pygame.mixer.get_init() is None
    hands.press("menu", "leave", "replays")
    assert isinstance(hands.screen, Library)
