"""What would follow from the option that a player is pointing at."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from game.engine.decisions import Decision
from game.engine.events import after
from game.engine.ids import PieceId, Side
from game.engine.presentation import (
    Arrow,
    Bar,
    Block,
    Figure,
    Ghost,
    Heading,
    Later,
    Odds,
    Paragraph,
    Sheet,
    Tone,
)
from game.engine.state import State
from game.engine.text import term
from game.rules.edad_oscura.characters.duel import attack
from game.rules.edad_oscura.characters.duel.menus import (
    BoutChoice,
    foes,
    round_blood,
    spending,
    usual_bout,
)
from game.rules.edad_oscura.characters.duel.rounds import (
    BoutDeclared,
    IssueChallenge,
    opponents,
    swings_of,
)
from game.rules.edad_oscura.combat import forecasts
from game.rules.edad_oscura.model.heroes import generation
from game.rules.edad_oscura.model.labels import describe
from game.rules.edad_oscura.model.pieces import Action, Bout, Duel, Hero, Host, Links
from game.rules.edad_oscura.model.terms import Verb, say
from game.rules.edad_oscura.movement.contact import Engaged, PickTarget
from game.rules.edad_oscura.movement.march import March, move_points, moves_first, withdrawal_loss
from game.rules.edad_oscura.orders.menus import Planning
from game.rules.edad_oscura.presentation.cards import bout_summary, footing
from game.rules.edad_oscura.presentation.clashes import clash_blocks
from game.rules.edad_oscura.presentation.odds import dice_at, harm_odds, pool_blocks
from game.rules.edad_oscura.presentation.planning import plan_sheet
from game.rules.edad_oscura.turn.narrated_rolls import as_narrated
from game.rules.edad_oscura.turn.narrator import Command, Interjection, Narration, subject


def preview(view: State, decision: Decision[Any], value: Any) -> Sheet:
    prompt = decision.prompt
    if isinstance(decision, Planning):
        return plan_sheet(view, decision.hero.id, value)
    if isinstance(decision, BoutChoice):
        return Sheet(list(_bout(view, decision, value)))
    if isinstance(decision, Interjection):
        return Sheet(list(_command(view, decision, value)))
    if isinstance(value, March):
        return _march(view, value)
    if isinstance(prompt, PickTarget) and value is not None:
        fighting = forecasts.in_contact(view, target=Engaged(prompt.host, value))
        return Sheet(list(clash_blocks(fighting, prompt.host)))
    if isinstance(prompt, IssueChallenge):
        hero = view.get(Hero, prompt.hero)
        rivals = opponents(view, hero) if value is None else [value]
        return Sheet([Later(partial(_duel, view, hero, foe)) for foe in rivals])
    return Sheet()


def exchange(view: State, attacker: PieceId, target: PieceId) -> Sheet:
    """Two heroes in a duel, or else their hosts alone in a clash."""
    ours, theirs = view.pieces[attacker], view.pieces[target]
    if ours.side is theirs.side or not (ours.in_play and theirs.in_play):
        return Sheet()
    if isinstance(ours, Hero) and isinstance(theirs, Hero):
        idle = not view.record(Duel).duellists
        return Sheet([Later(partial(_duel, view, ours, target))] if idle else [])
    host, enemy = (each.host if isinstance(each, Hero) else each.id for each in (ours, theirs))
    return Sheet(list(clash_blocks(view.with_parts([Links(((host, enemy),))]), host)))


def _march(view: State, order: March) -> Sheet:
    host, end = view.get(Host, order.host), order.path[-1]
    spent = say("n-of", n=order.points, of=move_points(view, host))
    blocks: list[Block] = [
        Figure(say("soldiers-lost"), str(withdrawal_loss(view, host)), say("withdraw-tip"))
        if order.withdraws
        else Figure(say("points"), spent, say("points-tip"))
    ]
    blocks += footing(view, end.hex)
    clash = list(clash_blocks(forecasts.in_contact(view, order=order), host.id))
    if clash and host.side is moves_first(view):
        blocks.append(Paragraph(say("if-they-stand"), Tone.FOCUS))
    blocks += clash
    path = list(dict.fromkeys(pose.hex for pose in (host.pose, *order.path)))
    return Sheet(blocks, [*([Arrow(path)] if len(path) > 1 else []), Ghost(host.id, end)])


def _duel(view: State, hero: Hero, foe: PieceId) -> list[Block]:
    winners = forecasts.duel_winners(view, hero.id, foe)
    outcomes: tuple[tuple[str, Side | None, Tone], ...] = (
        ("duel-won", hero.side, Tone.GOOD),
        ("duel-parted", None, Tone.PLAIN),
        ("duel-lost", hero.side.enemy, Tone.DANGER),
    )
    bars = [Bar(say(label), winners.get(side, Fraction()), tone) for label, side, tone in outcomes]
    return [Heading(say("duel-with", hero=foe)), Odds(bars, exact=False)]


def _bout(view: State, decision: BoutChoice, bout: Bout) -> Iterator[Block]:
    hero = decision.hero
    if (why := decision.objection(bout)) is not None:
        yield Paragraph(why, Tone.DANGER, "alert")
        return
    ready = after(view, BoutDeclared.of(view, hero.id, bout), *spending(view, hero, bout))
    swings = swings_of(hero.id, bout)
    for key in foes(ready, hero):
        # One who has yet to declare is taken to Strike at him.
        theirs = ready.record(Duel).of(key).bout or usual_bout(ready, ready.get(Hero, key), hero.id)
        swings += swings_of(key, theirs) if theirs.foe == hero.id else []
    yield from _declaration(view, hero, bout)
    for swing, times in Counter(swing for swing in swings if swing is not None).items():
        yield Later(partial(_swing, ready, swing, times, swing.foe == hero.id))


def _declaration(view: State, hero: Hero, bout: Bout) -> Iterator[Block]:
    yield Paragraph(bout_summary(view, bout), Tone.FOCUS)
    if blood := round_blood(view, hero, bout):
        spent = say("n-of", n=blood, of=generation(view, hero).per_round)
        yield Figure(say("round-blood"), spent, say("round-blood-tip"))
    if bout.healing.levels:
        yield Paragraph(describe(view, Action(Verb.HEAL, healing=bout.healing)))
    if bout.boosts.dots:
        yield Paragraph(describe(view, Action(Verb.BOOST, boosts=bout.boosts)))


def _swing(view: State, swing: attack.Swing, times: int, ours: bool) -> list[Block]:
    """The odds are those of one such blow, as things stand."""
    label = say("blow-at", hero=swing.foe, times=times)
    return [
        Figure(label, dice_at(attack.swing_pool(view, swing)), say("blow-tip")),
        harm_odds(forecasts.harm_of_swing(view, swing), ours=ours),
    ]


def _command(view: State, decision: Interjection, command: Command) -> Iterator[Block]:
    if command.decree is not None:
        yield Heading(term(command.decree))
        about = subject(command)
        yield Paragraph(say("decree-help", decree=command.decree, subject=about))
    if decision.pool is not None:
        yield from pool_blocks(say("next-roll"), as_narrated(view, decision.pool))
    narration = view.record(Narration)
    if narration.scale is not None:
        yield Figure(say("soldiers-a-die"), str(narration.scale))
    if narration.fate is not None:
        yield Figure(say("next-fate"), term(narration.fate))
