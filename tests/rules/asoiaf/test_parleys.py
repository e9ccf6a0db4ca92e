"""A12: parleys."""

from dataclasses import replace

from game.board import Hex, Pose
from game.engine.match import Match
from game.rules.asoiaf import RULES
from game.rules.asoiaf.characters.duel.challenge import challenge
from game.rules.asoiaf.characters.menus import WhichEnvoy
from game.rules.asoiaf.characters.parley.exchange import (
    Exchange,
    WhatToSay,
    WhichTechnique,
    exchange,
    speak,
)
from game.rules.asoiaf.characters.parley.opening import (
    HowToDemand,
    SpeakFirst,
    WhatToSeek,
    demand_pool,
    parley,
)
from game.rules.asoiaf.characters.parley.results import roll_suspicion, win
from game.rules.asoiaf.characters.parley.speech import Negotiator, Ploy, Speech, aims_against
from game.rules.asoiaf.model.pieces import Order
from game.rules.asoiaf.model.records import Duels, Parley, Speaker, Talks, army, under_truce
from game.rules.asoiaf.model.terms import Aim, Disposition, Fate, Morale, Technique, Verb
from game.rules.asoiaf.turn.sequence import BeginOrders, EndRound
from game.rules.asoiaf.turn.victory import score
from tests.bench import trial
from tests.rules.asoiaf.field import (
    ALLY,
    HERO,
    LORD_N,
    LORD_S,
    RIVAL,
    A,
    B,
    C,
    D,
    N,
    S,
    act,
    army_changed,
    changed,
    drain,
    field,
    legal,
    next_round,
    person,
    rolls,
    shape,
    targets,
    unit,
)

BARGAIN = Speech(Ploy.INFLUENCE, Technique.BARGAIN)


def talkers(*others, **more):
    """The envoy HERO, three hexes from RIVAL, a sellsword captain who dislikes her."""
    return field(
        person(HERO, N, "envoy", 0, 0),
        person(RIVAL, S, "sellsword", 0, 3, "sub_commander", sellsword=True, disposition="dislike"),
        unit(A, S, "sellswords", 0, 3, leader="sellsword 22"),
        unit(B, S, "foot", 5, 3),
        unit(C, N, "foot", 5, -3),
        *others,
        **more,
    )


def talking(state=None, envoy=None, target=None, exchange=1):
    first = Speaker(HERO, **({"composure": 9} | (envoy or {})))
    second = Speaker(RIVAL, **({"composure": 12} | (target or {})))
    return (state or talkers()).with_parts([Talks(Parley(first, second, True, exchange))])


def say(state, speech, faces=(), who=HERO, answers=None):
    speech = Speech(speech) if isinstance(speech, Ploy) else speech
    return trial(state, lambda battle: speak(battle, who, speech), faces, answers).state


def won(aim, technique=Technique.CONVINCE, state=None, faces=(), deceitful=False, target=None):
    state = talking(state, {"aim": aim, "deceitful": deceitful}, target)
    return trial(state, lambda battle: win(battle, HERO, technique), faces).state


def opened(state, faces, answers=None, who=HERO, target=RIVAL):
    return trial(state, lambda battle: parley(battle, who, target), faces, answers).state


def speaker(state, who):
    return state.record(Talks).current.speaker(who)


def bargain(state, who=HERO):
    return Negotiator.of(state, who).pool(BARGAIN)


def test_a12_1_who_must_listen():
    state = talkers(person(ALLY, N, "envoy", 1, 0))
    assert targets(state, HERO, "parley") == {RIVAL}
    assert "parley" not in legal(changed(state, HERO, pose=Pose(Hex(0, -1))), HERO)
    assert "parley" not in legal(talkers(parley=False), HERO)
    after = opened(state, [1] * 7)
    assert "parley" not in legal(changed(after, RIVAL, approached=False), ALLY)
    assert "parley" not in legal(next_round(after), ALLY)


def test_a12_1_each_side_may_parley_before_the_battle_attacker_first():
    match = Match.start(talkers(opening_parley=True, sides=({}, {"attacker": True})).scenario, 1)
    assert (type(match.pending.prompt), match.pending.side) == (WhichEnvoy, S)
    match.answer("finish")
    match.answer(f"{HERO}/parley/{LORD_S}")
    assert isinstance(match.pending.prompt, WhatToSeek)


def test_a12_2_precedence_and_the_limit_of_five_exchanges():
    def envoy_first(faces, answer="yes"):
        return opened(talkers(), faces, {SpeakFirst: answer}).record(Talks).current.envoy_first

    assert envoy_first([4, 3, 3, 1, 3, 3, 3]) and not envoy_first([3] * 7)
    assert envoy_first([3] * 7, "no")
    result = drain(talking(), Exchange(), answers={WhatToSay: "ploy/consider"})
    assert len(result.asked) == 10 and result.said("parley-drawn")


