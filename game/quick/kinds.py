"""Each kind of quick battle, in any author's words: zones, events, exits and arrivals."""

from collections.abc import Callable

from game.board import Hex
from game.quick.choices import Kind
from game.quick.stage import ATTACKER, DEFENDER, NORTH, SOUTH, Stage, divided
from game.scenario.drafts import LAYOUT, Box

# Rows behind an army.
_REAR = 2
_COLUMN = 5
# Columns from the road to the men who lie in ambush.
_LAIR = 6
# The least rows for each column, so that a broken unit has ground to flee over.
_ASPECT = 0.72
# How far toward defeat a defender goes when he loses the ground that he is there to hold.
_GROUND_LOST = 50


def pitched(stage: Stage) -> None:
    _face_to_face(stage, stage.settings.gap)


def crossing(stage: Stage) -> None:
    north, _ = _face_to_face(stage, stage.settings.gap + 2)
    stage.land.river_across(north + 3)
    row = max(1, north - stage.depth(stage.armies[DEFENDER]))
    column, _ = LAYOUT.offset(next(at for at in stage.land.road if at.r == row))
    _decisive_ground(stage, "bridgehead", Box(column - 2, row - 1, column + 2, row))
    stage.more_turns = 2


def hill(stage: Stage) -> None:
    north, _ = _face_to_face(stage, stage.settings.gap)
    top = max(1, north - stage.settings.interval)
    stage.land.hill(stage.at(top), stage.scale.width * (2 + stage.settings.interval), level=True)
    _decisive_ground(stage, "summit", Box(stage.middle - 1, top - 1, stage.middle + 1, top))


