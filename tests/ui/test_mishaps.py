"""Files that are faulty, folders that are shut, and errors of our own."""

import pygame

from game.saves.library import saves
from game.saves.reading import read_save
from game.scenario.kit import make_kit
from game.scenario.packs.making import make_pack
from game.ui import launch
from game.ui.screens.briefing import Briefing
from game.ui.screens.map_preview import MapPreview
from tests.ui.errands import begin, charge


def test_a_dropped_map_opens_and_a_faulty_one_is_previewed_until_it_is_mended(window, tmp_path):
    path, _ = make_kit(tmp_path / "kit", "spqr")
    good = path.read_text(encoding="utf-8")
    hands = window()
    hands.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert isinstance(hands.screen, Briefing)
    path.write_text(good.replace('"withdrawal_level"', '"withdrawl"', 1), encoding="utf-8")
    hands.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    assert hands.sees('Did you mean "withdrawal_level"?')
    path.write_text(good[:900], encoding="utf-8")
    hands.key("return")
    assert isinstance(hands.screen, MapPreview)
    assert hands.sees("not valid XML")
    path.write_text(good, encoding="utf-8")
    hands.send()
    assert hands.sees("Ready to play")
    hands.key("return", "return")
    assert hands.match.pending is not None


def test_a_dropped_pack_is_installed_once_and_a_damaged_one_not_at_all(window, home, tmp_path):
    make_pack(make_kit(tmp_path / "kit", "spqr")[0], pack := tmp_path / "ambush.triarii")
    (broken := tmp_path / "broken.triarii").write_bytes(pack.read_bytes()[:-30])
    hands = window()
    for _ in range(2):
        hands.send(pygame.Event(pygame.DROPFILE, file=str(pack)))
        assert isinstance(hands.screen, Briefing)
    hands.send(pygame.Event(pygame.DROPFILE, file=str(broken)))
    assert "this pack is damaged" in " ".join(hands.texts)
    assert [path.name for path in (home / "scenarios").iterdir()] == ["ambush.triarii"]


def test_a_dropped_folder_with_no_map_is_explained(window, tmp_path):
    hands = window()
    hands.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path)))
    assert "holds no Tiled map" in " ".join(hands.texts)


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