def test_a12_3_location_adds_to_defence():
    assert bargain(talking()).difficulty == 10
    assert bargain(talking(talkers(unit(D, N, "foot", 0, 2)))).difficulty == 13
    assert bargain(talking(talkers(ground={(0, 3): "wall"}))).difficulty == 13


def test_a12_4_a12_6_influence_less_disposition():
    assert speaker(say(talking(), BARGAIN, [6, 5, 4, 2, 1]), RIVAL).composure == 9
    assert bargain(talking(), RIVAL).total().outcome([3, 3, 3, 1]) == 9 - 2
    lying = bargain(talking(target={"deceitful": True}), RIVAL)
    assert lying.total().outcome([3, 3, 3, 3, 1]) == 12 + 1
    assert shape(bargain(talking(envoy={"deceitful": True})))[:2] == (4, 3)


def test_a12_5_changing_objective_restores_the_opponents_composure():
    answers = {WhatToSay: ["aim/turn", "ploy/consider", "ploy/consider"]}
    for before, after in ((9, 12), (3, 7)):
        state = trial(
            talking(target={"composure": before}, exchange=2), exchange, (), answers
        ).state
        assert (speaker(state, HERO).aim, speaker(state, RIVAL).composure) == (Aim.TURN, after)


def test_a12_5_dismay_terms_and_secrets():
    assert army(drain(won(Aim.DISMAY), BeginOrders()).state, S).orders == 4
    assert (
        army(drain(army_changed(won(Aim.DISMAY), S, orders=1), BeginOrders()).state, S).orders == 1
    )
    truce = next_round(won(Aim.TERMS, state=talkers(unit(D, N, "foot", 0, 2))))
    assert "attack" not in legal(truce, A) | legal(truce, D)
    assert act(truce, D, Verb.ATTACK, target=A).state.pieces[D].under(Verb.ATTACK)
    assert "attack" in legal(next_round(truce), D)
    assert not won(Aim.SECRETS, state=changed(talkers(), B, hidden=True)).pieces[B].hidden


def test_a12_5_a_sellsword_company_changes_sides():
    state = changed(talkers(person(ALLY, S, "champion", 0, 3)), A, order=Order(Verb.READY))
    assert not targets(state, RIVAL, "move")
    assert Aim.TURN not in aims_against(state, state.pieces[LORD_S])
    after = won(Aim.TURN, state=state)
    assert [after.pieces[who].side for who in (RIVAL, A, B, ALLY)] == [N, N, S, S]
    assert (after.pieces[A].order, after.pieces[ALLY].host, score(after, N)) == (None, None, 2)
    assert not list(RULES.breaches(after))


def test_a12_6_the_last_technique_shapes_the_result():
    beaten = say(talking(target={"composure": 3}), BARGAIN, [6, 5, 4, 2, 1])
    assert beaten.record(Talks).current is None and score(beaten, S) == 1
    assert won(Aim.TERMS, Technique.CHARM).pieces[RIVAL].toward(HERO) is Disposition.INDIFFERENT
    assert won(Aim.TERMS, Technique.SEDUCE).pieces[RIVAL].toward(HERO) is Disposition.AMIABLE
    assert army(won(Aim.TERMS, Technique.INCITE), S).dismay == 1
    assert not won(Aim.TERMS, Technique.INTIMIDATE, faces=[4, 3]).pieces[A].steady
    taunted = won(Aim.DISMAY, Technique.TAUNT)
    assert not trial(taunted, lambda b: challenge(b, HERO, RIVAL), [1] * 8).asked


def later(state, exchanges):
    now = state.record(Talks).current
    return state.with_parts([Talks(replace(now, exchange=now.exchange + exchanges))])


def test_a12_7_ploys_that_last_through_the_next_exchange():
    considered = say(talking(), Ploy.CONSIDER)
    assert [bargain(later(considered, n)).bonus_dice for n in (1, 2)] == [3, 1]
    flustered = say(talking(), Ploy.FAST_TALK, [6, 5, 5, 5])
    assert [bargain(later(flustered, n)).difficulty for n in (1, 2)] == [6, 10]
    assert bargain(say(talking(), Ploy.FAST_TALK, [5] * 4)).difficulty == 10
    silent = say(talking(), Ploy.WITHDRAW, [5] * 4, RIVAL)
    assert [bargain(later(silent, n)).difficulty for n in (1, 2)] == [20, 10]


