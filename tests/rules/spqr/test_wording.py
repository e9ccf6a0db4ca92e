"""Cards, prompts and the log say what the game does."""

import pytest

from game.engine.events import Mark
from game.engine.ids import PieceId
from game.engine.match import Match
from game.players.player import fight, player
from game.rules.spqr import RULES
from game.rules.spqr.combat.rout import flee
from game.rules.spqr.combat.shock.declare import Attacks, Pairings
from game.rules.spqr.model.pieces import Deeds, Unit
from game.rules.spqr.movement.moving_fire import FireOnTheMove
from game.rules.spqr.orders.line_command import LineFire, Volley
from game.rules.spqr.orders.line_move import LineMove
from game.scenario.catalogue import load_scenario
from tests.bench import trial
from tests.rules.spqr.audit import say
from tests.rules.spqr.field import WOODS, N, S, field, give, ids, leader, orders, roman, unit

CHIEF = leader(S, -2, 4, overall=True)


def told(done):
    return [line.text.key.removeprefix("spqr-") for line in done.lines if not line.quiet]


@pytest.mark.parametrize(("role", "supply"), [("hastati", "one shot left"), ("velites", "plenty")])
def test_s8_4_a_legion_s_card_shows_its_one_volley(role, supply):
    state = field(roman(0, 0, role, missile="J"))
    said = say(RULES.presenter.card(state, PieceId(1)), state)
    assert said[said.index("Javelins") + 1] == supply


@pytest.mark.parametrize(("moved", "named"), [((), 3), ((3,), 2)])
def test_a_line_s_button_names_the_member_that_it_selects(moved, named):
    line = [unit(S, "MI", q, 0) for q in range(3)]
    state = field(*line, leader(S, 2, 1, overall=True), records=[Deeds(ids(*moved))])
    button = orders(state).menus(None)[0]
    assert button.label.arguments["unit"] == named
    assert give(state, button.id).asked[0].focus == named


def test_a_line_that_cannot_move_is_not_told_to():
    state = field(unit(S, "MI", 0, 0), CHIEF, records=[Deeds(ids(1))])
    prompt = LineMove(state, state.pieces[2], ids(1), None).prompt
    assert say(prompt.text(), state)[0].startswith("No member of this line can move.")


def test_an_empty_draft_says_so_and_its_prompt_claims_no_attacks():
    state = field(unit(S, "LI", 0, 0), unit(N, "HI", 0, -1))
    decision = Pairings(state, S, [state.pieces[1]])
    assert say(RULES.presenter.preview(state, decision, Attacks()), state) == ["Nobody attacks."]
    assert "proposed" not in say(decision.prompt.text(), state)[0]
    volley = RULES.presenter.preview(state, LineFire(S, {}, []), Volley())
    assert say(volley, state) == ["Nobody shoots."]


@pytest.mark.parametrize(("gone", "label"), [(False, "Finish and fight"), (True, "Finish")])
def test_a_charge_promises_a_fight_only_while_its_target_is_there(gone, label):
    pieces = unit(S, "HI", 0, 0), unit(N, "HI", 0, -1, in_play=not gone), CHIEF
    state = field(*pieces, records=[Deeds(charging=ids(1))])
    assert say(orders(state).menus(None)[-1].label, state) == [label]
    card = say(RULES.presenter.card(state, PieceId(1)), state)
    assert ("Charging: it must attack." in card) is not gone


def test_the_log_tells_the_way_to_a_shot_then_the_shot_then_the_rest_of_the_move():
    state = field(unit(S, "SK", 0, 2, missile="A"), unit(N, "PH", 0, -3), CHIEF)
    way = "1/move/0,1,0/2,1,1"
    done = give(state, way, [6], {FireOnTheMove: "2"})
    assert told(done) == ["under-way", "shoot", "marched"]
    legs = [(said["origin"], said["to"]) for said in done.said("under-way") + done.said("marched")]
    assert legs == [((0, 2), (0, 1)), ((0, 1), (2, 1))]
    assert sum(line.mark is Mark.MOVE for line in done.lines) == 1


def test_the_log_tells_the_way_into_a_wood_before_its_hit():
    state = field(unit(S, "HI", 0, 2), CHIEF, ground={(0, 1): WOODS})
    assert told(give(state, "1/move/0,1,0/0,0,0")) == ["under-way", "disordered", "marched"]


def test_the_log_tells_a_flight_up_to_a_friend_before_the_harm_done_to_him():
    friends = [unit(S, "MI", q, 1) for q in (-1, 0)]
    state = field(unit(S, "MI", 0, 0, routed=True), *friends)
    done = trial(state, lambda battle: flee(battle, PieceId(1), first=True), [0])
    assert told(done) == ["fled", "disordered", "jostle-check", "fled"]


def test_no_unit_shoots_or_takes_a_hit_in_a_hex_that_the_log_has_not_brought_it_to():
    match = Match.start(load_scenario("bagradas"), 3)
    list(fight(match, [player(name, RULES, 3) for name in ("charger", "random")]))
    actual, logged, checked = {}, {}, 0
    for line in (line for node in match.history.line for line in node.entry.lines):
        for part in line.parts:
            if isinstance(part, Unit):
                actual[part.id] = part.hex
                logged.setdefault(part.id, part.hex)
        said = line.text.arguments
        if "to" in said and not line.quiet:
            logged |= dict.fromkeys(said.get("party") or [said.get("unit")], said["to"])
        if line.text.key in ("spqr-shoot", "spqr-disordered"):
            for key in (said.get(name) for name in ("firer", "target", "unit")):
                # A phalanx that faces about stands on the same ground with its halves swapped.
                if key is not None and not match.state.pieces[key].pose.wide:
                    assert logged[key] == actual[key], line
                    checked += 1
    assert checked > 100