def ambush(stage: Stage) -> None:
    """A column between a lake and a wood, as at Trasimene."""
    column, gap = stage.armies[ATTACKER], stage.settings.gap + 4
    blockers, hidden = divided(stage.armies[DEFENDER], 0.6, commander_goes=True)
    north = stage.depth(blockers) + _REAR
    south = north + gap
    stage.open(south + stage.depth(column, _COLUMN) + 1, sway=1)
    stage.post(ATTACKER, column, stage.at(south), NORTH, _COLUMN)
    stage.post(DEFENDER, blockers, stage.at(north), SOUTH)
    stage.zone(ATTACKER, south, stage.draft.height - 1, _COLUMN // 2 + 2)
    east = stage.random.choice((-1, 1))
    defile = Box(0, 0, stage.scale.width - 1, south - gap // 3)
    trap = stage.event("trap", defile, entered_by=stage.name(ATTACKER), unless=stage.say("trap"))
    stage.event("trap", stage.at(north + gap // 2, 5 * east), turn=4, unless=trap)
    lair, facing = stage.at(north + gap // 2, _LAIR * east), 4 if east > 0 else 2
    if hidden.units:
        stage.post(DEFENDER, hidden, lair, facing, gap - 4, arrives=trap, secret=True)
    stage.land.keep.update(near for at in stage.land.road for near in at.within(2))
    # The hidden men wait in a bay of the wood, with open ground between them and the road.
    stage.land.keep.update(
        stage.at(row, east * aside) for row in range(north, south) for aside in range(_LAIR - 1)
    )
    for row in (north + gap // 2, north + 2, south - 1, south + 4):
        stage.land.wood(_open_ground(stage, row, east, _LAIR + 1), 3 * gap)
    shore = min(stage.middle - 3, 2 * _LAIR - 1)
    stage.land.lake(stage.at(north + gap // 2 + 2, -east * shore), 2 * stage.scale.width)
    _way_out(stage, 0.5)


def rearguard(stage: Stage) -> None:
    """The horse has caught it up, and the rest of the pursuit is a turn behind."""
    main_body, van = divided(stage.armies[ATTACKER], 0.55, commander_goes=True)
    if not van.units:
        main_body, van = van, main_body
    north = stage.depth(stage.armies[DEFENDER]) + _REAR + 3
    south = north + stage.settings.gap
    behind = south + stage.depth(van) + 1
    stage.open(behind + (stage.depth(main_body) if main_body.units else 0) + 1)
    stage.post(ATTACKER, van, stage.at(south), NORTH)
    stage.post(DEFENDER, stage.armies[DEFENDER], stage.at(north), SOUTH)
    if main_body.units:
        stage.post(ATTACKER, main_body, stage.at(behind), NORTH, arrives=2)
    stage.zone(ATTACKER, south, behind - 1)
    stage.zone(DEFENDER, 2, north)
    _way_out(stage, 0.5)
    stage.more_turns = -(stage.scale.turns // 3)


def relief(stage: Stage) -> None:
    garrison, column = divided(stage.armies[DEFENDER], 0.55, commander_goes=True)
    gap, width = stage.settings.gap, stage.scale.width // 3
    head = stage.depth(column) if column.units else 1
    # The town stands clear of the relief's first march, and of the garrison.
    heart = head + gap // 2 - 1
    walls = heart + 2 + stage.depth(garrison, width)
    south = walls + gap - 2
    stage.open(south + stage.depth(stage.armies[ATTACKER]) + _REAR + 1, sway=1)
    stage.post(ATTACKER, stage.armies[ATTACKER], stage.at(south), NORTH)
    stage.post(DEFENDER, garrison, stage.at(walls), SOUTH, width)
    stage.zone(ATTACKER, south, stage.draft.height - 1)
    stage.zone(DEFENDER, head + 1, walls, width // 2 + 2)
    stage.land.village(stage.at(heart), stage.scale.width // 2 + 6, level=True)
    _decisive_ground(stage, "town", Box(stage.middle - 1, heart - 1, stage.middle + 1, heart))
    help = stage.event("relief", stage.at(1), turn=2, chance=50, unless=stage.say("relief"))
    stage.event("relief", stage.at(0), turn=4, unless=help)
    if column.units:
        stage.post(DEFENDER, column, stage.at(head - 1), SOUTH, arrives=help)


def _face_to_face(stage: Stage, gap: int) -> tuple[int, int]:
    """Returns the rows of the defender's front and the attacker's."""
    depth = max(map(stage.depth, stage.armies))
    half = max(depth + _REAR, (round(_ASPECT * stage.scale.width) - gap) // 2)
    north, south = half - 1, half - 1 + gap
    stage.open(south + half)
    stage.post(ATTACKER, stage.armies[ATTACKER], stage.at(south), NORTH)
    stage.post(DEFENDER, stage.armies[DEFENDER], stage.at(north), SOUTH)
    stage.zone(ATTACKER, south, south + depth + 1)
    stage.zone(DEFENDER, north - depth - 1, north)
    return north, south


def _open_ground(stage: Stage, row: int, way: int, nearest: int) -> Hex:
    """The first hex toward a flank that no troops need."""
    places = [stage.at(row, way * aside) for aside in range(nearest, stage.middle)]
    return next((at for at in places if at not in stage.land.keep), places[-1])


def _decisive_ground(stage: Stage, key: str, box: Box) -> None:
    sides = {"entered_by": stage.name(ATTACKER), "side": stage.name(DEFENDER)}
    stage.event(key, box, penalty=_GROUND_LOST, **sides)
    stage.land.keep.update(box.hexes)
    stage.holds_out = True


def _way_out(stage: Stage, share: float) -> None:
    """The attacker wins by getting a share of his units off by the north road."""
    half = stage.scale.width // 6
    box = Box(stage.middle - half, 0, stage.middle + half, 0)
    needed = max(1, round(share * len(stage.armies[ATTACKER].units)))
    stage.draft.add("exit", stage.say("north-road"), box, side=stage.name(ATTACKER), needed=needed)
    stage.land.keep.update(box.hexes)
    stage.holds_out = True


KINDS: dict[Kind, Callable[[Stage], None]] = {
    Kind.PITCHED: pitched,
    Kind.CROSSING: crossing,
    Kind.HILL: hill,
    Kind.AMBUSH: ambush,
    Kind.REARGUARD: rearguard,
    Kind.RELIEF: relief,
}
