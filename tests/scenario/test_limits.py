"""Each stated limit is the real one, and what is within them is cheap to read."""

import base64
import re
import tracemalloc
import zlib
from array import array

import pytest

from game.scenario import armies
from game.scenario.checker import check
from game.scenario.tiled import read_map
from tests.scenario.test_checker import PIECES, faults, small_map


def layer(gids, width, height):
    packed = base64.b64encode(zlib.compress(array("I", gids).tobytes())).decode()
    data = f'<data encoding="base64" compression="zlib">{packed}</data>'
    return f'<layer name="L" width="{width}" height="{height}">{data}</layer>'


def with_layers(*layers):
    return re.sub("<layer.*</layer>", "".join(layers), small_map())


def test_a_layer_costs_a_few_bytes_a_cell(write):
    def peak(count):
        path = write(with_layers(*[layer([1] * 2500, 50, 50)] * count))
        tracemalloc.start()
        assert len(read_map(path).cells) == 2500
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return used

    peak(1)
    assert (peak(62) - peak(2)) / (60 * 2500) < 10


def test_64_layers_are_read_and_65_are_not(write):
    # The sides and the units are two more.
    assert faults(write(with_layers(*[layer([1] * 56, 8, 7)] * 62))) == []
    assert "limit of 64 layers" in faults(write(with_layers(*[layer([1] * 56, 8, 7)] * 63)))[0]


def test_250_000_hexes_are_read_and_one_more_is_not(write):
    def corners(count):
        return with_layers(layer([1, *[0] * (count - 2), 1], count, 1))

    assert len(read_map(write(corners(250_000))).cells) == 2
    assert "limit of 250,000 hexes" in faults(write(corners(250_001)))[0]


@pytest.mark.parametrize(("pieces", "refused"), [(5000, False), (5001, True)])
def test_the_limit_on_pieces_counts_pieces_alone(write, pieces, refused):
    # Left without a type, so that they are quick to check.
    more = dict.fromkeys(range(10, 10 + pieces - len(PIECES)), ("unit", 1, 1, {}))
    labels = dict.fromkeys(range(6000, 6100), ("label", 1, 1, {}))
    found = faults(write(small_map(more | labels)))
    assert any("limit of" in fault for fault in found) == refused


def test_areas_may_not_cover_the_map_without_end(write, monkeypatch):
    zone = '<object type="zone" x="0" y="0" width="600" height="500"/>'
    text = small_map(top={"rules": "asoiaf"}).replace(
        "</objectgroup>", zone * 2 + "</objectgroup>", 1
    )
    for most, refused in ((112, False), (111, True)):
        monkeypatch.setattr(armies, "MOST_AREA", most)
        assert any("areas cover" in fault for fault in faults(write(text))) == refused


@pytest.mark.parametrize(
    ("number", "words"),
    [
        ("9" * 5000, "line 2 has a number with thousands of digits"),
        ("0x" + "f" * 5000, "units.hastati.size is far too large"),
        ("9" * 400, "units.hastati.size is far too large"),
        (f'"{"9" * 5000}"', "Write a whole number"),
    ],
    ids=range(4),
)
def test_an_endless_number_in_house_rules_is_refused_briefly(write, number, words):
    (fault,) = faults(write(small_map(), f"[units.hastati]\nsize = {number}"))
    assert words in fault
    assert len(fault) < 200


@pytest.mark.parametrize(
    "text",
    [
        '{"type": "map",\n"width": ' + "9" * 5000 + "}",
        small_map(top={"rules": "spqr", "turn_limit": "9" * 5000}),
        small_map().replace('x="256"', f'x="{"9" * 5000}"'),
        small_map().replace(">8,", f">{'9' * 5000},"),
        small_map().replace(">8,", f">{2**32},"),
    ],
    ids=range(5),
)
def test_an_endless_number_in_a_map_is_refused_briefly(write, text):
    errors = check(write(text)).errors
    assert errors
    assert all(len(problem.message) < 200 for problem in errors)
