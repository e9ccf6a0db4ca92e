"""Previews of what characters do, on the field, in a duel and in a parley."""

from collections.abc import Awaitable, Callable, Iterator
from fractions import Fraction

from game.board import Pose
from game.engine.battle import Battle
from game.engine.events import after
from game.engine.forecast import estimate, forecast
from game.engine.frozen import replace
from game.engine.ids import PieceId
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
from game.engine.text import Note, Text, tenths, term
from game.rules.asoiaf.characters.actions import (
    Act,
    Deed,
    charge_pool,
    claim_pool,
    perform,
    rally_command,
)
from game.rules.asoiaf.characters.duel.challenge import (
    HowToAnswer,
    begin,
    champions_for,
    fight_to_the_end,
    may_refuse,
)
from game.rules.asoiaf.characters.duel.fighting import WhichMove
from game.rules.asoiaf.characters.duel.moves import ATTACKS, Duellist, Move
from game.rules.asoiaf.characters.parley.exchange import Lever, WhatToSay, talk_to_the_end
from game.rules.asoiaf.characters.parley.opening import (
    Declared,
    HowToDemand,
    Intent,
    ParleyOpened,
    WhatToSeek,
    demand_pool,
    is_simple,
    settle_precedence,
    speakers,
)
from game.rules.asoiaf.characters.parley.speech import Negotiator, Ploy, Speech, usual_aim
from game.rules.asoiaf.characters.wounds import HowToSoak
from game.rules.asoiaf.model.dice import Pool
from game.rules.asoiaf.model.pieces import Character, Unit, unit_at
from game.rules.asoiaf.model.terms import Aim
from game.rules.asoiaf.movement.paths import character_reach
from game.rules.asoiaf.orders.command import order_pool
from game.rules.asoiaf.presentation.odds import chance_of, harm, harm_bars, pool_blocks

SAMPLES = 100


def preview(view: State, prompt: Note, value: object) -> Sheet:
    blocks: list[Block] = []
    match prompt, value:
        case _, Deed() as deed if deed.who in view.pieces:
            return _deed(view, deed)
        case HowToAnswer(target, challenger), _:
            champion = value if isinstance(value, PieceId) else target
            blocks = [_new_duel(view, champion, challenger)]
        case WhichMove(who), Move() as move:
            blocks = list(_duel_move(Duellist.of(view, who), move))
        case WhichMove(who, time, attacked), None:
            duellist = Duellist.of(view, who)
            blocks = list(_duel_move(duellist, duellist.usual_move(time, attacked)))
        case WhatToSay(who), None:
            negotiator = Negotiator.of(view, who)
            blocks = list(_speech(negotiator, Speech(Ploy.INFLUENCE, negotiator.techniques[0])))
        case WhatToSeek(), None:
            blocks = [Paragraph(Text("asoiaf-seeking-help"))]
        case WhatToSeek(who), Intent() as intent:
            blocks = list(_intent(view, who, intent))
        case WhatToSay(who), Speech() as speech:
            blocks = list(_speech(Negotiator.of(view, who), speech))
        case HowToSoak(), _:
            blocks = [Paragraph(Text("asoiaf-soak-help"))]
        case HowToDemand(who, unit, spent), _:
            envoy, more = view.get(Character, who), isinstance(value, Lever)
            pool = demand_pool(view, envoy, view.get(Unit, unit), spent + more)
            blocks = chance_of(Text("asoiaf-odds-surrenders"), pool)
        case WhatToSay(), Aim() as aim:
            blocks = [
                Paragraph(Text(key, aim=aim)) for key in ("asoiaf-aim-help", "asoiaf-aim-cost")
            ]
    return Sheet(blocks)


def _deed(view: State, deed: Deed) -> Sheet:
    who = view.get(Character, deed.who)
    if deed.to is not None:
        way = (who.hex, *character_reach(view, who).get(deed.to, ()))
        host = unit_at(view, deed.to)
        where = Text("asoiaf-ends-move", host=host and host.id, hero=not who.leads)
        arrows = [Arrow(way)] if len(way) > 1 else []
        return Sheet([Paragraph(where)], [*arrows, Ghost(who.id, Pose(deed.to))])
    return Sheet([Paragraph(Text("asoiaf-act-help", act=deed.act)), *_deed_odds(view, who, deed)])


def _deed_odds(view: State, who: Character, deed: Deed) -> list[Block]:
    success = Text("asoiaf-odds-succeeds")
    match deed.act, None if deed.target is None else view.pieces.get(deed.target):
        case Act.RALLY, Unit() as unit:
            return chance_of(success, order_pool(view, rally_command(view, who.id, unit.id)))
        case Act.CHARGE, Unit() as unit:
            future = forecast(view, None).then(lambda battle, _: perform(battle, deed))
            bars = list(harm_bars(future.odds(lambda state, _: harm(unit, state))))
            slain = future.mean(lambda state, _: not state.pieces[who.id].in_play)
            bars.append(Bar(Text("asoiaf-odds-slain"), slain, Tone.DANGER))
            return [Odds(bars), *pool_blocks(Text("asoiaf-dice"), charge_pool(view, who, unit))]
        case Act.CHALLENGE, Character() as rival:
            return [*_ways_out(view, rival), _new_duel(view, who.id, rival.id)]
        case Act.PARLEY, Unit() as unit:
            return chance_of(Text("asoiaf-odds-surrenders"), demand_pool(view, who, unit))
        case Act.PARLEY, Character() as listener:
            opened = after(view, ParleyOpened(who.id, listener.id))
            return list(_intent(opened, who.id, Intent(usual_aim(listener))))
        case Act.ASSUME_COMMAND, _:
            return chance_of(success, claim_pool(view, who))
    return []


