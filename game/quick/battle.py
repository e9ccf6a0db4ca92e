"""A quick battle from a few choices. The same choices and seed give the same map."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeVar

from game.engine.ids import Side
from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Climate, Colour, Deployment, Scenario
from game.engine.text import ENGLISH, Text
from game.engine.translation import Words, phrase
from game.errors import BadInput
from game.quick.choices import Country, Kind, Size
from game.quick.kinds import KINDS
from game.quick.settings import settings_of
from game.quick.stage import ATTACKER, DEFENDER, Stage
from game.scenario.checker import check
from game.scenario.drafts import LAYOUT, Draft
from game.scenario.kit import TILESETS, as_xml
from game.scenario.muster.army import Army, recruiter_of, standard_tables
from game.scenario.muster.buying import buy
from game.scenario.muster.lineup import NoRoom
from game.scenario.muster.lists import ArmyList, lists_of, points_of

T = TypeVar("T")

# A seed drawn at random is below this, and so easy to note down.
SEEDS = 1_000_000
# Armies that are further apart than this share of their points make no fair fight.
_UNEVEN = 0.2
_AT_ODDS = (
    (Kind.HILL, Country.PLAIN),
    (Kind.CROSSING, Country.PLAIN),
    (Kind.CROSSING, Country.RIVER),
)

# An army as it is, a list to buy one from, or any list.
Choice = Army | ArmyList | None


@dataclass(frozen=True)
class Wishes:
    """What is None is drawn by the seed. The first army attacks."""

    rules: RuleSet
    armies: tuple[Choice, Choice] = (None, None)
    size: Size | None = None
    country: Country | None = None
    kind: Kind | None = None
    seed: int = 1
    language: str = ENGLISH
    # Neither side sees the other deploy.
    secret: bool = False

    def drawn(self, what: str, chosen: T | None, among: list[T]) -> T:
        """Each has its own draw, so that choosing one leaves the others as they were."""
        return self.random(what).choice(among) if chosen is None else chosen

    def random(self, what: str) -> Random:
        return Random(f"{self.seed} {what}")


@dataclass(frozen=True)
class QuickBattle:
    draft: Draft
    armies: tuple[Army, Army]
    size: Size
    country: Country
    kind: Kind

    def scenario(self) -> Scenario:
        return scenario_of(self.draft)


def scenario_of(draft: Draft) -> Scenario:
    """Read from its map, as any other is. Raises `BadInput`."""
    with TemporaryDirectory(prefix="triarii-") as folder:
        path = Path(folder) / "quick.tmx"
        path.write_bytes(as_xml(draft.document(TILESETS.as_posix())))
        return check(path).playable()


def quick_battle(wishes: Wishes) -> QuickBattle:
    """Raises `BadInput` if an army is too large for the field."""
    settings, words = settings_of(wishes.rules), Words(wishes.language)
    size = wishes.drawn("size", wishes.size or _size_to_suit(wishes), list(Size))
    country = wishes.drawn("country", wishes.country, list(Country))
    kind = wishes.drawn("kind", wishes.kind, list(Kind))
    odds = settings.odds.get(kind, 1)
    first, second = _armies(wishes, settings.sizes[size].points, odds, words)
    home = lists_of(wishes.rules).get(second.bought_from)
    climate = home.climate if home else Climate.GRASS
    first = _coloured(first, climate, None)
    armies = first, _coloured(named_apart(second, first, words), climate, first.colour)
    stage = Stage(armies, settings, settings.sizes[size], wishes.random("field"), words)
    try:
        KINDS[kind](stage)
    except NoRoom:
        largest = max(armies, key=lambda army: len(army.recruits))
        raise BadInput(phrase("army-no-room", name=largest.name)) from None
    stage.land.fill(country)
    _name_the_sides(stage)
    stage.draft.options = {**wishes.rules.recommended, **settings.options} | {
        "title": stage.say(f"title-{kind}"),
        "briefing": _briefing(stage, kind, country),
        "turn_limit": stage.scale.turns + stage.more_turns,
        "climate": climate.value,
    }
    if wishes.secret or any(army.private for army in armies):
        stage.draft.options["deployment"] = Deployment.SECRET.value
    return QuickBattle(stage.draft, armies, size, country, kind)


def fair_points(battle: QuickBattle) -> int | None:
    """What the second army should cost in a battle of this kind, if it is far from that."""
    first, second = battle.armies
    fair = points_of(first) * settings_of(first.rules).odds.get(battle.kind, 1)
    return round(fair) if abs(points_of(second) - fair) > _UNEVEN * fair else None


def _briefing(stage: Stage, kind: Kind, country: Country) -> str:
    """The words on the country are left out where the kind's own ground would belie them."""
    belied = kind is Kind.AMBUSH or (kind, country) in _AT_ODDS
    keys = [f"country-{country}"] * (not belied) + [f"briefing-{kind}"]
    return " ".join(map(stage.say, keys))


