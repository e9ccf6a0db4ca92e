"""The error that users see as a message and never as a traceback."""

from pathlib import Path

from game.engine.text import Phrase
from game.engine.translation import joined, phrase


class BadInput(Exception):
    """A file or an argument cannot be used. The message names it, the cause and the fix.

    `str(error)` is English, and `Words` puts that same value into any other language.
    """

    def __init__(self, reason: str, file: Path | str | None = None) -> None:
        super().__init__(reason if file is None else joined(": ", file, reason))
        self.reason, self.file = reason, file

    def __str__(self) -> str:
        message: str = self.args[0]
        return message

    def reason_in(self, file: Path | str) -> str:
        """The message, for one who already knows that it is about `file`."""
        return self.reason if self.file and Path(self.file) == Path(file) else str(self)


def invalid(key: str, /, **arguments: object) -> ValueError:
    """A fault in a value, for the caller who knows the file to report."""
    return ValueError(phrase(key, **arguments))


def reason_of(error: BaseException) -> Phrase | None:
    """The words of an error that was raised with a phrase. Python's own errors have none."""
    return error.args[0] if error.args and isinstance(error.args[0], Phrase) else None
