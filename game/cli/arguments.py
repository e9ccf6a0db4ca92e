"""The commands and their flags."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from pathlib import Path

from game.cli.language import language
from game.cli.output import say
from game.cli.usage import Parser
from game.engine.spelling import quoted
from game.engine.strategy import Level
from game.engine.translation import Words, phrase
from game.players.player import PLAYERS
from game.quick.choices import Country, Kind, Size
from game.rules import RULE_SETS

_LARGEST_PICTURE = 8192
_LARGEST_COUNT = 1_000_000_000
# A seed becomes part of a file's name.
_MOST_DIGITS = 100


def parser() -> ArgumentParser:
    words = Words(language())

    def about(key: str) -> str:
        return words(phrase(f"help-{key}", players=list(PLAYERS)))

    root = Parser(prog="triarii", description=about("triarii"))
    root.set_defaults(run="window.title")
    commands = root.add_subparsers(title=about("commands"), metavar="COMMAND")

    def command(name: str, run: str, json: bool = False) -> ArgumentParser:
        does = about(name)
        sub = commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        sub.set_defaults(run=run)
        if json:
            sub.add_argument("--json", action="store_true", help=about("json"))
        return sub

    play = command("play", "window.play")
    play.add_argument("battle", metavar="SCENARIO|SAVE", help=about("id-or-path"))
    play.add_argument("--seed", type=_whole, metavar="N", help=about("seed"))
    play.add_argument(
        "--computer", action="append", default=[], metavar="SIDE", help=about("computer")
    )
    levels = [level.value for level in Level]
    play.add_argument("--level", type=str.lower, choices=levels, help=about("level"))
    play.add_argument("--table-dice", action="store_true", help=about("table-dice"))

    replay = command("replay", "window.replay")
    replay.add_argument("save", type=Path, metavar="SAVE")

    command("list", "scenarios.list_all", json=True)

    simulate = command("simulate", "simulate.simulate", json=True)
    simulate.add_argument("scenario", metavar="SCENARIO", help=about("id-or-path"))
    simulate.add_argument("--games", type=_positive, default=20, metavar="N", help=about("games"))
    simulate.add_argument("--seed", type=_whole, default=1, metavar="N", help=about("first-seed"))
    simulate.add_argument(
        "--players",
        type=_players,
        default=("computer", "computer"),
        metavar="A,B",
        help=about("players"),
    )
    simulate.add_argument("--jobs", type=_positive, metavar="N", help=about("jobs"))
    simulate.add_argument("--save-to", type=Path, metavar="DIR", help=about("save-to"))

    verify = command("verify", "saves.verify", json=True)
    verify.add_argument("save", type=Path, metavar="SAVE")

    render = command("render", "saves.render")
    render.add_argument("battle", metavar="SCENARIO|SAVE")
    render.add_argument("-o", "--output", type=Path, required=True, metavar="F.png")
    render.add_argument("--at", type=_whole, metavar="ENTRY", help=about("at"))
    render.add_argument("--size", type=_size, default=(1600, 1000), metavar="WxH")

    report = command("report", "saves.report")
    report.add_argument("save", type=Path, metavar="SAVE")
    report.add_argument("-o", "--output", type=Path, required=True, metavar="F.html")

    review = command("review", "review.review", json=True)
    review.add_argument("save", type=Path, metavar="SAVE")

    film = command("film", "saves.film")
    film.add_argument("save", type=Path, metavar="SAVE")
    film.add_argument("-o", "--output", type=Path, required=True, metavar="F.gif|F.webp")

    new = command("new", "scenarios.new")
    new.add_argument("folder", type=Path, metavar="FOLDER")
    new.add_argument("--rules", choices=RULE_SETS, required=True)

    command("armies", "quick.armies", json=True)

    quick = command("quick", "quick.quick")
    quick.add_argument("folder", type=Path, metavar="FOLDER")
    quick.add_argument("--rules", choices=RULE_SETS, required=True)
    quick.add_argument("--armies", metavar="A,B", help=about("two-armies"))
    for flag, choices in (("--size", Size), ("--ground", Country), ("--kind", Kind)):
        quick.add_argument(flag, type=str.lower, choices=[each.value for each in choices])
    quick.add_argument("--seed", type=_whole, metavar="N", help=about("field-seed"))

    check = command("check", "scenarios.check_all", json=True)
    check.add_argument("maps", nargs="+", metavar="MAP")

    preview = command("preview", "window.preview")
    preview.add_argument("map", metavar="MAP")

    inspect = command("inspect", "scenarios.inspect", json=True)
    inspect.add_argument("map", metavar="MAP")

    pack = command("pack", "scenarios.pack")
    pack.add_argument("scenario", metavar="FOLDER", help=about("id-or-path"))
    pack.add_argument("-o", "--output", type=Path, required=True, metavar="F.triarii")

    unpack = command("unpack", "scenarios.unpack")
    unpack.add_argument("pack", type=Path, metavar="F.triarii")
    unpack.add_argument("folder", type=Path, metavar="FOLDER")
    return root


def _refusal(key: str, **arguments: object) -> ArgumentTypeError:
    return ArgumentTypeError(say(phrase(key, **arguments)))


def _whole(text: str) -> int:
    if len(text) <= _MOST_DIGITS:
        with suppress(ValueError):
            return int(text)
    raise _refusal("usage-not-whole", value=quoted(text), most=_MOST_DIGITS)


def _positive(text: str) -> int:
    if not text.isdecimal() or not 1 <= _whole(text) <= _LARGEST_COUNT:
        raise _refusal("usage-not-positive", value=quoted(text), most=_LARGEST_COUNT)
    return int(text)


def _players(text: str) -> tuple[str, str]:
    names = [name.strip().lower() for name in text.split(",")]
    if len(names) != 2 or not set(names) <= set(PLAYERS):
        raise _refusal("usage-players", players=list(PLAYERS))
    return names[0], names[1]


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})", text.strip())
    if not found or not all(16 <= int(side) <= _LARGEST_PICTURE for side in found.groups()):
        raise _refusal("usage-size", most=str(_LARGEST_PICTURE))
    return int(found[1]), int(found[2])
