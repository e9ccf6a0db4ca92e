"""The commands and their flags."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from game.players.player import PLAYERS
from game.rules import RULE_SETS

_LARGEST_PICTURE = 8192


def parser() -> ArgumentParser:
    root = ArgumentParser(
        prog="triarii", description="A hot-seat hex wargame. With no command, the title screen."
    )
    root.set_defaults(run="window.title")
    commands = root.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, does: str, json: bool = False) -> ArgumentParser:
        sub = commands.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        sub.set_defaults(run=run)
        if json:
            sub.add_argument("--json", action="store_true", help="print JSON and nothing else")
        return sub

    play = command("play", "window.play", "fight a battle, or go on with a saved one")
    play.add_argument("battle", metavar="SCENARIO|SAVE", help="a bundled id or a path")
    play.add_argument("--seed", type=int, metavar="N", help="the seed of the dice")
    play.add_argument(
        "--computer", action="append", default=[], metavar="SIDE", help="a side for the computer"
    )
    play.add_argument("--table-dice", action="store_true", help="type the faces of real dice")

    replay = command("replay", "window.replay", "watch a saved battle")
    replay.add_argument("save", type=Path, metavar="SAVE")

    command("list", "scenarios.list_all", "list the scenarios", json=True)

    simulate = command("simulate", "simulate.simulate", "fight battles with no window", json=True)
    simulate.add_argument("scenario", metavar="SCENARIO", help="a bundled id or a path")
    simulate.add_argument("--games", type=_positive, default=20, metavar="N", help="default 20")
    simulate.add_argument("--seed", type=int, default=1, metavar="N", help="of the first battle")
    simulate.add_argument(
        "--players",
        type=_players,
        default=("computer", "computer"),
        metavar="A,B",
        help=f"one for each side, from {', '.join(PLAYERS)}; default computer,computer",
    )
    simulate.add_argument("--jobs", type=_positive, metavar="N", help="default: every core")
    simulate.add_argument("--save-to", type=Path, metavar="DIR", help="keep every battle")

    verify = command(
        "verify", "saves.verify", "read a save and run the rules against it", json=True
    )
    verify.add_argument("save", type=Path, metavar="SAVE")

    render = command("render", "saves.render", "draw a scenario or a save as a picture")
    render.add_argument("battle", metavar="SCENARIO|SAVE")
    render.add_argument("-o", "--output", type=Path, required=True, metavar="F.png")
    render.add_argument("--at", type=int, metavar="ENTRY", help="from 0; default the last")
    render.add_argument("--size", type=_size, default=(1600, 1000), metavar="WxH")

    report = command("report", "saves.report", "write a battle's report as one web page")
    report.add_argument("save", type=Path, metavar="SAVE")
    report.add_argument("-o", "--output", type=Path, required=True, metavar="F.html")

    new = command("new", "scenarios.new", "make a playable scenario with its Tiled project")
    new.add_argument("folder", type=Path, metavar="FOLDER")
    new.add_argument("--rules", choices=RULE_SETS, required=True)

    check = command("check", "scenarios.check_all", "list every fault in some maps", json=True)
    check.add_argument("maps", nargs="+", metavar="MAP")

    preview = command("preview", "window.preview", "show a map and its faults as you edit it")
    preview.add_argument("map", metavar="MAP")

    inspect = command("inspect", "scenarios.inspect", "show what is read from a map", json=True)
    inspect.add_argument("map", metavar="MAP")
    return root


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _players(text: str) -> tuple[str, str]:
    names = [name.strip().lower() for name in text.split(",")]
    if len(names) != 2 or not set(names) <= set(PLAYERS):
        raise ArgumentTypeError(f"give two of {', '.join(PLAYERS)}, with a comma between them")
    return names[0], names[1]


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})\s*[xX×]\s*(\d{1,9})", text.strip())
    if not found or not all(16 <= int(side) <= _LARGEST_PICTURE for side in found.groups()):
        raise ArgumentTypeError(f"give a size such as 1600x1000, from 16 to {_LARGEST_PICTURE}")
    return int(found[1]), int(found[2])
