"""E14: the Narrator."""

import pytest

from game.engine.translation import Words
from game.rules.edad_oscura.characters.distance import distance
from game.rules.edad_oscura.combat.clash import Clash, battlelines
from game.rules.edad_oscura.combat.counterattack import counterattack, suffer
from game.rules.edad_oscura.model.pieces import Action
from game.rules.edad_oscura.model.terms import Condition, Verb, say
from game.rules.edad_oscura.orders.action_limits import budget
from game.rules.edad_oscura.turn.narrator import (
    Command,
    Decree,
    Interjection,
    Narrate,
    Pause,
    interject,
)
from tests.bench import trial
from tests.rules.edad_oscura.night import (
    ATTACK,
    BLUE,
    DEFEND,
    FOE,
    HERO,
    OURS,
    THEIRS,
    act,
    d,
    having,
    hero,
    key,
    melee,
    rolls,
)


def told(decree, amount="", piece=None, **more):
    return Command(decree, amount, "The moon sets", piece, **more)


def narrated(*commands, state=None):
    state = state or melee(hero(HERO, "nuno", blood=5), hero(FOE, "gil", BLUE), narrator=True)

    async def pause(battle):
        await interject(battle, Pause.PHASE, say("turn-due", turn=1))

    return trial(state, pause, answers={Narrate: list(commands)})


def test_e14_1_there_is_no_narrator_unless_asked_for():
    assert act(melee(hero(HERO, "nuno")), ATTACK, dice=d(8)).asked == []
    asked = act(melee(hero(HERO, "nuno"), narrator=True), ATTACK, dice=d(8)).asked
    assert [decision.side for decision in asked] == [None]


def test_e14_2_dice_and_difficulty_change_the_next_roll_only():
    state = melee(hero(HERO, "nuno"), narrator=True)
    commands = [told(Decree.DICE, "-2"), told(Decree.DIFFICULTY, "+3")]
    assert rolls(act(state, ATTACK, ATTACK, dice=d(14), answers={Narrate: commands})) == [
        (6, 8),
        (8, 5),
    ]


def test_e14_2_difficulty_changes_before_clamping():
    state = having(narrated(told(Decree.DIFFICULTY, "-2")).state, HERO, defence=4)
    assert rolls(trial(state, lambda battle: counterattack(battle, HERO), d(5))) == [(5, 8)]


def test_e14_2_hosts_and_heroes():
    state = narrated(
        told(Decree.SOLDIERS, "+50", OURS),
        told(Decree.BLOOD, "20", HERO),
        told(Decree.LETHAL, "3", HERO),
        told(Decree.LETHAL, "-1", HERO),
        told(Decree.AGGRAVATED, "1", HERO),
        told(Decree.ACTIONS, "2", HERO),
        told(Decree.MOUNT, "", HERO),
        told(Decree.DISTANCE, "-3", HERO, other=FOE),
        told(Decree.EVENT),
    ).state
    nuno = state.pieces[HERO]
    assert (state.pieces[OURS].soldiers, nuno.blood, nuno.lethal, nuno.aggravated) == (
        1050,
        13,
        2,
        1,
    )
    assert (budget(state, nuno, 0), nuno.mounted, distance(state, nuno, state.pieces[FOE])) == (
        5,
        True,
        5,
    )
    assert narrated(told(Decree.FLEE, "", THEIRS)).state.pieces[THEIRS].soldiers == 0


def test_e14_2_fate_and_scale():
    state = narrated(told(Decree.FATE, fate=Condition.STAKED), told(Decree.SCALE, "250")).state
    assert trial(state, lambda battle: suffer(battle, HERO, 7)).state.pieces[HERO].staked
    clashed = trial(state, Clash((OURS, THEIRS)).run, d(4, 1) + d(4)).state
    assert clashed.pieces[THEIRS].soldiers == 750
    assert battlelines(clashed, (OURS, THEIRS))[0].scale == 100


def test_e14_2_he_may_skip_rolls_but_is_asked_about_an_unlisted_action():
    state = narrated(Command(skip_to=Pause.HERO)).state
    done = act(state, Action(Verb.OTHER), ATTACK, DEFEND, dice=d(15))
    assert [key(decision.prompt.coming) for decision in done.asked] == ["unlisted-action-due"]
    assert len(narrated(state=state).asked) == 1


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (Command(Decree.DICE, "1", " "), "needs-a-reason"),
        (told(Decree.DICE, "many"), "needs-a-number"),
        (told(Decree.SCALE, "-5"), "needs-a-number"),
        (told(Decree.FLEE, "", HERO), "no-such-command"),
        (told(Decree.FATE, fate=Condition.ACTIVE), "no-such-command"),
    ],
)
def test_e14_3_a_command_needs_a_reason_and_sense(command, why):
    assert key(narrated().asked[0].objection(command)) == why


def test_e14_3_both_players_see_the_command_and_its_reason():
    done = narrated(told(Decree.SOLDIERS, "-30", OURS))
    (line,) = done.lines
    assert line.audience == "all"
    assert Words()(line.text, done.state) == "The Narrator gave Host 1 -30 soldiers: The moon sets"


def test_e14_2_a_command_before_a_roll_counts_for_that_roll():
    state = melee(hero(HERO, "nuno"), narrator=True)
    hurt = act(state, ATTACK, dice=d(6), answers={Narrate: [told(Decree.LETHAL, "4", HERO)]})
    assert rolls(hurt) == [(6, 5)]
    rescaled = {Narrate: [Command(), told(Decree.SCALE, "500")]}
    assert rolls(trial(state, Clash((OURS, THEIRS)).run, d(4), rescaled)) == [(2, 8)] * 2


def test_e14_2_a_command_may_leave_nobody_to_roll():
    state, flee = melee(hero(HERO, "nuno"), narrator=True), told(Decree.FLEE, "", THEIRS)
    slain = act(state, ATTACK, answers={Narrate: [told(Decree.AGGRAVATED, "8", HERO)]})
    assert slain.state.pieces[THEIRS].soldiers == 1000
    assert (
        rolls(trial(state, lambda battle: counterattack(battle, HERO), (), {Narrate: [flee]})) == []
    )
    assert rolls(trial(state, Clash((OURS, THEIRS)).run, (), {Narrate: [Command(), flee]})) == []


def test_e14_2_reinforcements_do_not_change_what_a_side_began_with():
    assert narrated(told(Decree.SOLDIERS, "500", OURS)).state.pieces[OURS].mustered == 1000


def test_a_command_that_would_overfill_a_pool_is_refused():
    state = melee(narrator=True)
    pause = Interjection(state, say("turn-due", turn=1), battlelines(state, (OURS, THEIRS))[0].pool)
    assert pause.objection(told(Decree.SCALE, "20")) is None
    assert key(pause.objection(told(Decree.SCALE, "19"))) == "too-many-dice"
    pause.view = narrated(told(Decree.DICE, "20"), told(Decree.DICE, "20"), state=state).state
    assert key(pause.objection(told(Decree.DICE, "1"))) == "too-many-dice"
