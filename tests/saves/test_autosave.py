import errno
import subprocess
import sys
import time
from random import Random

import pytest

from game.engine.match import Match
from game.saves import library
from game.saves.autosave import Autosave
from game.saves.reading import read_save
from game.saves.saved import Saved
from tests.battles import played, scenario


def order(match, autosave, random):
    match.answer(match.pending.sample(random))
    autosave.save()
    autosave.flush()


def begun():
    match = Match.start(scenario("foragers"), 1)
    autosave = Autosave(Saved.of(match))
    order(match, autosave, Random(1))
    return match, autosave


def test_each_order_and_undo_is_appended_to_one_file():
    (match, autosave), random = begun(), Random(2)
    for _ in range(30):
        before = autosave.path.read_bytes()
        order(match, autosave, random)
        if match.can_undo and random.random() < 0.3:
            match.undo()
            autosave.close()
        assert autosave.path.read_bytes().startswith(before)
        assert read_save(autosave.path).resume().digest == match.digest
    assert list(library.saves()) == [autosave.path]


def test_two_copies_of_one_battle_do_not_overwrite_each_other():
    path = begun()[1].path
    copies = [(saved.resume(), Autosave(saved)) for saved in (read_save(path), read_save(path))]
    for turn in range(6):
        for index, (match, autosave) in enumerate(copies):
            order(match, autosave, Random(turn * 2 + index))
    assert copies[0][1].path == path != copies[1][1].path
    for match, autosave in copies:
        assert read_save(autosave.path).resume().digest == match.digest


def test_a_full_disk_warns_harms_nothing_and_is_caught_up_with(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    match, autosave = begun()
    before = autosave.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        order(match, autosave, Random(2))
    assert "no space left" in autosave.trouble
    assert autosave.path.read_bytes() == before
    order(match, autosave, Random(3))
    assert not autosave.trouble
    assert read_save(autosave.path).resume().digest == match.digest


def test_a_folder_that_cannot_be_written_keeps_the_battle_for_another_place(home, tmp_path):
    home.write_text("a file where the folder should be")
    match, autosave = begun()
    assert str(home) in autosave.trouble
    autosave.move_to(tmp_path / "elsewhere")
    order(match, autosave, Random(2))
    assert (autosave.trouble, autosave.path.parent) == ("", tmp_path / "elsewhere")
    assert read_save(autosave.path).resume().digest == match.digest


def test_a_deleted_save_can_be_brought_back():
    path = begun()[1].path
    binned = library.delete(path)
    assert (list(library.saves()), list(library.saves(library.bin_folder()))) == ([], [binned])
    assert library.undelete(binned) == path
    assert path.exists()


PLAYER = """
from game.engine.match import Match
from game.players.player import fight, player
from game.saves.autosave import Autosave
from game.saves.saved import Saved
from game.scenario.catalogue import load_scenario

match = Match.start(load_scenario("bagradas"), 5)
autosave = Autosave(Saved.of(match))
for _ in fight(match, [player("charger", match.scenario.rules)] * 2):
    autosave.save()
    autosave.flush()
    print(len(match.history.line), flush=True)
"""


@pytest.mark.parametrize("seed", range(12))
def test_a_process_killed_while_it_autosaves_always_continues(seed):
    random = Random(seed)
    with subprocess.Popen(
        [sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, text=True
    ) as child:
        reported = [child.stdout.readline() for _ in range(random.randint(1, 25))]
        time.sleep(random.random() * 0.02)
        child.kill()
        reported += child.stdout.read().split("\n")[:-1]
    (path,) = library.saves()
    match = read_save(path).resume()
    entries = len(match.history.line)
    assert entries - int(reported[-1]) in (0, 1)
    assert match.digest == played("bagradas", 5, ("charger", "charger"), entries - 1).digest
    match.answer(match.pending.default)