def _ways_out(view: State, rival: Character) -> Iterator[Block]:
    """How he can avoid the duel, which comes before its odds."""
    champions = champions_for(view, rival)
    if may_refuse(rival):
        yield Paragraph(Text("asoiaf-may-refuse", who=rival.id), Tone.FOCUS)
    for champion in champions:
        yield Paragraph(Text("asoiaf-may-send", who=rival.id, champion=champion), Tone.FOCUS)
    if may_refuse(rival) or champions:
        yield Heading(Text("asoiaf-if-accepted", who=rival.id))


def _new_duel(view: State, who: PieceId, rival: PieceId) -> Later:
    async def fight(battle: Battle) -> PieceId | None:
        await begin(battle, who, rival, sudden=False)
        await fight_to_the_end(battle)
        standing = [each for each in (who, rival) if battle.state.pieces[each].in_play]
        return standing[0] if len(standing) == 1 else None

    return _contest(view, who, rival, fight)


def _intent(view: State, who: PieceId, intent: Intent) -> Iterator[Block]:
    yield Paragraph(Text("asoiaf-aim-help", aim=intent.aim))
    if intent.deceitful:
        yield Paragraph(Text("asoiaf-deceit-help"))
    yield from _parley_odds(view, who, intent)


def _parley_odds(view: State, who: PieceId, intent: Intent) -> list[Block]:
    view = after(view, Declared(who, intent.aim, intent.deceitful))
    negotiator = Negotiator.of(view, who)
    if is_simple(view, *speakers(view)):
        pool = negotiator.pool(Speech(Ploy.INFLUENCE, negotiator.techniques[0]))
        return [] if pool is None else chance_of(Text("asoiaf-odds-wins", who=who), pool)

    async def talk(battle: Battle) -> PieceId | None:
        await settle_precedence(battle)
        return await talk_to_the_end(battle)

    return [_contest(view, who, negotiator.other.who.id, talk)]


def _contest(
    view: State, who: PieceId, rival: PieceId, rule: Callable[[Battle], Awaitable[PieceId | None]]
) -> Later:
    """An estimate of who would win if both left every choice to its default."""

    def blocks() -> list[Block]:
        # A copy, since this runs in the background and a state remembers its queries.
        odds = estimate(replace(view), rule, SAMPLES).odds(lambda _, winner: winner)
        outcomes = ((who, Tone.GOOD), (None, Tone.PLAIN), (rival, Tone.DANGER))
        bars = [
            Bar(Text("asoiaf-odds-wins", who=winner), odds.get(winner, Fraction(0)), tone)
            for winner, tone in outcomes
        ]
        return [Odds(bars, exact=False)]

    return Later(blocks)


def _duel_move(duellist: Duellist, move: Move) -> Iterator[Block]:
    yield Heading(term(move))
    yield Paragraph(Text("asoiaf-move-help", move=move))
    if move in ATTACKS:
        pool = duellist.attack_pool(move)
        yield _points_odds(
            pool, "asoiaf-odds-damage", lambda degrees: duellist.damage(move, degrees)
        )
        yield from pool_blocks(Text("asoiaf-dice"), pool)


def _speech(negotiator: Negotiator, speech: Speech) -> Iterator[Block]:
    pool, technique = negotiator.pool(speech), speech.technique
    yield Heading(term(technique or speech.ploy))
    if technique is not None and pool is not None:
        yield _points_odds(
            pool, "asoiaf-odds-influence", lambda n: negotiator.influence(technique, n)
        )
        yield Paragraph(Text("asoiaf-technique-help", technique=technique))
        yield from pool_blocks(Text("asoiaf-dice"), pool)
        return
    yield Paragraph(Text("asoiaf-ploy-help", ploy=speech.ploy))
    if pool is not None and speech.ploy is Ploy.WITHDRAW:
        yield Figure(Text("asoiaf-mean-total"), tenths(pool.total().mean(int)))
    elif pool is not None:
        needed = 2 if speech.ploy is Ploy.FAST_TALK else 1
        chance = pool.test().chance(lambda outcome: outcome.degrees >= needed)
        yield Odds([Bar(Text("asoiaf-odds-succeeds"), chance, Tone.GOOD)])
        yield from pool_blocks(Text("asoiaf-dice"), pool)


def _points_odds(pool: Pool, label: str, points: Callable[[int], int]) -> Odds:
    odds = pool.test().map(lambda outcome: points(outcome.degrees) if outcome.passed else 0).odds()
    return Odds(
        [
            Bar(Text(label, points=dealt), chance, Tone.GOOD if dealt else Tone.PLAIN)
            for dealt, chance in sorted(odds.items())
        ]
    )
