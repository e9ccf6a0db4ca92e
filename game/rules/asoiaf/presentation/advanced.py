"""What the previews of A14's orders add to those of the plain ones."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from game.engine.battle import Battle
from game.engine.forecast import Forecast, forecast
from game.engine.presentation import (
    Arrow,
    Bar,
    Block,
    Figure,
    Heading,
    Odds,
    Overlay,
    Paragraph,
    Sheet,
    Tag,
    Tone,
    Wash,
)
from game.engine.state import State
from game.engine.text import Text, name_only
from game.rules.asoiaf.combat.assault import attack, push_hex
from game.rules.asoiaf.combat.attacks import Blow, blow_pool
from game.rules.asoiaf.model.dice import Grade
from game.rules.asoiaf.model.pieces import Order, Unit
from game.rules.asoiaf.model.terms import RUNS_THROUGH, Verb
from game.rules.asoiaf.orders.advanced.runs import run_for
from game.rules.asoiaf.orders.advanced.split import Shares, SplitDice
from game.rules.asoiaf.orders.command import Command, order_pool
from game.rules.asoiaf.orders.targets import partner_of, target_of
from game.rules.asoiaf.presentation.odds import mean_damage, pool_blocks
from game.rules.asoiaf.tables import tables


def chances(view: State, unit: Unit, order: Order, future: Forecast[Grade]) -> Iterator[Block]:
    """The chance of what the order is given for, beyond the harm that it does."""
    if order.verb in RUNS_THROUGH:
        arrives = future.mean(lambda state, _: state.pieces[unit.id].hex == order.hex)
        yield _chance("through", arrives, future.exact)
    elif order.verb is Verb.HAMMER_AND_ANVIL:
        target = target_of(view, order)
        yield _chance("anvil", future.mean(lambda s, _: s.pieces[target.id].hex != target.hex))
    elif order.verb is Verb.PINCER:
        yield _chance("both", future.mean(lambda _, obeyed: obeyed is Grade.TWO))
    elif order.verb is Verb.REFORM:
        health = Text("asoiaf-reform-result", weaker=order.target, health=unit.full_health)
        yield Paragraph(health, Tone.FOCUS)
    elif order.verb is Verb.SPLIT_ATTACK:
        yield Paragraph(Text("asoiaf-split-later"), Tone.FOCUS)


def marks(view: State, unit: Unit, order: Order) -> Iterator[Overlay]:
    if order.verb in RUNS_THROUGH and (run := run_for(view, unit, order)) is not None:
        yield Wash([view.pieces[enemy].hex for enemy in run.enemies], Tone.DANGER, outlined=True)
    elif order.verb is Verb.PROBE:
        searched = view.board.within(unit.hex, tables(view).advanced.probe_hexes)
        yield Wash(searched, Tone.FOCUS, outlined=True)
    elif order.verb is Verb.PINCER:
        yield Arrow((partner_of(view, order).hex, target_of(view, order).hex), Tone.DANGER)
    elif order.verb is Verb.HAMMER_AND_ANVIL:
        target, anvil = target_of(view, order), partner_of(view, order)
        if (to := push_hex(view, unit, target, anvil)) is not None:
            yield Arrow((target.hex, to), Tone.FOCUS, dashed=True)
            yield Arrow((anvil.hex, to), Tone.DANGER)


def pincer_shares(view: State, one: Command, other: Command) -> Sheet:
    """A14.5. The two order tests."""
    if one.issuer is not None and one.issuer not in view.pieces:
        return Sheet([Paragraph(Text("asoiaf-issuer-hidden"))])
    pools = {half.unit: order_pool(view, half) for half in (one, other)}
    first, second = (pool.chance() for pool in pools.values())
    both, neither = first * second, (1 - first) * (1 - second)
    bars = [
        Bar(Text("asoiaf-odds-both"), both, Tone.GOOD),
        Bar(Text("asoiaf-odds-one"), 1 - both - neither),
        Bar(Text("asoiaf-odds-neither"), neither, Tone.DANGER),
    ]
    tests = (block for who, pool in pools.items() for block in pool_blocks(name_only(who), pool))
    return Sheet([Odds(bars), *tests])


def split(view: State, question: SplitDice, shares: Shares) -> Sheet:
    """A14.10. Each target with its dice."""
    blocks: list[Block] = []
    overlays: list[Overlay] = []
    for blow in question.blows(shares):
        target, pool = view.get(Unit, blow.target), blow_pool(view, blow)
        future = forecast(view, None).then(partial(_strike, blow))
        blocks += [
            Heading(target.name, target.side),
            _chance("hit", pool.chance()),
            mean_damage(future, target),
            pool_blocks(Text("asoiaf-its-test"), pool)[0],
        ]
        overlays += [
            Arrow((question.unit.hex, target.hex), Tone.DANGER),
            Tag(target.hex, str(blow.share), "dice_5", Tone.DANGER),
        ]
    return Sheet(blocks, overlays)


async def _strike(blow: Blow, battle: Battle, _: None) -> None:
    await attack(battle, blow)


def _chance(of: str, chance: Fraction, exact: bool = True) -> Figure:
    value = Text("engine-chance" if exact else "engine-roughly", chance=chance)
    return Figure(Text(f"asoiaf-odds-{of}"), value)
