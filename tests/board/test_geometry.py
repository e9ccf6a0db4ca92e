import math

from hypothesis import given
from hypothesis import strategies as st

from game.board import (
    Arc,
    Edge,
    Hex,
    Layout,
    Pose,
    Step,
    hexes_between,
    holders,
    in_sight,
    reach,
    spread,
    turns_between,
)
from tests.bench import open_field

hexes = st.builds(Hex, st.integers(-12, 12), st.integers(-12, 12))
facings = st.integers(0, 5)
poses = st.builds(Pose, hexes, facings, st.booleans())
layouts = st.builds(Layout, st.booleans(), st.booleans())
ORIGIN = Hex(0, 0)


@given(hexes, hexes, hexes)
def test_distance_is_a_metric(a, b, c):
    assert a.distance(b) == b.distance(a) <= a.distance(c) + c.distance(b)
    assert (a.distance(b) == 0) == (a == b)


@given(hexes, st.integers(0, 5))
def test_a_disc_holds_the_hexes_within_its_radius(centre, radius):
    disc = centre.within(radius)
    assert len(set(disc)) == 1 + 3 * radius * (radius + 1)
    assert spread([centre], lambda _: True, radius) == {at: centre.distance(at) for at in disc}


@given(layouts, hexes)
def test_offsets_and_points_lead_back_to_the_hex(layout, at):
    assert layout.hex(*layout.offset(at)) == at
    x, y = layout.point(at)
    assert all(
        layout.hex_at(x + 0.95 * (cx - x), y + 0.95 * (cy - y)) == at
        for cx, cy in layout.corners(at)
    )


@given(layouts, hexes, facings)
def test_a_facing_points_at_the_corner_between_its_front_hexes(layout, at, facing):
    corner = layout.corners(at)[facing]
    for near in (at, *Pose(at, facing).front):
        assert math.isclose(math.dist(corner, layout.point(near)), 1 / math.sqrt(3))
    assert layout.facing(layout.degrees(facing) + 29) == facing
    assert layout.hour(facing) % 2 == layout.flat_top


def test_the_arcs_of_a_piece_facing_north():
    pose = Pose(ORIGIN, 0)
    assert pose.front == (Hex(0, -1), Hex(1, -1))
    assert pose.flank == (Hex(-1, 0), Hex(1, 0))
    assert pose.rear == (Hex(-1, 1), Hex(0, 1))


@given(poses)
def test_arcs_share_out_the_ring_round_the_footprint(pose):
    ring = {n for at in pose.hexes for n in at.neighbours} - set(pose.hexes)
    assert sorted(pose.adjacent) == sorted(ring)
    sizes = [len(pose.front), len(pose.flank), len(pose.rear)]
    assert sizes == ([3, 2, 3] if pose.wide else [2, 2, 2])
    assert all(pose.arc_toward(at) is pose.arc_of(at) for at in ring)


@given(poses)
def test_facing_about_swaps_front_and_rear(pose):
    about = pose.reversed()
    assert (set(about.hexes), set(about.front)) == (set(pose.hexes), set(pose.rear))


def test_a_far_hex_on_the_border_of_two_arcs_is_in_the_more_frontal():
    pose = Pose(ORIGIN, 0)
    assert [pose.arc_toward(at) for at in (Hex(2, -1), Hex(1, 1), Hex(-1, 2))] == list(Arc)


@given(facings, facings)
def test_turns_take_the_short_way_round(a, b):
    assert (a + turns_between(a, b)) % 6 == b
    assert abs(turns_between(a, b)) <= 3


@given(hexes, hexes)
def test_sight_is_the_same_both_ways(a, b):
    assert set(hexes_between(a, b)) == set(hexes_between(b, a))
    assert len(hexes_between(a, b)) >= a.distance(b) - 1


@given(hexes)
def test_the_trace_holds_every_hex_that_the_line_passes_through(end):
    layout = Layout()
    x, y = layout.point(end)
    under = {layout.hex_at(x * (i + 0.31) / 97, y * (i + 0.31) / 97) for i in range(97)}
    assert under - {ORIGIN, end} <= set(hexes_between(ORIGIN, end))


def test_either_hex_blocks_a_line_along_their_side():
    for blocker in (Hex(1, 0), Hex(0, 1)):
        assert not in_sight(ORIGIN, Hex(1, 1), blocker.__eq__)
    assert hexes_between(ORIGIN, Hex(3, 0)) == [Hex(1, 0), Hex(2, 0)]


@given(poses, hexes)
def test_a_piece_holds_just_its_zone_and_only_once(pose, offset):
    at = pose.hex.plus(Hex(offset.q % 5 - 2, offset.r % 5 - 2))
    found = holders(at, lambda h: [pose] if h in pose.hexes else [], lambda p: p.front)
    assert found == ([pose] if at in pose.front else [])


@given(layouts, st.sampled_from(Edge))
def test_walking_toward_an_edge_leaves_by_it(layout, edge):
    board = open_field(4, layout=layout)
    pose = Pose(ORIGIN, board.facing_toward(edge))
    while pose.hex in board:
        pose = pose.at(max(pose.front, key=lambda at: board.progress(at, edge)))
    assert board.depth(pose.hex, edge) == -1


def walking(thorns=(), halts=()):
    def steps(route):
        for at in route.pose.front:
            yield Step(route.pose.at(at), 1, at in thorns, at in halts)
        for turn in (-1, 1):
            yield Step(route.pose.turned(turn), 1)

    return steps


@given(st.sets(hexes, max_size=80), st.integers(0, 4))
def test_reach_takes_fewest_hits_then_fewest_points(thorns, allowance):
    steps, best = walking(thorns), {}
    ends = [reach(Pose(ORIGIN), steps, 0)[Pose(ORIGIN)]]
    for route in ends:
        best[route.pose] = min(best.get(route.pose, (99, 99)), (route.hits, route.points))
        ends += [route.then(step) for step in steps(route) if route.points < allowance]
    assert {p: (r.hits, r.points) for p, r in reach(Pose(ORIGIN), steps, allowance).items()} == best


def test_a_halting_hex_ends_the_move():
    wall = {Hex(q, -1) for q in range(-6, 7)}
    found = reach(Pose(ORIGIN), walking(halts=wall), 5)
    assert min(pose.hex.r for pose in found) == -1
    assert [step.pose.hex for step in found[Pose(Hex(0, -1))].steps] == [Hex(0, -1)]


def test_a_way_takes_at_each_step_the_lowest_direction_that_leads_nearer():
    start = Hex(2, -1)
    for goal in start.within(4):
        here, way = start, []
        while here != goal:
            way.append(here := min(here.neighbours, key=goal.distance))
        assert start.way_to(goal) == way
