import errno
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

import game
from game.cli import main, simulate
from game.players import simulation
from game.saves.library import saves
from game.saves.reading import read_save
from game.saves.saved import Saved
from game.saves.writing import write_save
from tests.battles import ALL, finished
from tests.scenario.test_forms import FORMS


def triarii(*arguments, **env):
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | env, timeout=300
    )


@pytest.fixture
def printed(capsys):
    def run(*arguments, status=0):
        assert main([*map(str, arguments), "--json"]) == status
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def save(tmp_path):
    game.save(finished("foragers"), tmp_path / "a.battle")
    return tmp_path / "a.battle"


def test_list_gives_the_bundled_battles():
    rows = json.loads(triarii("list", "--json").stdout)
    assert [row["id"] for row in rows] == ALL
    assert len(rows) == 16
    assert (rows[0]["rules"], rows[0]["sides"]) == ("spqr", ["Carthage", "Rome"])
    assert {"title", "path"} <= set(rows[0])


@pytest.mark.parametrize("name", ["foragers", "millers-bell", "mill-lane"])
def test_a_seed_gives_the_same_battles_in_any_process_and_with_any_jobs(name):
    common = ("simulate", name, "--games", 4, "--seed", 7, "--players", "random,computer", "--json")
    one, two = (triarii(*common, "--jobs", jobs, PYTHONHASHSEED=str(jobs)) for jobs in (1, 2))
    games = json.loads(one.stdout)["games"]
    assert games == json.loads(two.stdout)["games"]
    assert [each["seed"] for each in games] == [7, 8, 9, 10]
    assert len({each["digest"] for each in games}) == 4
    assert all(each["decisions"] and each["actions"] and each["turns"] for each in games)


def test_simulated_battles_verify(printed, tmp_path):
    (row,) = printed(
        "simulate", "foragers", "--games", 1, "--players", "charger,random", "--save-to", tmp_path
    )["games"]
    verdict = printed("verify", tmp_path / "foragers-1.battle")
    assert verdict == {
        "format": 1,
        "entries": row["decisions"] + 1,
        "digest": row["digest"],
        "rules_agree": True,
    }


def test_the_lab_prints_rates_with_intervals(capsys):
    assert (
        main(
            ["simulate", "foragers", "--games", "3", "--jobs", "1", "--players", "charger,charger"]
        )
        == 0
    )
    assert "95% interval" in capsys.readouterr().out


def test_wilsons_interval():
    assert simulation.interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert simulation.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_battle_that_raises_is_saved_and_fails_the_command(monkeypatch, capsys):
    monkeypatch.setattr(simulation, "player", lambda *_: lambda view, decision: 1 / 0)
    assert main(["simulate", "foragers", "--games", "1", "--seed", "42"]) == 1
    assert "seed 42 failed" in capsys.readouterr().err
    assert [read_save(path).seed for path in saves()] == [42]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_prints_what_has_finished(tmp_path):
    arguments = ["simulate", "foragers", "--games", "99999", "--jobs", "2", "--json"]
    arguments += ["--players", "charger,charger", "--save-to", str(tmp_path)]
    with subprocess.Popen(
        [sys.executable, "-m", "game", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell that runs the tests in the background has told them to ignore it.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        while len(list(tmp_path.glob("*.battle"))) < 6 and child.poll() is None:
            time.sleep(0.05)
        child.send_signal(signal.SIGINT)
        out, err = child.communicate(timeout=60)
    assert (child.returncode, "Traceback" in err) == (130, False)
    assert len(json.loads(out)["games"]) >= 2


def test_a_worker_that_dies_ends_the_lab_with_what_has_finished(monkeypatch, capsys):
    def killing(results, total, label):
        yield next(results)
        (set(multiprocessing.active_children()) - others).pop().kill()
        yield from results

    others = set(multiprocessing.active_children())
    monkeypatch.setattr(simulate, "tracked", killing)
    arguments = ["foragers", "--games", "99999", "--jobs", "2", "--players", "charger,charger"]
    assert main(["simulate", *arguments, "--json"]) == 1
    out, err = capsys.readouterr()
    assert "A worker process died" in err
    assert json.loads(out)["games"]
    assert set(multiprocessing.active_children()) == others


def test_no_more_workers_are_asked_for_than_windows_allows(monkeypatch):
    def pool(workers, *_):
        raise RuntimeError(f"{workers} workers")

    monkeypatch.setattr("game.players.workers.ProcessPoolExecutor", pool)
    with pytest.raises(RuntimeError, match="61 workers"):
        main(["simulate", "foragers", "--games", "200", "--jobs", "128"])


def test_a_user_folder_that_cannot_be_read_is_only_a_warning(home, monkeypatch, capsys):
    # Permissions do not bind the superuser, whom some run the tests as.
    def refusing(real):
        def call(path, *args, **kwargs):
            if str(path).startswith(str(home)):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return real(path, *args, **kwargs)

        return call

    for name in ("stat", "iterdir"):
        monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))
    assert main(["list", "--json"]) == 0
    out, err = capsys.readouterr()
    assert [row["id"] for row in json.loads(out)] == ALL
    assert f"{home} cannot be read (permission denied)" in err
    assert saves() == {}