def test_a12_7_other_ploys():
    steered = say(talking(), Ploy.MANIPULATE, [4] * 4, answers={WhichTechnique: "taunt"})
    assert Negotiator.of(steered, RIVAL).techniques == [Technique.TAUNT]
    assert (
        speaker(say(talking(envoy={"composure": 1}), Ploy.MOLLIFY, [5, 4, 4, 4]), HERO).composure
        == 6
    )
    read = say(talking(), Ploy.READ, [5] * 4)
    assert bargain(read).kept == 5 and Ploy.READ not in Negotiator.of(read, HERO).ploys
    famed = say(talking(), Ploy.REPUTATION, [6, 5, 5, 1])
    assert famed.pieces[RIVAL].toward(HERO) is Disposition.INDIFFERENT
    assert Ploy.REPUTATION not in Negotiator.of(famed, HERO).ploys
    assert say(talking(), Ploy.QUIT).record(Talks).current is None
    assert not {Ploy.QUIT, Ploy.FIGHT} & set(Negotiator.of(talking(), RIVAL).ploys)
    close = changed(talking(), HERO, pose=Pose(Hex(0, 2)))
    assert say(close, Ploy.FIGHT, [1] * 8).record(Duels).current is not None


def test_a12_7_assistance_and_leverage():
    state = talkers(person(ALLY, N, "lord", 1, 0), sides=({"leverage": ("a purse",)}, {}))
    answers = {WhatToSay: ["leverage/0", "influence", "ploy/consider"]}
    result = trial(talking(state), exchange, [3, 2, 2, 2] + [1] * 6, answers)
    assert rolls(result)[1].total == 4 + 2
    assert army(result.state, N).leverage == () and bargain(result.state).bonus_dice == 1


def test_a12_8_a_lie_binds_only_the_dupe_until_he_sees_through_it():
    state = won(Aim.TERMS, Technique.BARGAIN, deceitful=True)
    assert (under_truce(state, N), under_truce(state, S), score(state, S)) == (False, True, 0)
    assert under_truce(trial(state, roll_suspicion, [3, 3, 3, 2]).state, S)
    assert not under_truce(trial(state, roll_suspicion, [3] * 4).state, S)
    back = drain(won(Aim.TURN, deceitful=True), EndRound(), dice=[3] * 4).state
    assert (back.pieces[A].side, back.record(Talks).lies) == (S, ())


def test_a12_9_simple_intrigues():
    state = talkers(person(ALLY, S, "captain", 6, -4, status=1))
    assert army(opened(state, [2] * 4, who=LORD_N, target=ALLY), S).dismay == 1
    assert opened(state, [1] * 4, who=LORD_N, target=ALLY).record(Talks).current is None
    mob = changed(talkers(unit(D, S, "foot", 1, 1)), D, morale=Morale.ROUTED)
    assert D in targets(mob, HERO, "parley")
    assert opened(mob, [3, 2, 2, 2, 1], target=D).pieces[D].in_play
    assert opened(mob, [3, 3, 2, 2, 1], target=D).pieces[D].fate is Fate.SURRENDERED


def test_a12_9_a_demand_for_surrender_may_use_leverage_and_deceit():
    mob = changed(talkers(unit(D, S, "foot", 1, 1)), D, morale=Morale.ROUTED)
    state = army_changed(mob, N, leverage=("a purse",))
    result = trial(state, lambda b: parley(b, HERO, D), [3, 3, 2, 2, 1, 1], {HowToDemand: "0"})
    assert result.state.pieces[D].fate is Fate.SURRENDERED and not army(result.state, N).leverage
    assert army(trial(state, lambda b: parley(b, HERO, D), [1] * 5).state, N).leverage
    # A sellsword has Deception 4 with Bluff 1, but only Persuasion 3.
    assert shape(demand_pool(mob, mob.pieces[RIVAL], mob.pieces[C])) == (5, 4, 10)


def test_a12_9_surrender_is_a_complex_intrigue():
    state = talkers()
    assert Aim.SURRENDER not in aims_against(state, state.pieces[RIVAL])
    assert Aim.SURRENDER in aims_against(
        changed(state, B, in_play=False, fate=Fate.DESTROYED), state.pieces[RIVAL]
    )
    assert won(Aim.SURRENDER, state=army_changed(state, N, points=2)).winner is N
    assert not won(Aim.SURRENDER, state=army_changed(talkers(surrender_points=6), N, points=2)).over
    rebuffed = won(
        Aim.DISMAY, state=army_changed(state, S, points=2), target={"aim": Aim.SURRENDER}
    )
    assert army(rebuffed, S).points == 1