def _size_to_suit(wishes: Wishes) -> Size | None:
    sizes = settings_of(wishes.rules).sizes
    if not (points := [points_of(each) for each in wishes.armies if isinstance(each, Army)]):
        return None
    return min(sizes, key=lambda size: abs(sizes[size].points - max(points)))


def _armies(wishes: Wishes, points: int, odds: float, words: Words) -> Iterator[Army]:
    """A list is bought to match the other side's own army, if it has one."""
    shares = 1, odds
    for side in Side:
        if isinstance(own := wishes.armies[side], Army):
            points = round(points_of(own) / shares[side])
    taken = [each for each in wishes.armies if isinstance(each, ArmyList)]
    own_lists = {each.bought_from for each in wishes.armies if isinstance(each, Army)}
    taken += [each for each in lists_of(wishes.rules).values() if each.id in own_lists]
    for side in Side:
        if isinstance(chosen := wishes.armies[side], Army):
            yield chosen
            continue
        others = [each for each in lists_of(wishes.rules).values() if each not in taken]
        taken.append(offered := wishes.drawn(f"list {side}", chosen, others))
        army = buy(offered, round(points * shares[side]), wishes.random(f"army {side}"))
        yield translated(army, words)


def translated(army: Army, words: Words) -> Army:
    recruits = tuple(recruit.named(words(recruit.name)) for recruit in army.recruits)
    return replace(army, name=words(army.name), recruits=recruits)


def _coloured(army: Army, climate: Climate, taken: Colour | None) -> Army:
    """Gold does not show on dust."""
    barred = None, taken, Colour.GOLD if climate is Climate.DUST else None
    return replace(army, colour=next(each for each in (army.colour, *Colour) if each not in barred))


def named_apart(second: Army, first: Army, words: Words) -> Army:
    """With a name and people that cannot be taken for the first army's."""
    taken = {person.name.casefold() for person in first.people}
    recruits = []
    for recruit in second.recruits:
        if recruit in second.people:
            names = (recruit.name + " II" * number for number in count())
            recruit = recruit.named(next(name for name in names if name.casefold() not in taken))
            taken.add(recruit.name.casefold())
        recruits.append(recruit)
    name = second.name
    if name.casefold() == first.name.casefold():
        name = words(Text("quick-rebels", name=name))
    return replace(second, name=name, recruits=tuple(recruits))


def _name_the_sides(stage: Stage) -> None:
    places = {ATTACKER: (stage.draft.height - 1, "south"), DEFENDER: (0, "north")}
    for side, (row, edge) in places.items():
        army = stage.armies[side]
        pieces, tables = [each.piece for each in army.recruits], standard_tables(army.rules)
        more = dict(recruiter_of(army.rules).side(pieces, tables, attacks=side is ATTACKER))
        if stage.holds_out and side is DEFENDER:
            more["holds_out"] = True
        colour = str(army.colour)
        stage.draft.add("side", army.name, LAYOUT.hex(1, row), edge=edge, colour=colour, **more)
