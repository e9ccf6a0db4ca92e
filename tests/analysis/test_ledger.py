"""Who did what to whom, against fights worked by hand and against whole battles."""

from pathlib import Path

import pytest

from game.analysis.ledger import ledger_of
from game.engine.history import Entry, History
from game.engine.ids import Side
from game.engine.log import Line
from game.engine.parts import Piece
from game.engine.text import Text
from game.engine.translation import Words
from game.rules.asoiaf.characters.parley.results import ParleyWon, Turned
from game.rules.asoiaf.combat.assault import attack
from game.rules.asoiaf.combat.attacks import Blow
from game.rules.edad_oscura.combat.clash import Clash
from game.rules.edad_oscura.movement.contact import melees
from game.rules.spqr.combat.rout import settle
from game.rules.spqr.movement.reactions import TurnToMeet
from game.saves.reading import read_save
from game.ui.export import stories
from tests.battles import LESSONS, finished, up_to
from tests.bench import trial
from tests.rules.asoiaf import field as westeros
from tests.rules.asoiaf.field import A, B
from tests.rules.edad_oscura import night
from tests.rules.edad_oscura.night import HERO, OURS, THEIRS
from tests.rules.spqr.field import N, S, field, give, ids, leader, roman, shock, unit
from tests.rules.spqr.test_movement import approach
from tests.rules.spqr.test_rout import LANE
from tests.rules.spqr.test_shock import tutorial

OLD_SAVES = sorted((Path(__file__).parents[1] / "data" / "format-1").glob("*.battle"))


def ledger_after(state, *trials):
    """A history with the position as its first entry, and then an entry for each trial."""
    history, parts = History(state.scenario), (*state.pieces.values(), *state.records.values())
    history.add(Entry((Line(Text("set-up"), parts, quiet=True),)))
    for done in trials:
        history.add(Entry(tuple(done.lines)))
    return ledger_of(history)


def losses(ledger, side):
    return {Words()(cause): (harm, toll) for cause, harm, toll in ledger.losses(side)}


def story(ledger, piece):
    episodes = stories.episodes(ledger, ledger.careers[piece])
    return [Words()(episode.words, ledger.final) for episode in episodes]


def test_spqr_shock_is_shared_among_the_attackers():
    """The tutorial's three fights give 1-8, 3-2 and 2-3. Two equal units share the first."""
    state = tutorial(size_shift="full")
    ledger = ledger_after(state, shock(state, [0] * 7 + [6, 0, 5], by=8, charging=(1, 2, 3, 4)))
    assert (losses(ledger, N), losses(ledger, S)) == ({"shock": (6, 0)}, {"shock": (13, 0)})
    dealt = [ledger.harm_dealt(ledger.careers[piece]) for piece in range(1, 8)]
    assert dealt == [4, 4, 2, 3, 1, 3, 2]
    assert stories.foe_rows(ledger.careers[5]) == [(1, 1, 1, 4), (2, 1, 0, 4)]
    outcome = Words()(stories.outcome(ledger, ledger.careers[5]), ledger.final)
    assert outcome == "routed. Fell in turn 2 to HI and HI (shock)"
    assert ledger.careers[5].fall.when.depth == 1


def test_spqr_a_failed_check_before_the_clash_is_the_chargers_doing():
    """A 9 against quality 6 is three hits, which break a unit that already has three."""
    state = field(unit(N, "HI", 0, -1), unit(S, "HI", 0, 0, hits=3), leader(N, 1, -3))
    ledger = ledger_after(state, shock(state, [0, 9], by=3, charging=(1,)))
    assert losses(ledger, S) == {"wavering at the charge": (3, 0)}
    assert ledger.careers[2].fall.blame.by == (1,)


def test_spqr_a_hasty_turn_and_a_javelin():
    state = approach(unit(S, "MI", 0, 0, 1, missile="J"), kind="HC")
    ledger = ledger_after(state, give(state, "1/move/0,-1,3", [5, 0], {TurnToMeet: "left"}))
    assert story(ledger, 2)[:2] == ["Took 2 hits (hasty turns).", "Dealt 1 hit to HC (missiles)."]
    assert losses(ledger, N) == {"missiles": (1, 0)}


def test_spqr_a_friend_who_runs_through_is_blamed_but_dealt_nothing():
    state = field(roman(0, 0, "velites", hits=6), roman(0, 2), ground=LANE)
    ledger = ledger_after(state, trial(state, lambda battle: settle(battle, ids(1)), [7]))
    assert losses(ledger, S)["being run through"] == (2, 0)
    assert {blow.blame.by for blow in ledger.careers[2].taken} == {(1,)}
    assert ledger.careers[1].dealt == []


def test_spqr_skirmishers_shot_down_cost_their_rout_points_to_missiles():
    state = field(unit(S, "SK", 0, 0, missile="S"), unit(N, "SK", 0, -1, tq=1), leader(S, -2, 4))
    ledger = ledger_after(state, give(state, "1/fire/2", [0]))
    assert losses(ledger, N) == {"missiles": (1, 2)}
    assert ledger.lost == [(0, 0), (2, 0)]


