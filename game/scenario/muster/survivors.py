"""What is left of a side after a battle, as an army for the next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.board import Hex
from game.common import forces
from game.common.encounters import name_of
from game.common.forces import Status
from game.common.plot.script import unnumbered
from game.engine.ids import Side
from game.engine.parts import Piece
from game.engine.ruleset import RuleSet
from game.engine.scenario_model import PiecePlacement
from game.engine.state import State
from game.engine.text import Text
from game.engine.translation import Words, languages
from game.errors import BadInput
from game.scenario.muster.army import Army, Fallen, Recruit, recruiter_of, standard_tables
from game.scenario.muster.files import ARMIES, kept, read_army
from game.scenario.muster.lists import lists_of
from game.scenario.muster.parade import Parade
from game.scenario.muster.recruits import changed, keys_of, read_recruit


class Survivors(NamedTuple):
    # It has no units if none is left. Its people can still be kept, each as a character.
    army: Army
    # Those who live, but whom the army cannot keep, such as a type from house rules.
    left_out: list[str]


def survivors(final: State, side: Side, words: Words) -> Survivors:
    scenario = final.scenario
    rules, name = scenario.rules, words(scenario.sides[side].name, final)
    placed = {each.id: each for each in scenario.placements}
    fielded = [each for each in scenario.placed(PiecePlacement) if each.side is side]
    before = _forebear(rules, name, fielded)
    recruits, fallen, left_out = [], list(before.fallen if before else ()), []
    for key, status in forces.roster(final, side).items():
        piece, placement = final.pieces[key], placed.get(key)
        if not isinstance(placement, PiecePlacement) or (name_of(scenario) and not piece.is_person):
            continue
        called = words(piece.name, final)
        if status is Status.LOST:
            fate = words(fate_of(final, piece, side), final)
            fallen.append(Fallen(name=called, fate=fate, battle=words(scenario.title, final)))
        elif (recruit := _veteran(final, placement, called, before)) is None:
            left_out.append(called)
        else:
            recruits.append(recruit)
    army = Army(
        rules,
        name,
        _centre_first(recruits),
        scenario.sides[side].colour,
        fallen=tuple(dict.fromkeys(fallen)),
    )
    if before is not None:
        army = replace(
            army, bought_from=before.bought_from, note=before.note, private=before.private
        )
    return _in_order(army, words, left_out) if army.units else Survivors(army, left_out)


def fate_of(final: State, piece: Piece, side: Side) -> Text:
    fate = final.scenario.rules.reporter.fate(piece)
    return Text("muster-turned") if piece.side is not side else fate or Text("muster-scattered")


def _centre_first(recruits: list[Recruit]) -> tuple[Recruit, ...]:
    """People as they were listed, and then units so that they will stand as they stood."""
    places = [each.piece.hex for each in recruits]
    middle = min(places, key=lambda at: sum(map(at.distance, places)), default=Hex(0, 0))
    return tuple(sorted(recruits, key=lambda r: r.piece.faces * (1 + r.piece.hex.distance(middle))))


def _forebear(rules: RuleSet, name: str, fielded: list[PiecePlacement]) -> Army | None:
    """The army that took the field: the user's likest of that name, or else a list's."""

    def muster(pieces: Iterable[PiecePlacement]) -> Counter[tuple[object, ...]]:
        keys = "type", *recruiter_of(rules).hurts
        return Counter(tuple(getattr(piece, key, None) for key in keys) for piece in pieces)

    def unlikeness(army: Army) -> tuple[int, int]:
        """Its pieces that were not on the field, and those on the field that are not its."""
        own, seen = muster(each.piece for each in army.recruits), muster(fielded)
        return (own - seen).total(), (seen - own).total()

    namesakes = []
    for path in sorted(kept(ARMIES), key=lambda path: -path.stat().st_mtime):
        with suppress(BadInput):
            if (army := read_army(path)).rules is rules and army.name == name:
                namesakes.append(army)
    if namesakes:
        army = min(namesakes, key=unlikeness)
        # Another army of the same name has its own dead.
        return replace(army, fallen=()) if unlikeness(army)[0] else army
    for each in lists_of(rules).values():
        if name in {Words(language)(each.realm) for language in languages()}:
            offered = tuple(offer.recruit for offer in each.offers)
            return Army(rules, name, offered, bought_from=each.id)
    return None


def _veteran(
    final: State, placement: PiecePlacement, name: str, before: Army | None
) -> Recruit | None:
    rules, piece = final.scenario.rules, final.pieces[placement.id]
    recruiter = recruiter_of(rules)
    kind = recruiter.person if piece.is_person else recruiter.unit
    own = piece.is_person or (before is not None and name in {r.name for r in before.recruits})
    recruit = Recruit(kind, placement).named(name if own else unnumbered(name))
    if (like := _likest(recruit, rules, before)) is not None:
        recruit = replace(like, piece=recruit.piece)
    keys = {k: v for k, v in keys_of(recruit).items() if k not in recruiter.of_one_battle}
    changes = recruiter.carried_over(final, piece, placement)
    read = read_recruit(rules, kind, keys | dict(changes), standard_tables(rules)).recruit
    return read and replace(read, piece=read.piece.model_copy(update={"hex": placement.hex}))


def _likest(recruit: Recruit, rules: RuleSet, before: Army | None) -> Recruit | None:
    """One whose post it can take: itself before the battle, or else the likest of its type."""
    own = before.recruits if before else ()
    listed = (offer.recruit for each in lists_of(rules).values() for offer in each.offers)
    alike = [r for r in own if (r.kind, r.type) == (recruit.kind, recruit.type)]
    ratings = recruit.ratings.items()
    alike.sort(key=lambda each: (each.name != recruit.name, len(each.ratings.items() ^ ratings)))
    strangers = (r for r in listed if (r.kind, r.type) == (recruit.kind, recruit.type))
    return next(iter(alike), None) or next((replace(r, stack=1) for r in strangers), None)


def _in_order(army: Army, words: Words, left_out: list[str]) -> Survivors:
    """With a commander, and with no more officers than what is left of it may have."""
    recruiter, tables = recruiter_of(army.rules), standard_tables(army.rules)
    if not any(recruiter.commands(person.piece, tables) for person in army.people):
        heir = next(_heirs(army, words))
        others = (each for each in army.recruits if each is not heir)
        army = replace(army, recruits=(changed(army.rules, heir, recruiter.promotion), *others))
    while flawed := next((f.recruit for f in Parade(army).flaws if f.recruit is not None), None):
        lower = recruiter.demotion if flawed.kind == recruiter.person else {}
        plainer = replace(changed(army.rules, flawed, lower), stack=1)
        if plainer == flawed:
            left_out.append(flawed.name)
        now = [plainer] * (plainer != flawed)
        recruits = (r for each in army.recruits for r in (now if each is flawed else [each]))
        army = replace(army, recruits=tuple(recruits))
    return Survivors(army, left_out)


def _heirs(army: Army, words: Words) -> Iterator[Recruit]:
    """The worthiest survivor, officers first, or else a new man from the army's list."""
    recruiter, tables = recruiter_of(army.rules), standard_tables(army.rules)

    def claim(person: Recruit) -> tuple[bool, float]:
        ratings, lowest = person.ratings, recruiter.demotion.items()
        has_rank = any(value and ratings.get(key, value) != value for key, value in lowest)
        return has_rank, recruiter.might(person.piece, tables)

    yield from sorted(army.people, key=claim, reverse=True)
    lists = lists_of(army.rules)
    offered = lists.get(army.bought_from) or next(iter(lists.values()))
    dead = {each.name for each in army.fallen}
    names = (name for name in map(words, offered.names) if name not in dead)
    yield offered.offers[1].recruit.named(next(names, words(offered.names[0])))
