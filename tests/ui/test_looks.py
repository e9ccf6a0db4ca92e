"""The formations look: what a picture must tell, and that labels keep clear."""

from dataclasses import replace
from itertools import combinations, pairwise

import pygame
import pytest

from game.board import Board, Cell, Layout, Terrain
from game.engine.events import Mark
from game.engine.ids import Side
from game.engine.match import opening_state
from game.engine.presentation import Ranks, Shape, Troops
from game.engine.scenario_model import Climate
from game.engine.translation import Words
from game.ui.export.picture import picture
from game.ui.map.looks.tags import place_labels
from game.ui.map.motion import motion_between
from game.ui.map.terrain.painter import ground_at
from game.ui.map.view import COUNTERS, FORMATIONS
from tests.battles import ALL, finished, scenario
from tests.ui.errands import begin

FAR, NEAR = 32, 96


def a_unit(**changes):
    tokens = FORMATIONS.tokens(opening_state(scenario("foragers"))).values()
    token = next(t for t in tokens if not t.counter.medallion and t.piece.side is Side.SECOND)
    return token._replace(counter=token.counter._replace(**changes), degrees=0)


def grey(token, size):
    drawn = FORMATIONS.picture(token, size, size == NEAR)
    ground = pygame.Surface((2 * size, 2 * size))
    ground.fill("grey70")
    ground.blit(drawn, drawn.get_rect(center=ground.get_rect().center))
    return pygame.transform.grayscale(ground)


def darkness(surface):
    return sum(255 - shade for shade in pixels(surface)[::3])


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_every_kind_of_troops_and_every_shape_looks_different_from_near_even_in_grey():
    kinds = [Ranks(troops) for troops in Troops] + [Ranks(shape=each) for each in list(Shape)[1:]]
    assert len({pixels(grey(a_unit(ranks=ranks), NEAR)) for ranks in kinds}) == len(kinds)


@pytest.mark.parametrize("size", [FAR, NEAR])
def test_a_unit_fades_as_it_wears_and_most_of_all_when_it_routs(size):
    legion = Ranks(Troops.LEGION)
    stages = [a_unit(ranks=legion, pips=(left, 8)) for left in (8, 6, 3)]
    stages.append(a_unit(ranks=legion, pips=(0, 8), hatched=True))
    shades = [darkness(grey(token, size)) for token in stages]
    assert all(fresher > more_worn for fresher, more_worn in pairwise(shades))


@pytest.mark.parametrize(("left", "hidden", "signs"), [(3, False, 0), (2, False, 1), (6, True, 1)])
def test_from_afar_a_sign_marks_a_unit_that_is_hidden_or_has_a_third_left(left, hidden, signs):
    token = a_unit(pips=(left, 6))
    token = token._replace(piece=replace(token.piece, hidden=hidden))
    assert len(place_labels({token.piece.id: token}, FAR, False, 14, str, range(0)).placed) == signs


def test_a_crowd_grows_with_its_soldiers():
    crowd = Ranks(Troops.MEN_AT_ARMS, Shape.CROWD)
    hosts = [a_unit(ranks=crowd, pips=(soldiers, soldiers)) for soldiers in (20, 200, 900)]
    widths = [FORMATIONS.picture(host, NEAR, True).get_bounding_rect().width for host in hosts]
    assert widths == sorted(set(widths))


@pytest.mark.parametrize("name", ["foragers", "millers-bell", "valcarce"])
@pytest.mark.parametrize("size", [FAR, 60, NEAR])
def test_labels_cover_neither_each_other_nor_an_enemy(name, size):
    history = finished(name, players=("charger", "charger")).history
    for node in history.line[:: len(history.line) // 6]:
        view = history.state_at(node)
        labels = FORMATIONS.labels(view, size, size > FAR, 14, Words()).placed
        tokens = FORMATIONS.tokens(view)
        assert labels
        assert not any(a.rect.colliderect(b.rect) for a, b in combinations(labels, 2))
        for label in labels:
            enemies = [
                t for t in tokens.values() if t.piece.side is not tokens[label.piece].piece.side
            ]
            assert not any(label.rect.collidepoint([c * size for c in t.point]) for t in enemies)


@pytest.mark.parametrize("look", [FORMATIONS, COUNTERS])
@pytest.mark.parametrize("name", ALL)
def test_a_click_on_a_piece_alone_in_its_hex_or_on_a_leader_finds_it(look, name):
    view = opening_state(scenario(name))
    for piece, token in look.tokens(view).items():
        if token.counter.medallion or len(view.occupants[token.piece.hex]) == 1:
            point = (
                token.point if token.counter.medallion else view.board.layout.point(token.piece.hex)
            )
            assert look.piece_at(view, point) == piece


def test_each_climate_paints_other_ground():
    plain = scenario("foragers")
    views = (
        opening_state(replace(plain, options=plain.options.model_copy(update={"climate": climate})))
        for climate in Climate
    )
    grass, dust, snow = (
        pygame.transform.average_color(picture(view, (160, 120))) for view in views
    )
    assert grass[1] > grass[0]
    assert dust[0] > dust[1] > dust[2]
    assert snow[2] > max(grass[2], dust[2])


def test_every_motion_is_brief_and_ends_where_the_pieces_stand():
    history, seen = finished("foragers", players=("charger", "charger")).history, set()
    for before, after in pairwise(history.line):
        was, now = history.state_at(before), history.state_at(after)
        motion = motion_between(FORMATIONS, was, now, after.entry.lines, 0)
        marks = {line.mark for line in after.entry.lines}
        assert motion.length < 600
        assert (bool(motion.volleys), bool(motion.clashes)) == (
            Mark.SHOT in marks,
            Mark.COMBAT in marks,
        )
        for piece, token in FORMATIONS.tokens(now).items():
            assert motion.place(token, 600) == token
            if piece in motion.marches:
                assert motion.place(token, 0).point == FORMATIONS.tokens(was)[piece].point
        seen |= {
            kind for kind in ("marches", "volleys", "clashes", "hits") if getattr(motion, kind)
        }
    assert len(seen) == 4


def test_the_counters_are_a_setting_and_the_panel_folds_without_moving_the_map(window):
    hands = begin(window())
    hands.app.change(counters=True)
    hands.send()
    assert hands.battle.controller.map.pieces.look is COUNTERS
    at, width = hands.view.pieces[hands.chooser.actors[0]].hex, hands.camera.rect.width
    place = hands.camera.at(at)
    hands.key("c", "tab")
    assert not hands.sees("Chronicle")
    assert hands.camera.rect.width > width
    assert hands.camera.at(at) == pytest.approx(place, abs=1)
    assert hands.spot(f"order/{hands.chooser.selected}/")


def test_beyond_the_edge_water_runs_on_but_a_wood_ends():
    layout = Layout()
    cells = {layout.hex(col, row): Cell() for col in range(9) for row in range(6)}
    cells |= {layout.hex(col, 0): Cell(Terrain.WOODS, 1) for col in range(3)}
    board = Board(layout, cells | {layout.hex(6, 0): Cell(Terrain.WATER)})
    assert ground_at(board, 1, -1) == Cell(Terrain.WOODS, 1)
    assert ground_at(board, 1, -5) == Cell()
    assert ground_at(board, 6, -20) == Cell(Terrain.WATER)
