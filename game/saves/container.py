"""The outside of a save: gzipped lines of JSON, each with a checksum of all before it."""

import gzip
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from game.engine.translation import phrase
from game.files import MOST_BYTES

GZIP = b"\x1f\x8b"
_SUM = b',"sum":"%08x"}'
_STEP = 4096


def pack(records: Iterable[str], checksum: int) -> tuple[bytes, int]:
    """One gzip member holding JSON objects, and the checksum to go on from."""
    lines = []
    for record in records:
        body = record.encode()[:-1]
        checksum = zlib.crc32(body, checksum)
        lines.append(body + _SUM % checksum + b"\n")
    return gzip.compress(b"".join(lines), 6, mtime=0), checksum


class TooLarge(Exception):
    pass


@dataclass
class Unpacked:
    """The records that are whole. `fault` says what stopped the reading, if anything did."""

    records: list[dict[str, Any]] = field(default_factory=list)
    checksum: int = 0
    fault: str = ""
    # The fault is only an appended member that was never finished.
    torn: bool = False
    # The fault is a line that does not match its checksum.
    edited: bool = False
    # The first line as JSON, even if its checksum is wrong, as another format's may be.
    first: Any = None


def unpack(data: bytes) -> Unpacked:
    result = Unpacked()
    *lines, rest = _inflate(data, result).split(b"\n")
    if rest and not result.fault:
        lines.append(rest)
    size = len(_SUM % 0)
    for number, line in enumerate(lines, 1):
        line = line.rstrip()
        checksum = zlib.crc32(line[:-size], result.checksum)
        try:
            record = json.loads(line)
        except (ValueError, RecursionError):
            record = None
        result.first = record if number == 1 else result.first
        if record is None or line[-size:] != _SUM % checksum:
            result.fault, result.torn = phrase("save-edited", line=str(number)), False
            result.edited = True
            break
        del record["sum"]
        result.records.append(record)
        result.checksum = checksum
    return result


def _inflate(data: bytes, result: Unpacked) -> bytes:
    pieces: list[bytes] = []
    at = size = 0
    while at < len(data):
        whole, inflater = len(pieces), zlib.decompressobj(31)
        try:
            while not inflater.eof and at < len(data):
                pieces.append(inflater.decompress(data[at : at + _STEP]))
                at = min(at + _STEP, len(data)) - len(inflater.unused_data)
                size += len(pieces[-1])
                if size > MOST_BYTES:
                    raise TooLarge
        except zlib.error:
            result.fault = phrase("save-corrupt")
            break
        if not inflater.eof:
            result.fault, result.torn = phrase("save-cut-short"), whole > 0
            pieces = pieces[:whole] if result.torn else pieces
    return b"".join(pieces)
