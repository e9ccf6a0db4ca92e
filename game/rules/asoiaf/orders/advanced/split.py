"""A14.10. Split attack: one unit's dice, divided among several targets."""

from __future__ import annotations

from collections.abc import Sequence

from game.engine.battle import Battle
from game.engine.decisions import Composed, Menu, Option
from game.engine.events import Event
from game.engine.frozen import frozen
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.combat.assault import attack
from game.rules.asoiaf.combat.attacks import Blow, can_shoot, can_strike
from game.rules.asoiaf.model.events import OrderSet
from game.rules.asoiaf.model.pieces import Order, Unit, enemies_of
from game.rules.asoiaf.model.ratings import unit_pool
from game.rules.asoiaf.model.terms import Ability, Manner, Verb
from game.rules.asoiaf.movement.hiding import reveal
from game.rules.asoiaf.orders.targets import target_of


@frozen
class Shares:
    """Each target with its dice, in the order that they are attacked."""

    dice: tuple[tuple[PieceId, int], ...]

    def with_one_more(self, target: PieceId) -> Shares:
        """The die comes from whichever other target has most."""
        dice = dict(self.dice)
        richest = max((each for each in dice if each != target), key=dice.__getitem__)
        dice[richest] -= 1
        dice[target] = dice.get(target, 0) + 1
        return Shares(tuple(share for share in dice.items() if share[1]))


@frozen
class HowToSplit(Note):
    rule = "A14.10"
    unit: PieceId
    dice: int


@frozen
class AttackSplit(Event):
    rule = "A14.10"
    unit: PieceId
    targets: tuple[PieceId, ...]


def split_targets(view: State, unit: Unit, shot: bool) -> list[Unit]:
    """Nearest first; none, unless it has two targets and a die for each."""
    able = can_shoot if shot else can_strike
    targets = [enemy for enemy in enemies_of(view, unit) if able(view, unit, enemy)]
    return targets if len(targets) > 1 and _dice(view, unit, shot) > 1 else []


def _dice(view: State, unit: Unit, shot: bool) -> int:
    return unit_pool(view, unit, Ability.MARKSMANSHIP if shot else Ability.FIGHTING).test_dice


class SplitDice(Composed[Shares]):
    """It shoots if it can, as under Attack. The default shares evenly with the next nearest."""

    confirm = Text("asoiaf-split-confirm")
    rolls = True

    def __init__(self, view: State, unit: Unit, first: Unit) -> None:
        self.unit, self.first = unit, first.id
        self.shot = first in split_targets(view, unit, shot=True)
        self.targets = [each.id for each in split_targets(view, unit, self.shot)]
        self.dice = _dice(view, unit, self.shot)
        super().__init__(unit.side, HowToSplit(unit.id, self.dice))

    @property
    def default(self) -> Shares:
        second, half = next(each for each in self.targets if each != self.first), self.dice // 2
        return Shares(((self.first, self.dice - half), (second, half)))

    @property
    def forced(self) -> bool:
        return self.dice == len(self.targets) == 2

    def as_advice(self, draft: Shares) -> Text:
        return Text("asoiaf-advised-split", unit=self.unit.id, targets=tuple(dict(draft.dice)))

    def menus(self, draft: Shares, piece: PieceId | None = None) -> Sequence[Menu[Shares]]:
        def options() -> list[Option[Shares]]:
            drafts = ((target, draft.with_one_more(target)) for target in self.targets)
            return [Option(str(key), each, None, key) for key, each in drafts if len(each.dice) > 1]

        if piece is not None:
            return ()
        label, rule = Text("asoiaf-split-add"), Text("asoiaf-no-split")
        return [Menu("die", label, options, direct=True, why_not=lambda _: rule)]

    def objection(self, draft: Shares) -> Text | None:
        dice = dict(draft.dice)
        several = 1 < len(dice) == len(draft.dice) and set(dice) <= set(self.targets)
        whole = several and min(dice.values()) > 0 and sum(dice.values()) == self.dice
        return None if whole else Text("asoiaf-no-split")

    def blows(self, shares: Shares) -> list[Blow]:
        return [
            Blow(self.unit.id, target, self.shot, manner=Manner.SPLIT, share=dice)
            for target, dice in shares.dice
        ]


async def split_attack(battle: Battle, unit: Unit, order: Order) -> None:
    reveal(battle, unit.id)
    view = battle.state.view(unit.side)
    question = SplitDice(view, view.get(Unit, unit.id), target_of(view, order))
    blows = question.blows(await battle.decide(question))
    battle.emit(OrderSet(unit.id, Order(Verb.ATTACK, blows[0].target)))
    battle.emit(AttackSplit(unit.id, tuple(blow.target for blow in blows)))
    for blow in blows:
        state, able = battle.state, can_shoot if blow.shot else can_strike
        unit, target = state.get(Unit, unit.id), state.get(Unit, blow.target)
        if unit.fighting and target.in_play and able(state, unit, target):
            await attack(battle, blow)
