"""The commands that read a battle with no window."""

from argparse import Namespace
from pathlib import Path

from game.cli.output import print_json
from game.engine.codec import digest
from game.engine.match import opening_state
from game.engine.rerun import rules_agree
from game.errors import BadInput
from game.files import write_whole
from game.saves.reading import DamagedSave, is_save, read_save
from game.scenario.catalogue import load_scenario


def verify(arguments: Namespace) -> None:
    saved = read_save(arguments.save)
    if saved.torn:
        raise DamagedSave(arguments.save, "it is cut short", saved)
    history = saved.history
    agree, final = rules_agree(history, saved.table_dice), digest(history.state_at(history.head))
    entries = len(history.line)
    if arguments.json:
        print_json(
            {"format": saved.format, "entries": entries, "digest": final, "rules_agree": agree}
        )
        return
    print(f"{arguments.save} is whole: format {saved.format}, {entries} entries, digest {final}.")
    print("Today's rules agree with it." if agree else "Today's rules differ; it still replays.")


def render(arguments: Namespace) -> None:
    from game.ui.export.picture import encoded, picture

    if is_save(path := Path(arguments.battle)):
        history = read_save(path).history
        last = len(history.line) - 1
        at = last if arguments.at is None else arguments.at
        if not 0 <= at <= last:
            raise BadInput(f"{path}: it has no entry {at}. Give --at from 0 to {last}.")
        state = history.state_at(history.line[at])
        view = state if history.state_at(history.head).over else state.view(None)
    elif arguments.at:
        raise BadInput(f"{path}: a scenario has no entries. Use --at with a save.")
    else:
        view = opening_state(load_scenario(arguments.battle)).view(None)
    _write(arguments.output, ".png", encoded(picture(view, arguments.size)))


def report(arguments: Namespace) -> None:
    from game.ui.export.report import report_page

    _write(arguments.output, ".html", report_page(read_save(arguments.save)).encode())


def _write(path: Path, suffix: str, data: bytes) -> None:
    # A slip of the arguments must not write a picture over a map or a save.
    if path.exists() and not suffix.startswith(path.suffix.lower() or "none"):
        raise BadInput(f"{path}: it exists and is not a {suffix} file. Choose another name.")
    write_whole(path, data)
    print(path)
