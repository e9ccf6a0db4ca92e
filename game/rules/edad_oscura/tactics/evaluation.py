"""What a position is worth to a side, counted in soldiers."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from game.board import Board
from game.common.victory import turns_left
from game.engine.events import Event, after
from game.engine.ids import Side
from game.engine.parts import Part
from game.engine.scenario_model import Scenario
from game.engine.state import State, per_state
from game.rules.edad_oscura.characters import action_events
from game.rules.edad_oscura.characters.action_dice import lead_pool, under_command
from game.rules.edad_oscura.combat.clash import battlelines, superiority
from game.rules.edad_oscura.combat.morale import morale_pool, morale_row
from game.rules.edad_oscura.model.dice import Pool, Result
from game.rules.edad_oscura.model.heroes import known_powers, standing
from game.rules.edad_oscura.model.hosts import fighting, soldiers
from game.rules.edad_oscura.model.pieces import Hero, Host, Links
from game.rules.edad_oscura.model.terms import Display
from game.rules.edad_oscura.movement.contact import Melee, engaged, melee_of, melees, numbers
from game.rules.edad_oscura.tables import tables
from game.rules.edad_oscura.tactics.errands import indispensable
from game.rules.edad_oscura.turn.narrator import Narration
from game.rules.edad_oscura.turn.victory import mustered

# One step of difficulty is one face in ten, on a die for each soldier.
_LEVEL_WORTH = 0.1
# A hero's worth as a share of his army's soldiers, and what each success that he Leads with adds.
_CHAMPION, _LEADER, _LEADING = 0.12, 0.24, 0.1
# The same for one without whom the battle is lost.
_INDISPENSABLE = 1.2

Dice = tuple[int, int]


@cache
def chances(dice: int, difficulty: int) -> dict[Result, float]:
    roll = Pool(dice, difficulty, (), (difficulty, difficulty)).roll()
    return {result: ways / roll.throws for result, ways in roll.ways().items()}


def mean_successes(pool: Pool) -> float:
    return _mean_successes(pool.dice, pool.difficulty)


@cache
def _mean_successes(dice: int, difficulty: int) -> float:
    return sum(result.successes * p for result, p in chances(dice, difficulty).items())


def pass_chance(pool: Pool) -> float:
    return sum(p for result, p in chances(pool.dice, pool.difficulty).items() if result.successes)


def usefulness(turns: int) -> float:
    """The share of a hero's worth that remains with so many turns to come after this one."""
    return min(1, 0.2 + 0.4 * turns)


def hero_worth(view: State, hero: Hero) -> float:
    """What his side would lose with him, which is less as dawn comes near."""
    share = _CHAMPION
    if hero.leads:
        share = _LEADER + _LEADING * mean_successes(lead_pool(view, hero.id))
    army = (mustered(view, hero.side) + soldiers(fighting(view, hero.side))) / 2
    if hero.id in indispensable(view, hero.side):
        return army * _INDISPENSABLE
    return army * share * usefulness(turns_left(view))


def leading(view: State, hero: Hero) -> action_events.LedHosts:
    """A Lead with the successes to be expected of him."""
    hosts = tuple(host.id for host in under_command(view, hero))
    return action_events.LedHosts(hero.id, hosts, round(mean_successes(lead_pool(view, hero.id))))


def once_led(view: State) -> State:
    leaders = (hero for hero in _yet_to_act(view) if hero.leads)
    return after(view, *(leading(view, hero) for hero in leaders))


def once_others_act(view: State, planner: Hero) -> State:
    """As if the others yet to act had Led, and the enemy's had shown their worst."""
    figures, events = tables(view), list[Event]()
    for hero in (hero for hero in _yet_to_act(view) if hero.id != planner.id):
        if hero.leads:
            events.append(leading(view, hero))
        if hero.side is not planner.side and engaged(view, hero.host):
            shown = (power.display for power in known_powers(view, hero).values())
            displays = [Display(each) for each in shown if each != "none"]
            if worst := max(displays, key=figures.morale.displays.__getitem__, default=None):
                events.append(action_events.Displayed(hero.id, worst))
    return after(view, *events)


def _yet_to_act(view: State) -> list[Hero]:
    return [hero for hero in view.all(Hero) if standing(view, hero) and not hero.deeds.done]


class ClashEstimate(NamedTuple):
    """For each side of a clash: the soldiers that it should lose, and its chance of scattering."""

    lost: tuple[float, ...] = (0, 0)
    scatters: tuple[float, ...] = (0, 0)


@per_state
def clash_estimate(view: State, melee: Melee) -> ClashEstimate:
    parts = (*(view.pieces[key] for key in melee), view.record(Links), view.record(Narration))
    return _estimate_among(view.scenario, view.board, melee, parts)


@lru_cache(maxsize=256)
def _estimate_among(
    scenario: Scenario, board: Board, melee: Melee, parts: tuple[Part, ...]
) -> ClashEstimate:
    """Given only what a clash reads, so that one answer serves many plans."""
    view = State(scenario, board).with_parts(parts)
    if not (lines := battlelines(view, melee)):
        return ClashEstimate()
    sizes = tuple(numbers(view, melee, side) for side in Side)
    rolls = tuple((line.pool.dice, line.pool.difficulty) for line in lines)
    return _estimate(sizes, rolls, lines[0].scale, tables(view).host.disperse_factor)


@lru_cache(maxsize=512)
def _estimate(
    sizes: tuple[int, ...], rolls: tuple[Dice, ...], scale: int, hopeless: int
) -> ClashEstimate:
    first, second = (
        [(max(0, size - result.successes * scale), p) for result, p in chances(*roll).items()]
        for size, roll in zip(sizes, reversed(rolls), strict=True)
    )
    lost, scatters = [0.0, 0.0], [0.0, 0.0]
    for a, p in first:
        for b, q in second:
            for side, left, facing in ((0, a, b), (1, b, a)):
                gone = not left or superiority(facing, left) >= hopeless
                lost[side] += p * q * (sizes[side] - (0 if gone else left))
                scatters[side] += p * q * gone
    return ClashEstimate(tuple(lost), tuple(scatters))


def clash_balance(view: State, side: Side) -> float:
    """The enemies that the coming clashes should kill or scatter, less the friends."""
    losses = (clash_estimate(view, melee).lost for melee in melees(view))
    return sum(lost[side.enemy] - lost[side] for lost in losses)


def _morale_worth(view: State, host: Host) -> float:
    """What a host's morale roll should gain in next turn's clash, less the men who run."""
    if (pool := morale_pool(view, host)) is None:
        return 0
    facing = numbers(view, melee_of(view, host.id), host.side.enemy)
    level_worth = (
        _LEVEL_WORTH * min(host.soldiers, facing or host.soldiers) * bool(turns_left(view))
    )
    return _mean_mood(view.scenario, pool[:2], level_worth, host.soldiers)


@lru_cache(maxsize=1024)
def _mean_mood(scenario: Scenario, roll: Dice, level_worth: float, present: int) -> float:
    view = State(scenario, scenario.board)
    levels = tables(view).morale.levels
    rows = ((morale_row(view, result), p) for result, p in chances(*roll).items())
    return sum(p * (levels[row.state] * level_worth - min(row.flee, present)) for row, p in rows)


@per_state
def worth(view: State, side: Side) -> float:
    """The soldiers ahead, as they should stand after this turn's clashes and morale."""
    ahead = soldiers(fighting(view, side)) - soldiers(fighting(view, side.enemy))
    nerves = (
        _morale_worth(view, host) * (1 if host.side is side else -1) for host in fighting(view)
    )
    return ahead + clash_balance(view, side) + sum(nerves)
