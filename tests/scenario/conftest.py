import shutil

import pytest

from game.scenario.kit import TILESETS


@pytest.fixture
def write(tmp_path):
    shutil.copy(TILESETS / "terrain.tsx", tmp_path)

    def write(text, house_rules=None):
        (tmp_path / "map.tmx").write_bytes(text if isinstance(text, bytes) else text.encode())
        if house_rules is not None:
            (tmp_path / "map.toml").write_text(house_rules, encoding="utf-8")
        return tmp_path / "map.tmx"

    return write
