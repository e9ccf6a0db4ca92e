"""A15. Siege engines: which may shoot, at what, and what their shots do."""

from collections.abc import Iterable

from game.board import Hex, Terrain
from game.engine.battle import Battle
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part
from game.engine.state import State, per_state
from game.engine.text import Note, Text
from game.rules.asoiaf.combat.assault import attack
from game.rules.asoiaf.combat.attacks import Blow, engine_force, why_no_attacks
from game.rules.asoiaf.combat.breaches import batter_to, crumble
from game.rules.asoiaf.model.dice import Pool
from game.rules.asoiaf.model.labels import named
from game.rules.asoiaf.model.pieces import NEVER, Unit, enemies_of
from game.rules.asoiaf.model.ratings import roll_for, unit_pool
from game.rules.asoiaf.model.records import Holdings, commander_in_play
from game.rules.asoiaf.model.terms import Ability, Manner
from game.rules.asoiaf.movement.march import turn_freely
from game.rules.asoiaf.movement.terrain import engaged, hexes_of, on_wall, sees, within_walls
from game.rules.asoiaf.tables import tables

WORKS = (Terrain.GATE, Terrain.WALL)


@frozen
class Volley:
    """One shot: at a unit, at its engine, or with no `target` at the wall or gate in a hex."""

    crew: PieceId
    hex: Hex
    target: PieceId | None = None
    at_engine: bool = False

    @property
    def blow(self) -> Blow | None:
        if self.target is None:
            return None
        return Blow(self.crew, self.target, True, manner=Manner.ENGINE, at_engine=self.at_engine)


@frozen
class Loosed(Event):
    """The crew does nothing else this round."""

    rule = "A15.1"
    crew: PieceId
    engine: str
    target: PieceId | None
    at: Hex

    def text(self, **more: object) -> Text:
        return Event.text(self, engine=named("engine", self.engine))

    def apply(self, state: State) -> Iterable[Part]:
        crew = replace(state.get(Unit, self.crew), ordered=True, spent=True, shot_in=state.turn)
        wall = self.at if self.target is None else None
        yield replace(crew, shot_at_unit=self.target, shot_at_hex=wall)


@frozen
class StoneThrown(Event):
    quiet = True
    mark = Mark.SHOT
    crew: PieceId
    at: Hex


@frozen
class StoneTest(Note):
    rule = "A15.3"
    crew: PieceId
    at: Hex


@frozen
class StoneStruck(Event):
    rule = "A15.3"
    at: Hex
    damage: int


def shots_left(state: State, side: Side) -> int:
    """A15.1. As many a round as the commander has Warfare, and one in an army that has none."""
    head = commander_in_play(state, side)
    most = 1 if head is None else head.rank(Ability.WARFARE)
    return most - sum(unit.shot_in == state.turn for unit in state.all(Unit, side))


def loaded_in(state: State, crew: Unit) -> int:
    """The first round in which it can shoot again."""
    return 0 if crew.shot_in == NEVER else crew.shot_in + tables(state).siege.rounds_per_shot


def why_no_volley(state: State, crew: Unit) -> Text | None:
    if (ready := loaded_in(state, crew)) > state.turn:
        return Text("asoiaf-no-engine-loaded", turn=ready)
    if crew.waits:
        return Text("plot-takes-no-orders")
    if not crew.steady or engaged(state, crew):
        return Text("asoiaf-no-engine-crew")
    return why_no_attacks(state, crew)


def why_out_of_reach(state: State, crew: Unit, at: Hex) -> Text | None:
    engine, distance = tables(state).engine[crew.engine], crew.hex.distance(at)
    least = tables(state).siege.stone_min_hexes * engine.throws_stones
    if distance > engine.range_hexes:
        return Text("asoiaf-no-range", distance=distance, range=engine.range_hexes)
    if distance < least:
        return Text("asoiaf-no-engine-near", least=least)
    return None if sees(state, crew.hex, at) else Text("asoiaf-no-sight")


@per_state
def volleys(view: State, who: PieceId) -> list[Volley]:
    """A15.2. Units nearest first, each before its engine, and then gates and walls."""
    crew = view.get(Unit, who)
    if why_no_volley(view, crew) is not None:
        return []
    found = [
        Volley(who, enemy.hex, enemy.id, at_engine)
        for enemy in enemies_of(view, crew)
        for at_engine in ((False, True) if enemy.engine else (False,))
    ]
    for terrain in WORKS if tables(view).engine[crew.engine].throws_stones else ():
        found += [
            Volley(who, at) for at in sorted(hexes_of(view.board, terrain), key=crew.hex.distance)
        ]
    return [each for each in found if why_out_of_reach(view, crew, each.hex) is None]


def usual_volley(view: State, crew: Unit) -> Volley | None:
    """Its last target, or else a gate that it stands outside, or else the nearest enemy."""
    shots = volleys(view, crew.id)
    at_units = [each for each in shots if each.target is not None]
    at_works = [each for each in shots if each.target is None]
    again = [each for each in at_units if each.target == crew.shot_at_unit]
    again += [each for each in at_works if each.hex == crew.shot_at_hex]
    gates = (
        [] if within_walls(view, crew.hex) else [v for v in at_works if not on_wall(view, v.hex)]
    )
    return next(iter([*again, *gates, *at_units]), None)


def stone_pool(state: State, crew: Unit) -> Pool:
    pool = unit_pool(state, crew, Ability.WARFARE)
    return pool.against(tables(state).siege.wall_difficulty, "A15.3")


def steps_dealt(state: State, crew: Unit, degrees: int) -> int:
    """A15.3. The cover that a hit takes from a wall, or the progress that it makes on a gate."""
    return engine_force(state, crew, 0).damage(degrees) // tables(state).siege.damage_per_step


async def shoot(battle: Battle, volley: Volley) -> None:
    crew = battle.state.get(Unit, volley.crew)
    battle.emit(Loosed(crew.id, crew.engine, volley.target, volley.hex))
    if (blow := volley.blow) is not None:
        await attack(battle, blow)
    else:
        await _throw_at_works(battle, crew, volley.hex)


async def _throw_at_works(battle: Battle, crew: Unit, at: Hex) -> None:
    turn_freely(battle, crew.id, at)
    battle.emit(StoneThrown(crew.id, at))
    state = battle.state
    outcome = await roll_for(battle, crew, StoneTest(crew.id, at), stone_pool(state, crew))
    if not outcome.passed:
        return
    force, degrees = engine_force(state, crew, 0), outcome.degrees
    battle.emit(StoneStruck(at, force.damage(degrees)), modifiers=force.modifiers(degrees))
    if on_wall(state, at):
        await crumble(battle, at, steps_dealt(state, crew, degrees), "A15.3")
    else:
        progress = state.record(Holdings).battered(at) + steps_dealt(state, crew, degrees)
        batter_to(battle, at, progress, "A15.3")
