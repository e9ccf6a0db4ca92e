import pickle
from dataclasses import FrozenInstanceError, field

import pytest

from game.engine.frozen import frozen, replace


@frozen
class Nothing:
    pass


@frozen
class Banner(Nothing):
    name: str
    bearers: tuple[int, ...] = field(default_factory=tuple)
    torn: bool = field(default=False, kw_only=True)


def test_a_value_is_made_as_a_dataclass_is_and_never_changes():
    banner = Banner("eagle", torn=True)
    assert (banner.name, banner.bearers, banner.torn) == ("eagle", (), True)
    assert replace(banner, torn=False) == Banner("eagle") != banner
    with pytest.raises(FrozenInstanceError):
        banner.name = "boar"
    with pytest.raises(TypeError):
        Banner("eagle", (), True)


@pytest.mark.parametrize("value", [Nothing(), Banner("eagle", (1, 2))])
def test_a_value_can_be_sent_to_another_process(value):
    assert pickle.loads(pickle.dumps(value)) == value
