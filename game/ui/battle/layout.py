"""Where the parts of the battle screen go, in points."""

from __future__ import annotations

from typing import NamedTuple

from pygame import Rect

TOP, BOTTOM, PANEL_WIDTH = 64, 72, 300
# The top bar's second row, the order of play, stops at the side panel.
FIRST_ROW = 38


class Layout(NamedTuple):
    top: Rect
    map: Rect
    panel: Rect
    bottom: Rect
    # The height at the top of the map that a lesson's goal covers.
    headroom: int = 0

    @classmethod
    def of(cls, screen: Rect) -> Layout:
        left = screen.width - PANEL_WIDTH
        return cls(
            top=Rect(0, 0, screen.width, TOP),
            map=Rect(0, TOP, left, screen.height - TOP - BOTTOM),
            panel=Rect(left, FIRST_ROW, PANEL_WIDTH, screen.height - FIRST_ROW),
            bottom=Rect(0, screen.height - BOTTOM, left, BOTTOM),
        )

    @property
    def free(self) -> Rect:
        """The part of the map below the lesson's goal."""
        return self.map.move(0, self.headroom).clip(self.map)
