"""The roster, under a rule set that has every status."""

from game.analysis.facts import facts_of
from game.common import forces
from game.common.forces import Status, roster
from game.engine.history import Entry, History
from game.engine.log import Line
from game.engine.parts import Absence, Outcome
from game.engine.text import Text
from game.rules.asoiaf.model.pieces import Unit
from game.rules.asoiaf.model.terms import Fate
from game.rules.asoiaf.movement.hiding import unseen_units
from game.rules.asoiaf.turn.victory import VICTORY, score
from tests.rules.asoiaf.field import LORD_N, A, B, C, D, E, F, G, N, S, changed, field, unit

FOOT = [unit(each, N, "foot", each, 0) for each in (A, B, C, D, E, F)]
START = field(*FOOT, unit(G, S, "foot", 0, 5))


def battered():
    state = changed(START, B, hidden=True)
    state = changed(state, C, in_play=False, absence=Absence.EXPECTED)
    state = changed(state, D, in_play=False, fate=Fate.RETREATED)
    state = changed(state, E, in_play=False, fate=Fate.DESTROYED)
    return changed(state, F, side=S)


def test_each_piece_has_one_status():
    assert roster(battered().view(S), N) == {
        A: Status.IN_PLAY,
        B: Status.HIDDEN,
        C: Status.WAITING,
        D: Status.LEFT,
        E: Status.LOST,
        F: Status.LOST,
        LORD_N: Status.IN_PLAY,
    }
    assert roster(battered().view(N), N)[B] is Status.IN_PLAY


def test_a_piece_that_has_yet_to_come_on_is_neither_lost_nor_hidden():
    view = battered().view(None)
    assert [each.id for each in forces.losses(view, N, Unit)] == [D, E, F]
    assert unseen_units(view, N) == 1
    assert VICTORY.nearness(view, N) == (3, 4)
    # 1 for the unit that retreated, and 2 for each of the others.
    assert score(view, S) == 5


def test_a_turncoat_adds_to_the_strength_of_its_new_side():
    health = START.pieces[A].health
    assert [forces.strength(battered(), side) for side in (N, S)] == [2 * health, 2 * health]
    assert [each.id for each in forces.turncoats(battered(), S)] == [F]


def test_a_side_that_only_gains_a_turncoat_has_lost_nothing():
    assert forces.share_lost(changed(START, F, side=S), S) == 0


def facts_after(final):
    history = History(START.scenario)
    for parts in (START.pieces.values(), [*final.pieces.values(), Outcome(S, Text("over"))]):
        history.add(Entry((Line(Text("told"), tuple(parts), quiet=True),)))
    return facts_of(history)


def test_a_turncoat_who_falls_is_among_the_losses_of_both_sides():
    facts = facts_after(changed(START, F, side=S, in_play=False, fate=Fate.DESTROYED))
    assert [[each.id for each in facts.lost(side)] for side in (N, S)] == [[F], [F]]
    assert facts.strengths[-1] == (5 / 6, 1 / 2)


def test_turncoats_do_not_mask_the_losses_of_their_new_side():
    final = changed(changed(START, F, side=S), G, in_play=False, fate=Fate.DESTROYED)
    assert facts_after(final).strengths[-1][S] == 1 / 2
