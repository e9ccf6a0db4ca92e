"""The cells of a tile layer, in any encoding, with their size checked before they are inflated."""

from __future__ import annotations

import base64
import sys
import zlib
from array import array
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

import zstandard

from game.errors import invalid
from game.scenario.tiled.documents import whole

MOST_HEXES = 250_000
# The chunks of an infinite map overhang what is painted: one row of hexes takes sixteen.
_MOST_STORED = 20 * MOST_HEXES

# A gid's top four bits say how its tile is mirrored and turned.
TILE_BITS = 0x0FFFFFFF
MIRRORED, FLIPPED, TURNED_60, TURNED_120 = 0x80000000, 0x40000000, 0x20000000, 0x10000000


class Bounds(NamedTuple):
    columns: range
    rows: range

    @classmethod
    def around(cls, parts: Iterable[Bounds]) -> Bounds:
        """Raises ValueError if that is more than a map may hold."""
        columns, rows = (
            range(min(span.start for span in spans), max(span.stop for span in spans))
            for spans in zip(*parts, strict=True)
        )
        if len(columns) * len(rows) > MOST_HEXES:
            raise too_large()
        return cls(columns, rows)

    def position(self, col: int, row: int) -> int:
        return (row - self.rows.start) * len(self.columns) + col - self.columns.start


class Cells(NamedTuple):
    """A rectangle of gids, row by row, with 0 where nothing is painted. Four bytes to a cell."""

    bounds: Bounds
    gids: array[int]

    @classmethod
    def pasted(cls, parts: Iterable[Cells], bounds: Bounds) -> Cells:
        gids = array("I", [0]) * (len(bounds.columns) * len(bounds.rows))
        for part in parts:
            for row, line in part.lines():
                start = bounds.position(part.bounds.columns.start, row)
                gids[start : start + len(line)] = line
        return cls(bounds, gids)

    def lines(self) -> Iterator[tuple[int, array[int]]]:
        width = len(self.bounds.columns)
        for index, row in enumerate(self.bounds.rows):
            yield row, self.gids[index * width : (index + 1) * width]

    def painted_runs(self) -> Iterator[Cells]:
        """Each row that has paint, without its bare ends; all at once if no cell is bare."""
        if all(self.gids):
            yield self
            return
        left = self.bounds.columns.start
        for row, line in self.lines():
            raw = line.tobytes()
            start = (len(raw) - len(raw.lstrip(b"\0"))) // 4
            stop = (len(raw.rstrip(b"\0")) + 3) // 4
            if start < stop:
                bounds = Bounds(range(left + start, left + stop), range(row, row + 1))
                yield Cells(bounds, line[start:stop])


def too_large() -> ValueError:
    return invalid("too-many-hexes", most=MOST_HEXES)


def read_cells(layer: Element) -> Cells | None:
    """What is painted on a layer, if anything is. Raises ValueError."""
    data = layer.find("data")
    if data is None or not (len(data) or (data.text or "").strip()):
        return None
    if not (chunks := data.findall("chunk")):
        cells = _decode(data, data, _bounds(layer, 0, 0))
        return cells if any(cells.gids) else None
    runs: list[Cells] = []
    stored = 0
    for chunk in chunks:
        cells = _decode(chunk, data, _bounds(chunk, whole(chunk, "x"), whole(chunk, "y")))
        runs += cells.painted_runs()
        if (stored := stored + len(cells.gids)) > _MOST_STORED:
            raise too_large()
    return Cells.pasted(runs, Bounds.around(run.bounds for run in runs)) if runs else None


def _bounds(element: Element, left: int, top: int) -> Bounds:
    width, height = whole(element, "width"), whole(element, "height")
    if min(width, height) < 1:
        raise invalid("layer-no-size")
    if width * height > MOST_HEXES:
        raise too_large()
    return Bounds(range(left, left + width), range(top, top + height))


def _decode(chunk: Element, data: Element, bounds: Bounds) -> Cells:
    count, text = len(bounds.columns) * len(bounds.rows), chunk.text or ""
    try:
        if data.get("encoding") == "base64":
            raw = _inflate(base64.b64decode(text), data.get("compression") or "", 4 * count + 4)
            gids = array("I", raw[: 4 * count + 4])
            if sys.byteorder == "big":
                gids.byteswap()
        else:
            listed = text.strip().rstrip(",").split(",", count + 1)[: count + 1]
            gids = array("I", map(int, listed))
    except (ValueError, OverflowError, zlib.error, zstandard.ZstdError):
        raise invalid("layer-damaged") from None
    if len(gids) > count:
        raise invalid("layer-too-long", count=count)
    if len(gids) < count:
        raise invalid("layer-too-short", count=count, found=len(gids))
    return Cells(bounds, gids)


def _inflate(raw: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(raw).read(most)
    # A window of 47 bits takes either a zlib or a gzip header.
    return zlib.decompressobj(47).decompress(raw, most) if compression else raw
