"""Errors and figures reach a Spanish reader in Spanish, and a program in English."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

import game
from game.cli import main
from game.engine.text import Text, tenths
from game.engine.translation import ENGLISH, Words, phrase
from game.errors import BadInput
from game.scenario.kit import make_kit
from tests.battles import finished
from tests.test_words import messages

SPANISH = Words("es")


@pytest.fixture
def spanish(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es_ES:es")


def test_every_phrase_in_the_source_has_a_message():
    source = "".join(p.read_text("utf-8") for p in Path(game.__file__).parent.rglob("*.py"))
    used = set(re.findall(r'\b(?:phrase|invalid|_refusal)\(\s*"([\w-]+)"', source))
    assert len(used) > 150
    assert {f"input-{key}" for key in used} - set(messages(ENGLISH, "input.ftl")) == set()


def test_an_error_is_english_until_it_is_put_into_words():
    with pytest.raises(BadInput) as raised:
        game.load("gone.battle")
    error = str(raised.value)
    assert error == "gone.battle: there is no such file. Check the name and folder."
    assert SPANISH(error) == "gone.battle: no existe ese archivo. Comprueba el nombre y la carpeta."
    assert "no existe" in SPANISH(Text("ui-not-written", cause=error))


def test_what_an_author_must_type_is_not_translated():
    assert SPANISH("Rome") == "Roma"
    assert SPANISH(phrase("did-you-mean", name="Rome")) == "¿Querías decir «Rome»?"


def test_figures_have_each_languages_marks():
    assert (Words()(tenths(Fraction(5, 2))), SPANISH(tenths(Fraction(5, 2)))) == ("2.5", "2,5")
    assert "250.000" in SPANISH(phrase("too-many-hexes", most=250_000))


def test_check_speaks_spanish_and_its_json_english(spanish, tmp_path, capsys):
    make_kit(tmp_path, "spqr")[0].with_suffix(".toml").write_text("[units.hastati]\nquality = 40")
    assert main(["check", str(tmp_path)]) == 1
    assert "quality es 40, pero debe ser menor o igual que 9." in capsys.readouterr().out
    assert main(["check", str(tmp_path), "--json"]) == 1
    (problem,) = json.loads(capsys.readouterr().out)["problems"]
    assert "quality is 40, but it should be less than or equal to 9." in problem["message"]


@pytest.mark.parametrize(
    "settings",
    ['{"language": "es"}', '{"language": "es",}', '{"volume": 5 "Language": "es"'],
)
def test_the_language_chosen_in_the_window_beats_the_systems(home, capsys, settings):
    home.mkdir()
    (home / "settings.json").write_text(settings)
    assert main(["verify", "gone.battle"]) == 1
    assert "no existe ese archivo" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["dance"], "'dance' no es uno de estos"),
        (["render", "x"], "faltan estos argumentos"),
        (["list", "--all"], "argumentos desconocidos: --all"),
        (["simulate", "x", "--seed"], "--seed: necesita un valor"),
        (["simulate", "x", "--seed", "9" * 5000], "no es un número entero"),
        (["simulate", "x", "--games", "9" * 30], "de 1 a 1.000.000.000"),
    ],
    ids=range(6),
)
def test_bad_usage_is_told_in_spanish(spanish, arguments, words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert words in capsys.readouterr().err


def test_the_lab_and_the_report_write_decimal_commas(spanish, tmp_path, capsys):
    assert main(["simulate", "foragers", "--games", "1", "--players", "charger,charger"]) == 0
    assert re.search(r"batallas? en \d+,\d s", capsys.readouterr().out)
    game.save(finished("foragers"), tmp_path / "a.battle")
    assert main(["report", str(tmp_path / "a.battle"), "-o", str(tmp_path / "a.html")]) == 0
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert re.search(r"<td>\d+,\d</td>", page)
    assert not re.search(r"<td>[+−]?\d+\.\d</td>", page)
