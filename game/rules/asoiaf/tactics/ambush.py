"""Where the computer lays its ambush."""

from collections import defaultdict
from random import Random

from game.board import Hex, Pose
from game.engine.frozen import replace
from game.engine.state import State
from game.rules.asoiaf.model.pieces import Unit
from game.rules.asoiaf.model.ratings import shot_range
from game.rules.asoiaf.movement.terrain import costs, ground, sees
from game.rules.asoiaf.setup.placements import ObjectivePlacement
from game.rules.asoiaf.setup.secret_deployment import Deploy, Plan, Post, can_hide, stealth_pool
from game.rules.asoiaf.tactics.distances import FAR, NEAR, are_archers, steps_from
from game.rules.asoiaf.tactics.errands import Convoy
from game.rules.asoiaf.turn.objectives import points_for

# How many hexes' worth of liking a whim may add to a post.
CAPRICE = 3


def deploy(view: State, decision: Deploy) -> Plan:
    """Archers go where they can rake the enemy's road, and the rest beside it, near friends."""
    plan = decision.default
    friends = [u for u in view.all(Unit, decision.side) if u.id not in decision.placed]
    enemies = [u for u in view.all(Unit) if u.side is not decision.side]
    if not (friends and enemies):
        return plan
    random, quarry = Random(decision.whim), Convoy(view, enemies[0].side)
    road = quarry.road if quarry else _road(view, friends, enemies)
    meeting = min(road, key=lambda at: min(at.distance(friend.hex) for friend in friends))
    if quarry:
        meeting = road[max(0, road.index(meeting) - random.randrange(2 * NEAR))]
    to_meeting, to_enemy = steps_from(view, meeting), steps_from(view, road[0])

    whims = defaultdict[Hex, float](random.random)

    def appeal(unit: Unit, post: Post) -> float:
        at = post.hex
        there = replace(unit, pose=Pose(at))
        hides = post.hides and can_hide(view, there) and float(stealth_pool(view, there).chance())
        # One that lies on the enemy's side of the line would be cut off.
        exposed = max(0, to_enemy.get(meeting, 0) - to_enemy.get(at, FAR))
        value = 3 * hides - 2 * exposed + CAPRICE * whims[at]
        # One that lies right by the road would be found by the first to pass.
        value -= NEAR * (bool(quarry) and any(at.distance(on) < 3 for on in road))
        if are_archers(view, unit):
            reach = shot_range(view, unit)
            raked = sum(at.distance(on) <= reach and sees(view, at, on) for on in road)
            return (
                value + raked + min(NEAR + 1, to_meeting.get(at, FAR)) + ground(view, at).cover / 2
            )
        return value - to_meeting.get(at, FAR) - 2 * (not ground(view, at).run)

    for post in plan.posts:
        unit = view.get(Unit, post.unit)
        posts = (
            replace(post, hex=at, facing=at.facing_to(meeting))
            for at in decision.open_to(plan, post.unit)
        )
        plan = plan.having(max(posts, key=lambda each: appeal(unit, each)))
    return plan


def _road(view: State, friends: list[Unit], enemies: list[Unit]) -> list[Hex]:
    """The enemy's shortest way to the best objective, or else to the units that he can see."""
    objectives = view.scenario.placed(ObjectivePlacement)
    best = max(objectives, key=lambda each: points_for(view, each), default=friends[0])
    steps, out = steps_from(view, best.hex), costs(view, False)
    road = [min((enemy.hex for enemy in enemies), key=lambda at: steps.get(at, FAR))]
    while steps.get(road[-1], 0) > 1:
        road.append(min(out[road[-1]], key=lambda at: (steps.get(at, FAR), at.distance(road[0]))))
    return [*road, best.hex] if road[0] in steps else road
