"""Who is at the screen, and the curtain that keeps one player's secrets from the other."""

from typing import Any, NamedTuple

from game.engine.decisions import Decision
from game.engine.ids import Side
from game.saves.saved import Saved


class Curtain(NamedTuple):
    """Nothing shows until `side` is alone at the screen, or with None until both are back."""

    side: Side | None


class Seats:
    def __init__(self, saved: Saved) -> None:
        self._saved = saved
        # The side that has lifted the curtain on its own view.
        self.alone: Side | None = None
        self._curtain: Curtain | None = None

    @property
    def people(self) -> list[Side]:
        return [side for side in Side if side not in self._saved.computer]

    @property
    def shared(self) -> bool:
        """Whether two people share the screen."""
        return not self._saved.computer

    @property
    def viewer(self) -> Side | None:
        """The side whose view the screen shows, or None for the public's."""
        return self.people[0] if len(self.people) == 1 else self.alone

    def curtain(self, pending: Decision[Any] | None) -> Curtain | None:
        if pending is None:
            return None
        if self.shared and pending.private and pending.side is not self.alone:
            return Curtain(pending.side)
        return self._curtain

    def lift_curtain(self, pending: Decision[Any] | None) -> None:
        if (curtain := self.curtain(pending)) is not None and self.shared:
            self.alone = curtain.side
        self._curtain = None

    def toggle_own_view(self, side: Side | None) -> None:
        self._curtain = Curtain(side if self.alone is None else None)
        self.alone = None

    def follow(self, pending: Decision[Any] | None) -> None:
        """A private view closes when its side is no longer the one asked."""
        if self.alone is not None and (pending is None or pending.side is not self.alone):
            self.alone, self._curtain = None, Curtain(None)

    def change(self, computer: tuple[Side, ...], secrets: bool) -> None:
        self._saved.computer, self.alone = computer, None
        self._curtain = Curtain(self.viewer) if secrets and self.people else None