def test_asoiaf_damage_counts_past_the_last_health_and_the_routing_blow_takes_the_unit():
    """Three degrees of 4 damage, less 3 armour, are 9. Two disorganise, and a third routs."""
    state = first = westeros.field(
        westeros.unit(A, N, "foot", 0, -1), westeros.unit(B, S, "foot", 0, 0)
    )
    trials = []
    for _ in range(3):
        trials.append(trial(state, lambda battle: attack(battle, Blow(A, B)), [5, 5, 5]))
        state = trials[-1].state
    ledger = ledger_after(first, *trials)
    assert losses(ledger, S) == {"melee": (27, 1)}
    assert stories.foe_rows(ledger.careers[A]) == [(B, 3, 27, 0)]
    assert ledger.lost == [(0, 0), (0, 0), (0, 0), (0, 1)]
    assert (ledger.careers[B].fall.when.depth, ledger.careers[B].fall.blame.by) == (3, (A,))


def test_asoiaf_a_company_that_is_talked_over_is_lost_to_the_parley():
    captain, envoy = westeros.HERO, westeros.RIVAL
    state = westeros.field(
        westeros.person(captain, N, "lord", 0, 0, "sub_commander"),
        westeros.unit(A, N, "foot", 0, 0, leader=f"lord {captain}"),
        westeros.person(envoy, S, "lord", 0, 3),
    )

    async def talked_over(battle):
        battle.emit(ParleyWon(envoy, captain))
        battle.emit(Turned(captain, S), "A12.5")

    ledger = ledger_after(state, trial(state, talked_over))
    assert losses(ledger, N) == {"parleys": (0, 1)}
    outcome = Words()(stories.outcome(ledger, ledger.careers[A]), ledger.final)
    assert outcome == f"changed sides. Fell in turn 1 to lord {envoy} (parleys)"


def test_edad_oscura_thirteen_hundred_against_seven_hundred():
    """Each side has three successes at a hundred men a die."""
    state = night.melee(ours=1300, theirs=700)
    faces = [8, 9, 10, 2, 3, 4, 5, 8, 8, 9, 10, 1, 5, 6]
    ledger = ledger_after(state, trial(state, Clash(melees(state)[0]).run, faces))
    assert losses(ledger, N) == losses(ledger, S) == {"the clash of hosts": (300, 0)}
    assert stories.foe_rows(ledger.careers[OURS]) == [(THEIRS, 1, 300, 300)]


def test_edad_oscura_a_hero_is_credited_with_no_more_than_there_were_to_kill():
    state = night.melee(night.hero(HERO, "ximeno"), theirs=5)
    ledger = ledger_after(state, night.act(state, night.ATTACK, dice=night.d(7, 7)))
    assert losses(ledger, S) == {"heroes' blows": (5, 0)}
    assert ledger.harm_dealt(ledger.careers[HERO]) == 5


def check_sums(history):
    ledger, rules = ledger_of(history), history.scenario.rules
    gauges = rules.presenter.situation(ledger.final).gauges
    for side in Side:
        *rows, total = stories.cause_rows(ledger, side)
        column = [int(row.figures[-1].replace("–", "0").replace("−", "-")) for row in rows]
        assert sum(column) == int(total.figures[-1]) == gauges[side].value
        assert "other causes" not in losses(ledger, side)
    shared = sum(sum(blow.shares.values()) for s in Side for blow in ledger.blows_to_units(s))
    assert sum(map(ledger.harm_dealt, ledger.careers.values())) == shared
    for key, career in ledger.careers.items():
        assert all(sum(blow.shares.values()) in (0, blow.harm) for blow in career.taken)
        piece = ledger.final.pieces[key]
        fighting = rules.reporter.fate(piece) is None and piece.side is career.piece.side
        assert (career.fall is None) == fighting
        for words in (Words("en"), Words("es")):
            for episode in stories.episodes(ledger, career):
                words(episode.words, ledger.final)
            words(stories.outcome(ledger, career), ledger.final)


@pytest.mark.parametrize("name", [*LESSONS, "bagradas", "heron-ford", "valcarce"])
def test_the_causes_add_up_to_the_losses(name):
    check_sums(finished(name).history)


@pytest.mark.parametrize("path", OLD_SAVES, ids=lambda path: path.stem)
def test_the_causes_add_up_in_a_save_of_the_first_format(path):
    check_sums(read_save(path).history)


def test_an_unfinished_battle_tells_nothing_of_the_hidden():
    history = up_to(finished("heron-ford", 1, ("computer", "computer")).history, 20)
    hidden = {piece.id for piece in history.state_at(history.head).all(Piece) if piece.hidden}
    ledger = ledger_of(history)
    assert hidden
    assert not hidden & {*ledger.careers, *ledger.final.pieces}