def test_render_needs_no_display(save, tmp_path):
    for index, source in enumerate((["foragers"], [save], [save, "--at", 3])):
        done = triarii(
            "render",
            *source,
            "-o",
            tmp_path / f"{index}.png",
            "--size",
            "640x400",
            SDL_VIDEODRIVER="none",
        )
        assert done.returncode == 0, done.stderr
        assert pygame.image.load(tmp_path / f"{index}.png").size == (640, 400)
    assert len({path.read_bytes() for path in tmp_path.glob("*.png")}) == 3


def test_output_never_lands_on_a_file_of_another_kind(save):
    before = save.read_bytes()
    assert main(["render", "foragers", "-o", str(save)]) == 1
    assert main(["report", str(save), "-o", str(save)]) == 1
    assert save.read_bytes() == before


def test_a_report_stands_alone_and_keeps_names_as_text(tmp_path):
    match, hostile = finished("foragers"), "<script>alert(1)</script> {{ 7*7 }} { $x }"
    saved = Saved.of(match)
    saved.name, saved.bookmarks = hostile, {2: '"><img src=x>'}
    write_save(saved, tmp_path / "a.battle")
    assert main(["report", str(tmp_path / "a.battle"), "-o", str(tmp_path / "a.html")]) == 0
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(1)&lt;/script&gt; {{ 7*7 }} { $x }" in page
    assert "&#34;&gt;&lt;img src=x&gt;" in page
    assert "<script" not in page
    assert page.count("<img") == page.count('src="data:image/jpeg') == match.state.turn + 1


def test_new_check_and_inspect(printed, tmp_path, capsys):
    assert main(["new", str(tmp_path / "kit"), "--rules", "spqr"]) == 0
    capsys.readouterr()
    assert printed("check", tmp_path / "kit" / "scenario.tmx", "cannae") == {"problems": []}
    (problem,) = printed("check", tmp_path / "gone.tmx", status=1)["problems"]
    assert set(problem) == {"severity", "file", "layer", "object", "hex", "message"}
    found = printed("inspect", FORMS / "stagger_x_odd.tmx")
    assert found["hexes"][0] == {"col": 0, "row": 0, "terrain": "woods"}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["play", "canae"], 'Did you mean "cannae"?'),
        (["play", "gone.tmx"], "gone.tmx: there is no such file"),
        (["play", "foragers", "--computer", "Roma"], 'Did you mean "Rome"?'),
        (["replay", "gone.battle"], "gone.battle: there is no such file"),
        (["simulate", str(FORMS / "stagger_x_odd.tmx")], 'no "rules" property'),
    ],
)
def test_bad_input_exits_with_1(arguments, words, capsys):
    assert main(arguments) == 1
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    "arguments", [["dance"], ["simulate", "foragers", "--players", "me"], ["render", "x"]]
)
def test_bad_usage_exits_with_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    done = triarii("play", "foragers")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "no display" in done.stderr


def test_review_gives_chances_and_moments(printed, save, capsys):
    found, history = printed("review", save), read_save(save).history
    assert [each["entry"] for each in found["chances"]] == list(range(len(history.line)))
    assert all(0 <= each["first_side"] <= 1 and each["turn"] >= 1 for each in found["chances"])
    assert found["moments"]
    for moment in found["moments"]:
        assert moment["side"] in ("Carthage", "Rome") and moment["cause"] in ("dice", "decision")
        assert 0 < moment["swing"] <= 1 and "%" in moment["text"]
    assert main(["review", str(save)]) == 0
    assert "What happened" in capsys.readouterr().out
    assert main(["report", str(save), "-o", str(page := save.with_suffix(".html"))]) == 0
    assert "Chance to win" in page.read_text() and "Where it turned" in page.read_text()
