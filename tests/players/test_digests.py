import json

import pytest

from tests.battles import ALL
from tools.pin_digests import PINNED, digests


@pytest.mark.parametrize("name", ALL)
def test_seeded_play_ends_as_it_was_pinned(name):
    pinned = json.loads(PINNED.read_text(encoding="utf-8"))[name]
    assert digests(name, pinned["options"]) == pinned["digests"]
