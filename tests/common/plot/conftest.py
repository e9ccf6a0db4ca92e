import pytest

from game.rules import RULE_SETS
from tests.common.plot.field import Field


@pytest.fixture(params=RULE_SETS)
def field(request, tmp_path):
    return Field(tmp_path, request.param)


@pytest.fixture
def spqr(tmp_path):
    return Field(tmp_path, "spqr")
