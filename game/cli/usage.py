"""argparse, with its own words in the user's language too."""

import re
import sys
from argparse import ArgumentParser
from typing import NoReturn

from game.cli.output import say
from game.engine.translation import joined, phrase

_ERRORS = {
    r"the following arguments are required: (?P<names>.*)": "usage-required",
    r"unrecognized arguments: (?P<names>.*)": "usage-unrecognised",
    r"expected (one|at least one) argument": "usage-needs-value",
    r"invalid choice: (?P<value>.*) \(choose from (?P<names>.*)\)": "usage-bad-choice",
    r"ambiguous option: (?P<value>.*) could match (?P<names>.*)": "usage-bad-choice",
    r"ignored explicit argument .*": "usage-takes-no-value",
}
_HEADINGS = {
    r"^usage:": "usage-heading",
    r"^positional arguments:": "usage-arguments",
    r"^options:": "usage-options",
    r"show this help message and exit": "usage-help",
}


class Parser(ArgumentParser):
    def format_usage(self) -> str:
        return _with_headings(super().format_usage())

    def format_help(self) -> str:
        return _with_headings(super().format_help())

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        argument = re.match(r"argument (\S+): ", message)
        cause = _restated(message[argument.end() :] if argument else message)
        self.exit(2, say(joined(": ", self.prog, "error", argument and argument[1], cause)) + "\n")


def _restated(message: str) -> str:
    for pattern, key in _ERRORS.items():
        if found := re.fullmatch(pattern, message, re.DOTALL):
            return phrase(key, **found.groupdict())
    return message


def _with_headings(text: str) -> str:
    for pattern, key in _HEADINGS.items():
        text = re.sub(pattern, say(phrase(key)), text, flags=re.MULTILINE)
    return text
