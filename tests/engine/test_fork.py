from itertools import chain, islice

import pytest

import game
from game.engine.ids import Side
from game.engine.match import Match
from game.engine.parts import Piece
from game.players.player import ask, fight, player
from tests.battles import played, scenario, up_to

# The players, and a prompt that the battle must reach for the test to mean anything.
BATTLES = [
    ("foragers", "random", "spqr-choose-flight"),
    ("millers-bell", "random", "asoiaf-which-move"),
    ("heron-ford", "random", "asoiaf-what-to-say"),
    ("valcarce", "random", "edad_oscura-declare"),
    # Random heroes seldom find each other.
    ("valcarce", "computer", "edad_oscura-declare-bout"),
]


def decisions(name, seed, most=250, players="random"):
    """A battle, at each of its decisions."""
    match = Match.start(scenario(name), seed)
    yield match
    for _ in islice(fight(match, [player(players, match.scenario.rules, seed)] * 2), most):
        if match.pending is not None:
            yield match


def play_on(match, count=6):
    list(islice(fight(match, [player("random", match.scenario.rules, 7)] * 2), count))
    return match


def faces(match, since=0):
    lines = (line for node in match.history.line[since:] for line in node.entry.lines)
    return [line.thrown.faces for line in lines if line.thrown]


def with_other_secrets(match, side, seed):
    """The same position as `side` sees it, with other dice to come and other secrets."""
    other = match.fork(seed, side)
    assert other.state.view(side).agrees_with(match.state.view(side))
    return other


def check_forks(match):
    before, pending, entries = match.state, match.pending, len(match.history.nodes)
    for side in (None, *Side):
        fork = match.fork(99, side)
        assert (fork.pending.prompt, fork.pending.side) == (pending.prompt, pending.side)
        if side is None:
            assert fork.state.agrees_with(before)
        else:
            assert fork.state.view(side).agrees_with(before.view(side))
            assert fork.state.pieces.keys() == before.pieces.keys()
        assert fork.history.state_at(fork.history.head).agrees_with(fork.state)
    play_on(fork, 2)
    assert (match.state, match.pending, len(match.history.nodes)) == (before, pending, entries)


@pytest.mark.parametrize(("name", "players", "wanted"), BATTLES)
def test_a_fork_at_any_decision_is_the_same_position_and_leaves_the_original_alone(
    name, players, wanted
):
    for seed in range(1, 9):
        prompts = set()
        for match in decisions(name, seed, players=players):
            check_forks(match)
            prompts.add(match.pending.prompt.text().key)
        if wanted in prompts:
            return
    pytest.fail(f"no battle asked {wanted}")


def test_a_fork_in_mid_task_goes_on_as_the_original_would_with_its_dice():
    compared = 0
    for match in decisions("foragers", 1):
        fork = match.fork(5)
        if any(node.entry.answer for node in fork.history.line):
            fork.answer(fork.pending.default)
            history = up_to(match.history, match.history.head.depth)
            twin = Match(history, 1, dice=chain(*faces(fork, since=-1)))
            twin.answer(twin.pending.default)
            assert twin.digest == fork.digest
            compared += 1
    assert compared > 5


def test_the_coming_dice_follow_from_the_new_seed_alone():
    match = played("foragers", 1, ("charger", "charger"), decisions=6)
    same, twin, other = (play_on(match.fork(seed), 60) for seed in (5, 5, 6))
    assert (same.digest, faces(same)) == (twin.digest, faces(twin))
    assert faces(same) != faces(other)
    reseeded = Match(match.history, 12345)
    assert faces(play_on(reseeded.fork(5), 60)) == faces(same)


def test_scripted_dice_are_not_carried_into_a_fork():
    match = game.start("foragers", seed=1, dice=[0] * 500)
    assert set(faces(play_on(match.fork(5), 60))[-10:]) != {(0,)}


def test_a_sides_fork_does_not_depend_on_where_the_hidden_pieces_are():
    differed = 0
    for match in decisions("heron-ford", 2, most=40):
        other = with_other_secrets(match, Side.SECOND, 1)
        differed += not other.state.agrees_with(match.state)
        assert other.fork(8, Side.SECOND).digest == match.fork(8, Side.SECOND).digest
    assert differed > 20


def test_guessed_pieces_stand_where_they_could_be_hiding():
    for match in decisions("heron-ford", 3, most=30):
        for seed in range(3):
            state = match.fork(seed, Side.SECOND).state
            hidden = [piece for piece in state.all(Piece) if piece.hidden]
            enemies = state.all(Piece, Side.SECOND)
            assert all(piece.hex.distance(enemy.hex) > 1 for piece in hidden for enemy in enemies)
            assert list(state.scenario.rules.breaches(state)) == []


def test_a_fork_is_undone_saved_and_forked_like_any_match(tmp_path):
    fork = played("heron-ford", decisions=25).fork(3, 1)
    assert not fork.can_undo
    game.save(fork, tmp_path / "fork.battle")
    loaded = game.load(tmp_path / "fork.battle")
    assert (loaded.digest, loaded.restarted) == (fork.digest, False)
    assert play_on(loaded, 30).digest == play_on(fork, 30).digest


def test_a_finished_battle_forks_to_a_finished_one():
    match = played("mill-lane")
    fork = match.fork(1, Side.FIRST)
    assert (fork.pending, fork.digest) == (None, match.digest)


@pytest.mark.parametrize("name", ["foragers", "heron-ford", "mill-lane"])
def test_the_computer_knows_neither_the_dice_to_come_nor_the_secrets(name):
    match, computer = Match.start(scenario(name), 1), player("computer", scenario(name).rules)
    secrets_differed = False
    for seed in range(40):
        if (decision := match.pending) is None:
            break
        other = with_other_secrets(match, decision.side or Side.FIRST, 1000 + seed)
        secrets_differed |= not other.state.agrees_with(match.state)
        if hasattr(decision, "whim"):
            # An ambush is meant to follow the seed, by this one number.
            other.pending.whim = decision.whim
        answer = ask(computer, match.state, decision)
        assert ask(computer, other.state, other.pending) == answer
        match.answer(answer)
    assert secrets_differed or name != "heron-ford"
