"""The error that users see as a message and never as a traceback."""


class BadInput(Exception):
    """A file or an argument cannot be used. The message names it, the cause and the fix."""
