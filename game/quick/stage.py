"""A quick battle as it is being set: the map, and the means to put armies and a plot on it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from game.board import Hex, Pose
from game.engine.ids import Side
from game.engine.recruiting import Value
from game.engine.text import Text
from game.engine.translation import Words
from game.quick.landscape import Landscape
from game.quick.place_names import PlaceNames
from game.quick.settings import Scale, Settings
from game.scenario.drafts import LAYOUT, Box, Draft
from game.scenario.muster.army import Army, Post, standard_tables
from game.scenario.muster.lineup import Ground, Posted, draw_up
from game.scenario.muster.lists import price

ATTACKER, DEFENDER = Side
NORTH, SOUTH = 0, 3
# Hexes left free on each flank.
_FLANK = 4
# The order in which troops are sent apart from the main body.
_DETACHED = (Post.WINGS, Post.RESERVE, Post.SECOND, Post.FRONT, Post.SCREEN)


@dataclass
class Stage:
    """The attacker comes from the south."""

    armies: tuple[Army, Army]
    settings: Settings
    scale: Scale
    random: Random
    words: Words
    holds_out: bool = False
    more_turns: int = 0

    def open(self, height: int, sway: float = 2.5) -> None:
        """Make the map, with its road."""
        self.draft = Draft(self.armies[0].rules.id, self.scale.width, height)
        names = PlaceNames(self.random, self.settings.places, self.words)
        self.land = Landscape(self.draft, self.random, names)
        self.land.lay_road(self.middle + self.random.randint(-1, 1) * round(sway), sway)

    @property
    def middle(self) -> int:
        return self.scale.width // 2

    def name(self, side: Side) -> str:
        return self.armies[side].name

    def say(self, key: str) -> str:
        sides = {"attacker": self.name(ATTACKER), "defender": self.name(DEFENDER)}
        return self.words(Text(f"quick-{key}", place=self.land.names.battle, **sides))

    def depth(self, army: Army, width: int | None = None) -> int:
        """The rows that an army fills."""
        return 1 + max(each.pose.hex.r for each in self._drawn_up(army, Hex(0, 0), NORTH, width))

    def post(
        self,
        side: Side,
        army: Army,
        front: Hex,
        facing: int,
        width: int | None = None,
        **cue: Value,
    ) -> list[Pose]:
        """Put a side's army, or a part of it, on the map."""
        posted = self._drawn_up(army, front, facing, width, on_the_map=True)
        for recruit, pose, properties in posted:
            self.draft.add(
                recruit.kind, recruit.name, pose, side=self.name(side), **properties, **cue
            )
            self.land.keep.update(near for at in pose.hexes for near in at.within(1))
        return [each.pose for each in posted]

    def zone(self, side: Side, top: int, bottom: int, half_width: int | None = None) -> None:
        """Rows in which a side may rearrange its army."""
        half = self.middle - 2 if half_width is None else min(half_width, self.middle - 2)
        box = Box(self.middle - half, top, self.middle + half - 1, bottom)
        self.draft.add("zone", "", box, side=self.name(side))
        self.land.names.zones.update(box.hexes)

    def event(self, key: str, place: Hex | Box, **properties: Value) -> str:
        """With its name and its card from the messages `quick-KEY` and `quick-KEY-card`."""
        self.draft.add("event", self.say(key), place, say=self.say(f"{key}-card"), **properties)
        return self.say(key)

    def at(self, row: int, aside: int = 0) -> Hex:
        return LAYOUT.hex(self.middle + aside, row)

    def _drawn_up(
        self, army: Army, front: Hex, facing: int, width: int | None, on_the_map: bool = False
    ) -> list[Posted]:
        interval = self.settings.interval if width is None else 1
        ground = Ground(front, facing, width or self.scale.width - 2 * _FLANK, interval)
        if on_the_map:
            ground = ground._replace(is_open=self.draft.cells.__contains__)
        return draw_up(army, ground, standard_tables(army.rules))


def divided(army: Army, share: float, commander_goes: bool) -> tuple[Army, Army]:
    """The main body, and about a share of the army's points detached, whole posts first.

    Each has a unit if the army has two. An officer goes with the greater part of his post.
    """
    rules, units = army.rules, sorted(army.units, key=lambda unit: _DETACHED.index(unit.post))
    left, count = share * sum(price(rules, unit) for unit in units), 0
    while count < len(units) - 1 and (not count or left > price(rules, units[count]) / 2):
        left, count = left - price(rules, units[count]), count + 1
    going, staying = units[:count], units[count:]
    assert rules.recruiter is not None
    for person in army.people:
        gone, stayed = (
            sum(u.post is person.post for u in us) for us in (units[:count], units[count:])
        )
        commands = rules.recruiter.commands(person.piece, standard_tables(rules))
        goes = commander_goes if commands else gone > stayed
        (going if goes and count else staying).append(person)
    return replace(army, recruits=tuple(staying)), replace(army, recruits=tuple(going))
