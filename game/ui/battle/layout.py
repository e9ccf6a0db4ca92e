"""Where the parts of the battle screen go, in points."""

from __future__ import annotations

from typing import NamedTuple

from pygame import Rect

TOP, BOTTOM = 64, 72
# What the chart of a review adds to the bottom bar.
CHART = 56
# The side panel's width, and its width while a hero's sheet is open in it.
PANEL_WIDTH, SHEET_WIDTH = 300, 440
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
    def of(cls, screen: Rect, panel: int = PANEL_WIDTH) -> Layout:
        """`panel` is the side panel's width, and 0 when it is folded away."""
        left, foot = screen.width - panel, screen.height - BOTTOM
        return cls(
            top=Rect(0, 0, screen.width, TOP),
            map=Rect(0, TOP, left, foot - TOP),
            panel=Rect(left, FIRST_ROW, panel, foot - FIRST_ROW),
            bottom=Rect(0, foot, screen.width, BOTTOM),
        )

    def with_bottom(self, height: int) -> Layout:
        """A taller bottom bar covers the foot of the map and of the side panel."""
        foot = self.bottom.bottom - height
        return self._replace(
            map=self.map.move_to(height=foot - self.map.y),
            panel=self.panel.move_to(height=foot - self.panel.y),
            bottom=self.bottom.move_to(y=foot, height=height),
        )

    @property
    def free(self) -> Rect:
        """The part of the map below the lesson's goal."""
        return self.map.move(0, self.headroom).clip(self.map)
