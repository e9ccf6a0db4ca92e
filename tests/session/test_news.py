import pytest

from game.board import Hex
from game.engine.events import Mark
from game.engine.ids import Side
from game.engine.match import Match, opening_state
from game.engine.pace import Pace
from game.engine.presentation import Arrow, Sheet
from game.engine.translation import Words
from game.players.player import ask, player
from game.saves.saved import Saved
from game.session.headlines import headlines
from game.session.live import Live
from game.session.news import digest, is_fresh, thinned
from game.session.playback import Playback
from game.session.replay import Replay
from tests.battles import LESSONS, finished, scenario, up_to

CHARGERS = ("charger", "charger")


def changes(name, seed=1):
    replay = Replay(Saved.of(finished(name, seed, CHARGERS)))
    while replay.playback.cursor is not None:
        replay.playback.step(1)
        yield replay, replay.update(0)


def test_a_lull_and_an_army_near_breaking_each_get_a_banner():
    titles = set()
    for seed in range(16):
        for _, change in changes("foragers", seed):
            said = " ".join(
                Words()(line.text, change.after.view) for line in change.lines if not line.quiet
            )
            news = [Words()(each.title, change.after.view) for each in headlines(change)]
            if not change.after.view.over:
                assert ("A lull ends the turn" in news) == ("a lull ended the turn" in said)
            titles.update(news)
    assert {"A lull ends the turn", "Rome is near breaking"} <= titles


def test_a_heros_death_gets_a_banner():
    for seed in range(1, 20):
        for _, change in changes("valcarce", seed):
            view = change.after.view
            for headline in headlines(change):
                if headline.title.key == "news-fallen":
                    fallen = view.pieces[headline.title.arguments["piece"]]
                    killers = [view.pieces[key] for key in headline.text.arguments["by"]]
                    assert not fallen.in_play and {each.side for each in killers} == {
                        fallen.side.enemy
                    }
                    return
    pytest.fail("no hero fell")


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", LESSONS)
def test_the_digest_has_an_arrow_for_each_piece_that_the_other_side_moved(name, language):
    arrows, handed_over = 0, None
    for replay, change in changes(name):
        history = up_to(replay.saved.history, replay.playback.depth)
        starts = [line.side for line in change.lines if line.mark is Mark.ACTIVATION]
        if starts and starts[-1] is not None and is_fresh(Playback(history), starts[-1]):
            sheet, view = digest(replay.playback, starts[-1]), change.after.view
            assert all(Words(language)(block.text, view) for block in sheet.blocks)
            moves = [arrow for arrow in sheet.overlays if arrow.dashed]
            assert all(arrow.path[-1] in view.occupants for arrow in moves)
            arrows, handed_over = arrows + len(moves), starts[-1]
    assert arrows
    assert handed_over in Side


def test_those_who_march_abreast_share_an_arrow():
    line = [Arrow([Hex(q, 0), Hex(q, 4)], dashed=True) for q in range(4)]
    wing = Arrow([Hex(1, 0), Hex(9, 0)], dashed=True)
    assert thinned(Sheet(overlays=[*line, wing])).overlays == [wing, line[0]]


def idle_until(turn, name, seed, side):
    """Against the computer. Returns also the battle as his last Finish left it."""
    saved = Saved.of(Match.start(scenario(name), seed), (side.enemy,))
    saved.paces = Pace.QUICK, Pace.QUICK
    live = Live(saved)
    match, computer = live.match, player("computer", live.match.scenario.rules)
    while match.state.turn < turn or live.decision is None:
        if live.decision is None:
            match.answer(ask(computer, match.state, match.pending))
        else:
            then = match.state
            match.answer(match.pending.default)
    live.update(0)
    return live.playback, then


def test_the_digest_reaches_back_past_standing_orders():
    playback, then = idle_until(3, "heron-ford", 3, Side.FIRST)
    sheet, now = digest(playback, Side.FIRST), playback.view
    assert is_fresh(playback, Side.FIRST)
    theirs = [p for p in now.pieces.values() if p.side is Side.SECOND and p.in_play]
    moved = {p.hex for p in theirs if p.hex != then.pieces[p.id].hex}
    assert moved and moved <= {arrow.path[-1] for arrow in sheet.overlays if arrow.dashed}


def test_the_digest_counts_the_losses_that_it_does_not_name():
    told = set()
    for replay, change in changes("bagradas"):
        if any(line.mark is Mark.ACTIVATION for line in change.lines):
            for side in Side:
                blocks = digest(replay.playback, side).blocks
                told.update(Words()(block.text, change.after.view) for block in blocks)
        if replay.playback.state.turn > 3:
            break
    assert any(said.startswith("Rout points: Rome +") for said in told)
    assert any(said.endswith("more, in the chronicle.") for said in told)


@pytest.mark.parametrize(
    ("name", "terrain", "said"),
    [
        ("foragers", "woods", ["2 points to enter", "attacks on it −1 col.", "blocks sight"]),
        ("foragers", "water", ["cannot be entered"]),
        ("heron-ford", "forest", ["40 m to enter, and no running", "Defence +5 against shots"]),
        ("valcarce", "marsh", ["3 points to enter", "level −1 in a clash"]),
    ],
)
def test_the_ground_says_what_it_costs_and_does(name, terrain, said):
    view = opening_state(scenario(name))
    at = next(at for at, cell in view.board.cells.items() if cell == (terrain, 0))
    effects = list(view.scenario.rules.presenter.ground(view, at, None))
    assert set(said) <= set(map(Words(), effects))
    assert all(map(Words("es"), effects))
