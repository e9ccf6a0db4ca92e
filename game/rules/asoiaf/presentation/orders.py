"""Previews of orders and of deployment."""

from collections.abc import Iterator
from typing import Any

from game.board import Pose
from game.engine.decisions import Decision
from game.engine.events import after
from game.engine.forecast import Forecast, forecast
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.presentation import (
    Arrow,
    Bar,
    Block,
    Figure,
    Ghost,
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
from game.engine.text import Text
from game.engine.translation import percent
from game.rules.asoiaf.combat.assault import attack, push_hex
from game.rules.asoiaf.combat.attacks import Blow, blow_at, blow_pool
from game.rules.asoiaf.combat.engines import Volley
from game.rules.asoiaf.combat.siege import in_place, task_pool, way_to_task
from game.rules.asoiaf.model.dice import Grade, Pool
from game.rules.asoiaf.model.events import Stepped
from game.rules.asoiaf.model.labels import named, order_text
from game.rules.asoiaf.model.pieces import Order, Unit
from game.rules.asoiaf.model.terms import RUNS_THROUGH, Fate, Manner, Verb
from game.rules.asoiaf.movement.paths import marching, path_of, retreating, sprinting, sprints
from game.rules.asoiaf.movement.search import Path
from game.rules.asoiaf.movement.terrain import after_free_turn
from game.rules.asoiaf.orders import targets
from game.rules.asoiaf.orders.advanced.runs import run_for, running_blow
from game.rules.asoiaf.orders.advanced.split import Shares, SplitDice
from game.rules.asoiaf.orders.command import Command, order_pool, pincer_halves
from game.rules.asoiaf.orders.follow_ups import WhichWay, WhomToStrike
from game.rules.asoiaf.orders.menus import forecast_order
from game.rules.asoiaf.presentation import advanced, engines
from game.rules.asoiaf.presentation.odds import (
    engine_bars,
    engine_harm,
    harm,
    harm_bars,
    harm_blocks,
    mean_damage,
    pool_blocks,
)
from game.rules.asoiaf.setup.secret_deployment import Plan, can_hide, stealth_pool

TASKS = (Verb.SCALE, Verb.BATTER, Verb.SEIZE, Verb.SAP)
_MANNERS = {Verb.ENVELOP: Manner.ENVELOP, Verb.PINCER: Manner.PINCER, Verb.PROBE: Manner.PROBE}


def preview(view: State, decision: Decision[Any], value: object) -> Sheet | None:
    match decision.prompt, value:
        case _, Volley() as volley:
            return engines.preview(view, volley)
        case _, Shares() as shares if isinstance(decision, SplitDice):
            return advanced.split(view, decision, shares)
        case _, (Command() as one, Command() as other):
            return advanced.pincer_shares(view, one, other)
        case _, Plan() as plan:
            return _deployment(view, plan)
        case _, Command() as command:
            return _command(view, command)
        case WhichWay(unit), Pose() as pose:
            front = [at for at in pose.front if at in view.board]
            return Sheet(overlays=[Ghost(unit, pose), Wash(front, Tone.FOCUS, outlined=True)])
        case WhomToStrike(unit), PieceId() as foe:
            return _blow(view, Blow(unit, foe, parting=True))
    return None


def _command(view: State, value: Command) -> Sheet:
    if value.unit not in view.pieces:
        return Sheet()
    heading = Heading(order_text(view, value.order))
    help = Paragraph(_help(value.order))
    if value.issuer is not None and value.issuer not in view.pieces:
        return Sheet([heading, help, Paragraph(Text("asoiaf-issuer-hidden"))])
    unit, future = view.get(Unit, value.unit), forecast_order(view, value)
    way = (unit.hex, *way_of(view, unit, value.order))
    blocks: list[Block] = [heading]
    if value.order.verb is Verb.ATTACK and len(way) > 1:
        blocks.append(Paragraph(Text("asoiaf-only-walks"), Tone.FOCUS, "walk"))
    blocks += _outcomes(view, unit, value.order, future)
    blocks += [*advanced.chances(view, unit, value.order, future), help]
    if value.order.verb in (Verb.MOVE, Verb.SPRINT) and way[-1] != value.order.hex:
        blocks.append(Paragraph(Text("asoiaf-way-shut"), Tone.DANGER))
    if (pool := _second_test(view, unit, value.order)) is not None:
        blocks += pool_blocks(Text("asoiaf-its-test"), pool)
    for half in pincer_halves(view, value)[0] if value.order.verb is Verb.PINCER else (value,):
        blocks += pool_blocks(Text("asoiaf-order-test-label"), order_pool(view, half))
    overlays = _movement(view, unit, value.order, way, future)
    return Sheet(blocks, [*overlays, *advanced.marks(view, unit, value.order)])


def exchange(view: State, attacker: PieceId, target: PieceId) -> Sheet:
    unit, enemy = view.pieces[attacker], view.pieces[target]
    if not (isinstance(unit, Unit) and isinstance(enemy, Unit)) or unit.side is enemy.side:
        return Sheet()
    blow = blow_at(view, unit, enemy) if unit.fighting and enemy.in_play else None
    return Sheet() if blow is None else _blow(view, blow)


def _blow(view: State, blow: Blow) -> Sheet:
    unit, enemy = view.get(Unit, blow.attacker), view.get(Unit, blow.target)
    future = forecast(view, None).then(lambda battle, _: attack(battle, blow))
    pool = blow_pool(_posed(view, unit, after_free_turn(view, unit, enemy.hex)), blow)
    blocks = [*harm_blocks(future, enemy), *pool_blocks(Text("asoiaf-its-test"), pool)]
    return Sheet(blocks, [Arrow((unit.hex, enemy.hex), Tone.DANGER)])


def _help(order: Order) -> Text:
    if order.formation:
        return named("formation-help", order.formation)
    if order.at_engine:
        return Text("asoiaf-order-engine-tip")
    return Text("asoiaf-order-help", verb=order.verb)


def _outcomes(view: State, unit: Unit, order: Order, future: Forecast[Grade]) -> Iterator[Block]:
    """The bars for the target and for a failed order add up to one."""
    obeyed = future.mean(lambda _, outcome: outcome.passed)
    victim = _victim(view, unit, order, future)
    if victim is None:
        bars = [Bar(Text("asoiaf-odds-obeyed"), obeyed, Tone.GOOD)]
    elif order.verb is Verb.FORCE_BACK and push_hex(view, unit, victim) is not None:
        pushed = future.mean(lambda state, _: state.pieces[victim.id].hex != victim.hex)
        bars = [Bar(Text("asoiaf-odds-pushed"), pushed, Tone.GOOD)]
        bars.append(Bar(Text("asoiaf-odds-unmoved"), obeyed - pushed))
    elif order.at_engine:
        odds = future.odds(lambda state, grade: engine_harm(victim, state) if grade.passed else "")
        bars = list(engine_bars(odds))
    else:
        odds = future.odds(lambda state, outcome: harm(victim, state) if outcome.passed else "")
        bars = list(harm_bars(odds))
    if obeyed < 1:
        bars.append(Bar(Text("asoiaf-odds-ignored"), 1 - obeyed, Tone.DANGER))
    if order.verb not in (Verb.RALLY, Verb.REORGANISE, Verb.SURRENDER):
        ours = future.odds(lambda state, _: _own_harm(unit, state))
        bars += harm_bars(ours, ours=True)
    yield Odds(bars, future.exact)
    if victim is not None and not (order.verb is Verb.FORCE_BACK or order.at_engine):
        yield mean_damage(future, victim)


def _own_harm(unit: Unit, state: State) -> str:
    after = state.get(Unit, unit.id)
    return "unhurt" if after.fate is Fate.RETREATED else harm(unit, state)


def _victim(view: State, unit: Unit, order: Order, future: Forecast[Grade]) -> Unit | None:
    """The enemy that the order would attack at once."""
    run = run_for(view, unit, order) if order.verb in RUNS_THROUGH else None
    first = order.target if run is None else run.enemies[0]
    for enemy in sorted(view.all(Unit, unit.side.enemy), key=lambda enemy: enemy.id != first):
        if any(enemy.id in branch.changed for branch in future.branches):
            return enemy
    return None


def _second_test(view: State, unit: Unit, order: Order) -> Pool | None:
    """The dice that the unit itself would throw."""
    if order.verb in TASKS:
        return task_pool(view, unit, order.verb)
    if order.verb in RUNS_THROUGH and (through := run_for(view, unit, order)) is not None:
        first = view.pieces[through.enemies[0]]
        staged = _posed(view, unit, through.origin(unit.hex, first.hex))
        return blow_pool(staged, running_blow(unit, first.id, order.verb))
    if order.target is None or order.verb in (Verb.REFORM, Verb.SPLIT_ATTACK):
        return None
    target = targets.target_of(view, order)
    if order.verb is Verb.CHARGE:
        run = targets.charge_run(view, unit, order)
        charge = Blow(unit.id, target.id, charge=True)
        return None if run is None else blow_pool(_posed(view, unit, run.pose), charge)
    turned = _posed(view, unit, after_free_turn(view, unit, target.hex))
    if order.verb is Verb.FORCE_BACK and push_hex(view, unit, target) is not None:
        return targets.shove_pool(turned, unit, target)
    if order.verb is Verb.HAMMER_AND_ANVIL:
        return None
    if order.verb in _MANNERS:
        return blow_pool(turned, Blow(unit.id, target.id, manner=_MANNERS[order.verb]))
    melee = order.melee_only or order.verb is Verb.FORCE_BACK
    blow = targets.blow_for(view, unit, replace(order, melee_only=melee))
    return None if blow is None else blow_pool(turned, blow)


def _posed(view: State, unit: Unit, pose: Pose) -> State:
    return after(view, Stepped(unit.id, pose))


def _movement(
    view: State, unit: Unit, order: Order, way: Path, future: Forecast[Grade]
) -> Iterator[Overlay]:
    """This round's part of the way is solid, and the rest dashed."""
    obeyed = (branch for branch in future.branches if branch.carry.passed)
    likeliest = max(obeyed, key=lambda branch: branch.chance, default=None)
    pose = unit.pose if likeliest is None else likeliest.state.pieces[unit.id].pose
    stop = way.index(pose.hex) if pose.hex in way else len(way) - 1
    if order.verb is Verb.SPRINT:
        yield Wash(list(sprints(view, unit.id)), Tone.MOVE, outlined=True)
    if stop > 0:
        strikes = order.verb in (Verb.CHARGE, *RUNS_THROUGH)
        yield Arrow(way[: stop + 1], Tone.DANGER if strikes else Tone.MOVE)
    if stop < len(way) - 1:
        yield Arrow(way[stop:], Tone.MOVE, dashed=True)
    if order.target is not None and len(way) == 1:
        tone = Tone.GOOD if order.verb is Verb.REFORM else Tone.DANGER
        yield Arrow((unit.hex, view.pieces[order.target].hex), tone)
    if pose != unit.pose:
        yield Ghost(unit.id, pose)


def way_of(view: State, unit: Unit, order: Order) -> Path:
    match order.verb:
        case Verb.MOVE | Verb.WITHDRAW:
            return marching(view, unit).toward(targets.goal_of(order))
        case Verb.SPRINT:
            goal = targets.goal_of(order)
            run = targets.sprint_run(view, unit, goal)
            first = () if run is None else path_of(run)
            there = unit if run is None else replace(unit, pose=run.pose)
            return first + sprinting(view, there).toward(goal)
        case Verb.CHARGE if (run := targets.charge_run(view, unit, order)) is not None:
            return path_of(run)
        case Verb.BLITZ | Verb.TRAMPLE if (through := run_for(view, unit, order)) is not None:
            return through.path
        case Verb.ATTACK:
            blow = blow_at(view, unit, targets.target_of(view, order), order.melee_only)
            return targets.way_to_enemy(view, unit, order) if blow is None else ()
        case Verb.RETREAT:
            return retreating(view, unit).home()
    walks = order.verb in TASKS and not in_place(view, unit.hex, order)
    return way_to_task(view, unit, order) if walks else ()


def _deployment(view: State, plan: Plan) -> Sheet:
    blocks: list[Block] = [Paragraph(Text("asoiaf-deployment-help"))]
    overlays: list[Overlay] = []
    for post in plan.posts:
        if post.unit not in view.pieces:
            return Sheet()
        placed = view.get(Unit, post.unit)
        unit = replace(placed, pose=Pose(post.hex, post.facing))
        if unit != placed:
            overlays += [Arrow((placed.hex, unit.hex), dashed=True), Ghost(unit.id, unit.pose)]
        if post.hides and can_hide(view, unit):
            chance = stealth_pool(view, unit).chance()
            blocks.append(Figure(unit.name, Text("asoiaf-hides", chance=chance)))
            overlays.append(Tag(unit.hex, percent(chance), "eye_off", Tone.GOOD))
        else:
            blocks.append(Figure(unit.name, Text("asoiaf-in-sight")))
    return Sheet(blocks, overlays)
