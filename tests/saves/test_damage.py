import gzip
import json
from random import Random

import pytest

import game
from game.cli import main
from game.errors import BadInput
from game.saves import migrations, reading
from game.saves.container import pack
from game.saves.reading import DamagedSave, read_save
from game.saves.saved import Saved
from game.saves.writing import Recorder
from tests.battles import finished


@pytest.fixture(scope="module")
def records():
    return Recorder(Saved.of(finished("foragers"))).news()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.battle"


def with_format(records, number):
    return [json.dumps(json.loads(records[0]) | {"format": number}), *records[1:]]


def with_one_hex(records, placements=True):
    header = json.loads(records[0])
    header["scenario"]["board"] |= {"terrain": [["clear"]], "elevation": [[0]]}
    header["scenario"]["placements"] *= placements
    return pack([json.dumps(header), *records[1:]], 0)[0]


DAMAGE = {
    "where its map has no hex": with_one_hex,
    "has no hex": lambda records: with_one_hex(records, placements=False),
    "is empty": lambda records: b"",
    "not a Triarii save": lambda records: b"Dear diary",
    "not a Triarii save.": lambda records: gzip.compress(b'{"hello": 1}\n'),
    "cut short": lambda records: pack(records, 0)[0][:-900],
    "cut short.": lambda records: pack(records, 0)[0][:30],
    "line 1 has been changed": lambda records: gzip.compress(
        gzip.decompress(pack(records, 0)[0]).replace(b'"seed":1', b'"seed":2')
    ),
    "has been changed": lambda records: gzip.compress(
        gzip.decompress(pack(records, 0)[0]).replace(b'"hits":1', b'"hits":0')
    ),
    "corrupt": lambda records: pack(records, 0)[0] + b"junk after the end",
    "format 99": lambda records: pack(with_format(records, 99), 0)[0],
    "limit of 64 MB": lambda records: gzip.compress(b" " * 70_000_000, 1),
    "holds no battle": lambda records: pack(records[:1], 0)[0],
    "does not have": lambda records: pack([records[0].replace('"spqr"', '"chess"')], 0)[0],
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_bad_save_is_named_with_its_cause_and_left_untouched(cause, records, path, capsys):
    path.write_bytes(data := DAMAGE[cause](records))
    for command in ("verify", "play", "replay"):
        assert main([command, str(path)]) == 1
        printed = capsys.readouterr()
        assert cause in printed.err
        assert str(path) in printed.err
        assert not printed.out
    assert path.read_bytes() == data


def test_the_whole_part_of_a_damaged_battle_is_offered(records, path):
    path.write_bytes(pack(records, 0)[0][:-900])
    with pytest.raises(DamagedSave) as raised:
        read_save(path)
    whole = raised.value.whole
    assert 5 < len(whole.history.line) < len(records) - 1
    assert whole.source is None
    assert whole.resume().pending is not None


def test_a_torn_last_autosave_is_dropped_with_a_notice(records, path):
    first, checksum = pack(records[:6], 0)
    last = pack(records[6:7], checksum)[0]
    for cut in range(1, len(last)):
        path.write_bytes(first + last[:cut])
        saved = read_save(path)
        assert (saved.torn, len(saved.history.line)) == (True, 5)
    assert main(["verify", str(path)]) == 1


def test_a_save_packed_again_by_another_tool_still_opens(records, path):
    text = gzip.decompress(pack(records, 0)[0]).replace(b"\n", b"\r\n")
    path.write_bytes(gzip.compress(text.rstrip()))
    assert game.load(path).digest == finished("foragers").digest


def test_an_old_format_goes_through_each_migration(records, path, monkeypatch):
    def reseed(old):
        return [old[0] | {"seed": old[0]["seed"] + 40}, *old[1:]]

    monkeypatch.setattr(reading, "FORMAT", 3)
    monkeypatch.setattr(migrations, "STEPS", {1: reseed, 2: reseed})
    path.write_bytes(pack(records, 0)[0])
    saved = read_save(path)
    assert (saved.seed, saved.format, saved.source) == (81, 1, None)


def mutated(value, random):
    """The same JSON with one value somewhere inside it dropped or replaced."""
    if not value or not isinstance(value, dict | list) or random.random() < 0.08:
        return random.choice([None, -1, 10**12, "", "x", [], {}, [[]], 1.5, True])
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if random.random() < 0.1:
        del value[key]
    else:
        value[key] = mutated(value[key], random)
    return value


@pytest.mark.parametrize("seed", range(4))
def test_no_mutation_gets_past_the_reader_as_a_traceback(seed, records, path):
    random, refused = Random(seed), 0
    for round in range(60):
        if round % 3:
            changed, line = records[:12], random.choice([0, 1, random.randrange(12)])
            changed[line] = json.dumps(as_object(mutated(json.loads(changed[line]), random)))
            data = pack(changed, 0)[0]
        else:
            data = bytearray(pack(records[:12], 0)[0])
            data[random.randrange(len(data))] ^= 1 << random.randrange(8)
        path.write_bytes(data)
        try:
            history = read_save(path).history
            history.state_at(history.head)
        except BadInput:
            refused += 1
    assert refused > 30


def as_object(value):
    return value if isinstance(value, dict) and value else {"other": value}
