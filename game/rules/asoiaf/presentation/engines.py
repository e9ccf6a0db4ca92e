"""A15. A siege engine on its crew's card, and the preview of its shot."""

from collections.abc import Iterator

from game.board import Hex
from game.engine.forecast import forecast
from game.engine.presentation import (
    Arrow,
    Bar,
    Block,
    Figure,
    Heading,
    Odds,
    Paragraph,
    Sheet,
    Tone,
    Track,
)
from game.engine.state import State
from game.engine.text import Text
from game.rules.asoiaf.combat.attacks import blow_pool
from game.rules.asoiaf.combat.engines import Volley, loaded_in, shoot, steps_dealt, stone_pool
from game.rules.asoiaf.model.labels import named
from game.rules.asoiaf.model.pieces import Unit
from game.rules.asoiaf.model.ratings import unit_pool
from game.rules.asoiaf.model.records import Holdings
from game.rules.asoiaf.model.terms import Ability
from game.rules.asoiaf.movement.terrain import cover, on_wall
from game.rules.asoiaf.orders.engine_step import volley_text
from game.rules.asoiaf.presentation.odds import harm_blocks, pool_blocks
from game.rules.asoiaf.tables import tables


def on_card(view: State, crew: Unit) -> Iterator[Block]:
    engine, name = tables(view).engine[crew.engine], named("engine", crew.engine)
    tip = Text("asoiaf-card-engine-tip", armour=engine.armour)
    yield Track(name, crew.engine_health, engine.health, Tone.GOOD, tip=tip)
    dice = unit_pool(view, crew, Ability.WARFARE).kept
    shot = Text("asoiaf-card-attack", dice=dice, damage=engine.damage, range=engine.range_hexes)
    traits = Text(
        "asoiaf-card-shot-tip", stones=engine.throws_stones, pierces=engine.ignores_armour
    )
    yield Figure(Text("asoiaf-card-shot"), shot, traits)
    if (ready := loaded_in(view, crew)) > view.turn:
        yield Paragraph(Text("asoiaf-card-loading", turn=ready), icon="timer_sand")


def preview(view: State, volley: Volley) -> Sheet:
    crew = view.get(Unit, volley.crew)
    if (blow := volley.blow) is None:
        odds, pool = [_at_works(view, crew, volley.hex)], stone_pool(view, crew)
    else:
        future = forecast(view, None).then(lambda battle, _: shoot(battle, volley))
        odds = harm_blocks(future, view.get(Unit, blow.target), blow.at_engine)
        pool = blow_pool(view, blow)
    heading, test = Heading(volley_text(view, volley)), Text("asoiaf-its-test")
    arrow = Arrow((crew.hex, volley.hex), Tone.DANGER)
    return Sheet([heading, *odds, *pool_blocks(test, pool)], [arrow])


def _at_works(view: State, crew: Unit, at: Hex) -> Block:
    """A15.3. By what would be left of the wall's cover, or of the gate."""
    wall = on_wall(view, at)
    gate_left = tables(view).task.batter.progress - view.record(Holdings).battered(at)
    whole = cover(view, at) if wall else gate_left
    roll = stone_pool(view, crew).test()
    dealt = roll.map(
        lambda grade: min(whole, steps_dealt(view, crew, grade.degrees) * grade.passed)
    )
    bars = [
        Bar(
            Text("asoiaf-odds-works", steps=steps, left=whole - steps, wall=wall),
            chance,
            Tone.GOOD if steps else Tone.PLAIN,
        )
        for steps, chance in sorted(dealt.odds().items())
    ]
    return Odds(bars)
