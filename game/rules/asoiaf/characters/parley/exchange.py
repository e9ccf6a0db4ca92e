"""A12.2, A12.6, A12.7. A parley, one exchange at a time."""

from collections.abc import Iterable

from game.engine.battle import Battle
from game.engine.decisions import Menu, Option, button
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State
from game.engine.text import Note, Text, term
from game.rules.asoiaf.characters.duel.challenge import can_be_challenged, challenge
from game.rules.asoiaf.characters.parley.results import warm, win
from game.rules.asoiaf.characters.parley.speech import (
    Negotiator,
    Ploy,
    Speech,
    aims_against,
    composure,
    current_parley,
)
from game.rules.asoiaf.model.dice import Grade, Pool, pool_of
from game.rules.asoiaf.model.pieces import Character
from game.rules.asoiaf.model.records import (
    Amended,
    Parley,
    Speaker,
    Talks,
    army,
    under_truce,
    with_army,
)
from game.rules.asoiaf.model.terms import Ability, Aim, Technique
from game.rules.asoiaf.orders.buttons import LET_IT_RUN, Buttons, drop_down
from game.rules.asoiaf.tables import tables


@frozen
class Lever:
    item: int


Utterance = Speech | Aim | Lever | None


@frozen
class WhatToSay(Note):
    rule = "A12.6"
    who: PieceId


@frozen
class WhichTechnique(Note):
    rule = "A12.7"
    who: PieceId
    other: PieceId


@frozen
class InfluenceTest(Note):
    rule = "A12.6"
    who: PieceId
    other: PieceId
    technique: Technique


@frozen
class PloyTest(Note):
    rule = "A12.7"
    who: PieceId
    other: PieceId
    ploy: Ploy


@frozen
class AssistTest(Note):
    rule = "A12.7"
    ally: PieceId
    who: PieceId


@frozen
class ComposureChanged(Event):
    who: PieceId
    change: int
    left: int

    def apply(self, state: State) -> Iterable[Part]:
        parley = current_parley(state)
        changed = replace(parley.speaker(self.who), composure=self.left)
        yield replace(state.record(Talks), current=parley.having(changed))


@frozen
class AimChanged(Event):
    rule = "A12.5"
    who: PieceId
    aim: Aim


@frozen
class LeverageUsed(Event):
    rule = "A12.7"
    who: PieceId
    item: str


@frozen
class Considered(Event):
    rule = "A12.7"
    who: PieceId


@frozen
class ParleyDrawn(Event):
    rule = "A12.2"
    envoy: PieceId
    target: PieceId

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.record(Talks), current=None)


@frozen
class Exchange(Task):
    async def run(self, battle: Battle) -> None:
        await exchange(battle)
        if battle.state.record(Talks).current is not None:
            battle.do_next(self)


async def exchange(battle: Battle) -> PieceId | None:
    """Returns the winner, if it gives one."""
    parley = current_parley(battle.state)
    speakers = [parley.envoy.id, parley.target.id]
    for who in speakers if parley.envoy_first else reversed(speakers):
        await _assist(battle, who)
        won = await speak(battle, who, await _choose(battle, who))
        if battle.state.record(Talks).current is None:
            return who if won else None
    if parley.exchange >= tables(battle.state).intrigue.max_exchanges:
        battle.emit(ParleyDrawn(*speakers))
    else:
        update(battle, replace(current_parley(battle.state), exchange=parley.exchange + 1))
    return None


async def talk_to_the_end(battle: Battle) -> PieceId | None:
    """For estimates: the winner of the parley in hand."""
    winner = None
    while battle.state.record(Talks).current is not None:
        winner = await exchange(battle)
    return winner


async def speak(battle: Battle, who: PieceId, speech: Speech) -> bool:
    """Returns whether it has won him the parley."""
    negotiator = Negotiator.of(battle.state, who)
    other, through = negotiator.other.who.id, negotiator.parley.exchange + 1
    pool = negotiator.pool(speech)
    if speech.technique is not None:
        outcome = await try_influence(battle, who, speech.technique)
        if outcome.passed:
            _restore(
                battle, other, -negotiator.influence(speech.technique, outcome.degrees), "A12.6"
            )
        if current_parley(battle.state).speaker(other).composure == 0:
            await win(battle, who, speech.technique)
            return True
    elif pool is not None:
        await _try_ploy(battle, negotiator, speech.ploy, pool)
    elif speech.ploy is Ploy.CONSIDER:
        _set(battle, replace(negotiator.speaker, considered_for=through))
        battle.emit(Considered(who))
    else:
        battle.emit(ParleyDrawn(who, other), "A12.7")
        in_reach = any(each.id == other for each in can_be_challenged(battle.state, negotiator.who))
        if (
            speech.ploy is Ploy.FIGHT
            and in_reach
            and not under_truce(battle.state, negotiator.who.side)
        ):
            await challenge(battle, who, other)
    return False


async def try_influence(battle: Battle, who: PieceId, technique: Technique) -> Grade:
    negotiator = Negotiator.of(battle.state, who)
    pool = negotiator.pool(Speech(Ploy.INFLUENCE, technique))
    assert pool is not None
    _set(battle, replace(negotiator.speaker, assistance=0, leverage=0, steered=None))
    return await battle.roll(InfluenceTest(who, negotiator.other.who.id, technique), pool.test())


async def choose_technique(battle: Battle, who: PieceId) -> Technique:
    """For a simple intrigue, in which nothing else can be said."""
    speech = await _choose(battle, who, simple=True)
    assert speech.technique is not None
    return speech.technique


def levers(state: State, side: Side) -> list[Option[Lever]]:
    items = enumerate(army(state, side).leverage)
    return [Option(str(i), Lever(i), Text("asoiaf-lever", item=item)) for i, item in items]


