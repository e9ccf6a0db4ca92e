"""The cells of a tile layer, in any encoding, with their size checked before they are inflated."""

import base64
import struct
import zlib
from xml.etree.ElementTree import Element

import zstandard

from game.scenario.tiled.documents import whole

MOST_HEXES = 250_000
TOO_LARGE = f"the map is larger than the limit of {MOST_HEXES:,} hexes. Make it smaller"

# A gid's top four bits say how its tile is mirrored and turned.
TILE_BITS = 0x0FFFFFFF
MIRRORED, FLIPPED, TURNED_60, TURNED_120 = 0x80000000, 0x40000000, 0x20000000, 0x10000000

Cells = dict[tuple[int, int], int]


def read_cells(layer: Element) -> Cells:
    """The gid at each painted column and row. Raises ValueError."""
    data = layer.find("data")
    if data is None:
        return {}
    chunks = data.findall("chunk")
    if not chunks and not len(data) and not (data.text or "").strip():
        return {}
    cells: Cells = {}
    room = 4 * MOST_HEXES  # the chunks of an infinite map overhang what is painted
    for chunk in chunks or [data]:
        bounds = chunk if chunks else layer
        left, top = (whole(bounds, "x"), whole(bounds, "y")) if chunks else (0, 0)
        width, height = whole(bounds, "width"), whole(bounds, "height")
        room -= width * height
        if room < 0 or width * height > MOST_HEXES or min(width, height) < 1:
            raise ValueError(TOO_LARGE if min(width, height) > 0 else "it has no size")
        gids = _decode(chunk, data, width * height)
        cells |= {(left + i % width, top + i // width): gid for i, gid in enumerate(gids) if gid}
    return cells


def _decode(chunk: Element, data: Element, count: int) -> list[int]:
    encoding, text = data.get("encoding"), chunk.text or ""
    try:
        if encoding == "base64":
            raw = _inflate(base64.b64decode(text), data.get("compression") or "", 4 * count + 4)
            gids = [gid for (gid,) in struct.iter_unpack("<I", raw[: 4 * count + 4])]
        elif encoding == "csv":
            gids = [
                int(cell) for cell in text.strip().rstrip(",").split(",", count + 1)[: count + 1]
            ]
        else:
            gids = [int(tile.get("gid", 0)) for tile in chunk.iterfind("tile")]
    except (ValueError, struct.error, zlib.error, zstandard.ZstdError):
        raise ValueError("its tile data is damaged") from None
    if len(gids) != count:
        found = "more" if len(gids) > count else len(gids)
        raise ValueError(f"it should have {count} cells but has {found}")
    return gids


def _inflate(raw: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(raw).read(most)
    # A window of 47 bits takes either a zlib or a gzip header.
    return zlib.decompressobj(47).decompress(raw, most) if compression else raw
