"""The `triarii` command: parse, call, print."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parser
from game.cli.output import print_error
from game.engine.translation import phrase
from game.errors import BadInput
from game.files import cause


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 on success and 1 on bad input; bad usage exits with 2."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Looking for pydantic's plug-ins would read the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot print is no reason to fail.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = parser().parse_args(argv)
    # Only the chosen command is imported, so that the headless ones start quickly.
    module, function = arguments.run.split(".")
    try:
        status: int | None = getattr(import_module(f"game.cli.{module}"), function)(arguments)
    except BadInput as error:
        print_error(str(error))
        return 1
    except BrokenPipeError:
        return 1
    except OSError as error:
        where = error.filename2 or error.filename or "triarii"
        print_error(phrase("cannot-write", path=where, cause=cause(error)))
        return 1
    except KeyboardInterrupt:
        return 130
    return status or 0
