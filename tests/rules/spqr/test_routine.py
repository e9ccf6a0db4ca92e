"""Which questions have answers that all come to the same thing, and what Quick answers."""

from game.board import Hex
from game.engine.ids import PieceId
from game.rules.spqr import RULES
from game.rules.spqr.characters.leaders import Evade, GoAlong
from game.rules.spqr.combat.shock.declare import Pairings
from game.rules.spqr.model.pieces import Deeds
from tests.rules.spqr.field import N, S, field, give, ids, leader, unit


def pairings(*enemies, charging):
    state = field(unit(N, "HI", 0, 0), *enemies, records=[Deeds(charging=ids(1) * charging)])
    return state, Pairings(state, N, [state.pieces[PieceId(1)]])


def test_a_charger_with_one_enemy_ahead_has_no_attacks_to_choose():
    one = unit(S, "HI", 0, 1)
    assert RULES.routine.is_moot(*pairings(one, charging=True))
    assert not RULES.routine.is_moot(*pairings(one, charging=False))


def test_a_leader_keeps_up_with_his_unit_but_not_into_contact():
    state = field(unit(N, "HI", 0, 0), unit(S, "HI", 0, 3), leader(N, 0, 0))
    answers = []
    for order in ("1/move/0,1,3", "1/move/0,2,3"):
        asked = next(d for d in give(state, order).asked if isinstance(d.prompt, GoAlong))
        answers.append(RULES.routine.answer(state, asked))
    assert answers == ["yes", "no"]


def test_a_leader_evades_to_a_sound_unit_rather_than_to_the_nearest():
    worn, sound = unit(S, "LI", 2, 2, tq=5, hits=4), unit(S, "HI", 0, 6)
    state = field(unit(N, "HI", 0, 0), worn, sound, leader(S, 0, 3), leader(N, 0, -1))
    asked = next(d for d in give(state, "1/move/0,2,3").asked if isinstance(d.prompt, Evade))
    assert Hex(2, 2) in [option.value for _, option in asked.options()]
    assert asked.resolve(RULES.routine.answer(state, asked)) == Hex(0, 6)