def spend_leverage(battle: Battle, who: Character, lever: Lever) -> None:
    """A12.7. Each piece of leverage is used once."""
    own = army(battle.state, who.side)
    left = own.leverage[: lever.item] + own.leverage[lever.item + 1 :]
    battle.emit(Amended(with_army(battle.state, replace(own, leverage=left))))
    battle.emit(LeverageUsed(who.id, own.leverage[lever.item]))


def update(battle: Battle, parley: Parley) -> None:
    battle.emit(Amended(replace(battle.state.record(Talks), current=parley)))


def _set(battle: Battle, speaker: Speaker) -> None:
    update(battle, current_parley(battle.state).having(speaker))


def _restore(battle: Battle, who: PieceId, points: int, rule: str) -> None:
    now = current_parley(battle.state).speaker(who).composure
    left = max(0, min(now + points, composure(battle.state, battle.state.get(Character, who))))
    battle.emit(ComposureChanged(who, left - now, left), rule)


async def _assist(battle: Battle, who: PieceId) -> None:
    negotiator = Negotiator.of(battle.state, who)
    if (ally := negotiator.ally) is not None:
        difficulty = tables(battle.state).intrigue.assist_difficulty
        pool = pool_of(battle.state, ally, Ability.PERSUASION).against(difficulty, "A12.7")
        if (await battle.roll(AssistTest(ally.id, who), pool.test())).passed:
            _set(battle, replace(negotiator.speaker, assistance=ally.rank(Ability.PERSUASION) // 2))


async def _try_ploy(battle: Battle, negotiator: Negotiator, ploy: Ploy, pool: Pool) -> None:
    """A12.7. An action other than Influence."""
    who, other, through = negotiator.who, negotiator.other.speaker, negotiator.parley.exchange + 1
    boasted = negotiator.speaker.has_boasted or ploy is Ploy.REPUTATION
    speaker = replace(negotiator.speaker, assistance=0, leverage=0, has_boasted=boasted)
    _set(battle, speaker)
    purpose = PloyTest(who.id, other.id, ploy)
    if ploy is Ploy.WITHDRAW:
        guard = await battle.roll(purpose, pool.total())
        _set(battle, replace(speaker, withdrawn_until=through, withdrawn_defence=guard))
        return
    degrees = (await battle.roll(purpose, pool.test())).degrees
    match ploy if degrees else None:
        case Ploy.FAST_TALK if degrees >= 2:
            _set(battle, replace(other, flustered_until=through))
        case Ploy.MANIPULATE:
            rows = tables(battle.state).technique
            victim = negotiator.other.who
            weakest = sorted(Technique, key=lambda each: victim.rank(rows[each].influence))
            choices = [Option(each.value, each, term(each)) for each in weakest]
            steered = await battle.choose(who.side, WhichTechnique(who.id, other.id), choices)
            _set(battle, replace(other, steered=steered))
        case Ploy.MOLLIFY:
            _restore(battle, who.id, who.rank(Ability.PERSUASION) + degrees - 1, "A12.7")
        case Ploy.READ:
            _set(battle, replace(speaker, has_read=True))
        case Ploy.REPUTATION:
            warm(battle, other.id, who.id, 1, "A12.7")


async def _choose(battle: Battle, who: PieceId, simple: bool = False) -> Speech:
    """Changing his objective and bringing up leverage are free, so he may then choose again."""
    may_switch = current_parley(battle.state).exchange > 1
    while True:
        negotiator = Negotiator.of(battle.state, who)
        if negotiator.speaker.unattended:
            return Speech(Ploy.INFLUENCE, negotiator.techniques[0])
        menus = _menus(negotiator, simple, may_switch)
        question = Buttons(negotiator.who.side, WhatToSay(who), menus, Ploy.INFLUENCE.value)
        match await battle.decide(question):
            case Speech() as speech:
                return speech
            case Aim() as aim:
                may_switch = False
                _set(battle, replace(negotiator.speaker, aim=aim))
                battle.emit(AimChanged(who, aim))
                _restore(
                    battle,
                    negotiator.other.who.id,
                    negotiator.other.who.rank(Ability.WILL),
                    "A12.5",
                )
            case Lever() as lever:
                _set(battle, replace(negotiator.speaker, leverage=negotiator.speaker.leverage + 1))
                spend_leverage(battle, negotiator.who, lever)
            case None:
                _set(battle, replace(negotiator.speaker, unattended=True))


def _menus(negotiator: Negotiator, simple: bool, may_switch: bool) -> list[Menu[Utterance]]:
    usual, *others = (
        Option[Utterance](each.value, Speech(Ploy.INFLUENCE, each), term(each), rolls=True)
        for each in negotiator.techniques
    )
    ploys = [Option[Utterance](p.value, Speech(p), term(p), rolls=True) for p in negotiator.ploys]
    aims = [
        aim
        for aim in aims_against(negotiator.state, negotiator.other.who)
        if aim is not negotiator.speaker.aim
    ]
    switches = [Option[Utterance](aim.value, aim, Text("asoiaf-seek", aim=aim)) for aim in aims]
    lists = (
        ("technique", "asoiaf-other-technique", others),
        ("ploy", "asoiaf-other-ploy", [] if simple else ploys),
        ("aim", "asoiaf-change-aim", switches if may_switch else []),
        ("leverage", "asoiaf-use-leverage", levers(negotiator.state, negotiator.who.side)),
    )
    menus = [button(usual._replace(id=Ploy.INFLUENCE.value))]
    menus += [menu for id, label, found in lists for menu in drop_down(id, Text(label), found)]
    if not simple:
        menus.append(button(Option(LET_IT_RUN, None, Text("asoiaf-let-parley-run"), rolls=True)))
    return menus
