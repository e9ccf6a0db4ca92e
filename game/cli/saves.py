"""The commands that read a battle with no window."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.language import language
from game.cli.output import print_json, print_warnings, print_words, tracked
from game.engine.codec import digest
from game.engine.match import opening_state
from game.engine.rerun import rules_agree
from game.engine.translation import Words, phrase
from game.errors import BadInput
from game.files import write_whole
from game.saves.reading import DamagedSave, is_save, read_save
from game.saves.saved import Saved
from game.scenario.catalogue import load_scenario

if TYPE_CHECKING:
    from game.analysis.review import Review


def verify(arguments: Namespace) -> None:
    saved = read_save(arguments.save)
    if saved.torn:
        raise DamagedSave(arguments.save, phrase("save-cut-short"), saved)
    print_warnings(saved.notices)
    history = saved.history
    agree, final = rules_agree(history, saved.table_dice), digest(history.state_at(history.head))
    entries = len(history.line)
    if arguments.json:
        print_json(
            {"format": saved.format, "entries": entries, "digest": final, "rules_agree": agree}
        )
        return
    facts = {"format": saved.format, "entries": entries, "digest": final}
    print_words(
        phrase("save-is-whole", path=arguments.save, **facts),
        phrase("rules-agree" if agree else "rules-differ"),
    )


def render(arguments: Namespace) -> None:
    from game.ui.export.picture import encoded, picture

    if is_save(path := Path(arguments.battle)):
        history = open_save(path).history
        last = len(history.line) - 1
        at = last if arguments.at is None else arguments.at
        if not 0 <= at <= last:
            raise BadInput(phrase("no-such-entry", at=str(at), last=str(last)), path)
        state = history.state_at(history.line[at])
        view = state if history.state_at(history.head).over else state.view(None)
    elif arguments.at:
        raise BadInput(phrase("scenario-has-no-entries"), path)
    else:
        view = opening_state(load_scenario(arguments.battle)).view(None)
    _write(
        arguments.output, ".png", encoded(picture(view, arguments.size, words=Words(language())))
    )


def report(arguments: Namespace) -> None:
    from game.ui.export.report import report_page

    saved = open_save(arguments.save)
    page = report_page(saved, Words(language()), reviewed(saved))
    _write(arguments.output, ".html", page.encode())


def film(arguments: Namespace) -> None:
    from game.ui.export.film import SUFFIXES, Film

    if (suffix := arguments.output.suffix.lower()) not in SUFFIXES:
        raise BadInput(phrase("film-needs-suffix", suffixes=SUFFIXES), arguments.output)
    made = Film(open_save(arguments.save), Words(language()))
    for _ in tracked(made.shoot(), len(made.beats), phrase("filming")):
        pass
    _write(arguments.output, suffix, made.encoded(suffix))


def open_save(path: Path) -> Saved:
    """Read a save, and print what its reader should know."""
    saved = read_save(path)
    print_warnings(saved.notices)
    return saved


def reviewed(saved: Saved) -> Review:
    from game.analysis.review import Reviewer

    reviewer = Reviewer(saved.history, saved.table_dice)
    work = reviewer.run()
    for percent in tracked(range(1, 101), 100, phrase("reviewing")):
        next((done for done in work if 100 * done > percent), None)
    return reviewer.review


def _write(path: Path, suffix: str, data: bytes) -> None:
    # A slip of the arguments must not write a picture over a map or a save.
    if path.exists() and not suffix.startswith(path.suffix.lower() or "none"):
        raise BadInput(phrase("other-kind-of-file", suffix=suffix), path)
    write_whole(path, data)
    print(path)
