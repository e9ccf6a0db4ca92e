"""An order that gives a hidden unit away says so first, and being asked gives nothing away."""

import pytest

from game.engine.translation import Words
from game.rules.asoiaf import RULES
from game.rules.asoiaf.orders.menus import GiveOrder
from game.ui.battle.chooser import Chooser
from tests.rules.asoiaf.field import A, B, N, S, changed, field, said, unit

WOOD = dict.fromkeys([(0, 0), (0, 1)], "woods")


def lurking(hidden=True):
    placed = unit(A, N, "foot", 0, 0, may_hide=True), unit(B, S, "foot", 0, 6)
    return changed(field(*placed, ground=WOOD), A, hidden=hidden)


@pytest.mark.parametrize(
    ("order", "reveals"),
    [
        ("1/move/0,1", False),
        ("1/ambush", False),
        ("1/move/1,0", True),
        ("1/march/0,4", True),
        ("1/attack/2", True),
    ],
)
def test_a8_3_an_order_that_leaves_cover_is_held_back_once(order, reveals):
    view, given = lurking().view(N), []
    decision = GiveOrder(view, N)
    chooser = Chooser(decision, view, given.append)
    pick = chooser.pick_for(order)
    preview = said(RULES.presenter.preview(view, decision, pick.option.value).blocks, view)
    assert ("This will reveal foot 1 to the enemy." in preview) == reveals
    chooser.take(pick)
    if reveals:
        assert not given and Words()(chooser.warning, view) == preview[0]
        chooser.take(pick)
    assert given == [order]


@pytest.mark.parametrize("hidden", [True, False])
def test_a8_4_a_side_with_nobody_left_to_order_is_asked_only_if_a_unit_hides(hidden):
    view = changed(lurking(hidden), A, ordered=True).view(N)
    assert RULES.routine.is_moot(view, GiveOrder(view, N)) == (not hidden)


@pytest.mark.parametrize(("distance", "walks"), [(1, False), (2, True), (6, True)])
def test_an_attack_that_only_walks_closer_says_so(distance, walks):
    view = field(unit(A, N, "foot", 0, 0), unit(B, S, "foot", 0, distance)).view(N)
    decision = GiveOrder(view, N)
    sheet = RULES.presenter.preview(view, decision, decision.resolve("1/attack/2"))
    preview = said(sheet.blocks, view)
    assert ("No blow this turn: it only walks closer." in preview) == walks
    assert any("damage" in str(words).lower() for words in preview) != walks
