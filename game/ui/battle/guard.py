"""Keeps input that was meant for one question from answering the next."""

# Longer than a double click, for a question that follows from the player's own answer.
_EXPECTED_MS = 300
# Time to notice one that comes while he is watching the other side.
_UNEXPECTED_MS = 800


class Guard:
    def __init__(self) -> None:
        self._until = 0

    def close(self, now: int, expected: bool = True) -> None:
        """A new question has appeared."""
        self._until = now + (_EXPECTED_MS if expected else _UNEXPECTED_MS)

    def admits(self, now: int) -> bool:
        """A press that comes too soon starts the wait again, so hammering never gets through."""
        if now < self._until:
            self._until = max(self._until, now + _EXPECTED_MS)
        return now >= self._until
