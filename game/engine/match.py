"""A battle being played: the one door for every answer, with its history and undo."""

from __future__ import annotations

import secrets
from collections.abc import Container, Iterable
from dataclasses import replace
from enum import StrEnum
from itertools import takewhile
from typing import Any

from game.engine.battle import Battle
from game.engine.codec import digest
from game.engine.decisions import Decision, IllegalAnswer, Listed
from game.engine.dice_sources import KeyedFaces, ScriptedFaces, SpreadFaces
from game.engine.events import Deployed
from game.engine.fork import fork
from game.engine.history import Entry, History, Node
from game.engine.ids import Audience, PieceId, Side
from game.engine.log import Line, fold
from game.engine.pace import SETTLED, Pace
from game.engine.rerun import open_procedure, resume
from game.engine.runner import Runner
from game.engine.scenario_model import Scenario
from game.engine.state import State
from game.engine.table_dice import RealDice, Throw
from game.engine.text import Text
from game.engine.translation import Words


class Habit(StrEnum):
    """A standing answer to every decision of one kind."""

    ALWAYS = "always"
    NEVER = "never"
    # No answer: the question is put even at the Quick pace.
    ASK = "ask"


Habits = dict[tuple[Side | None, Text], Habit]


def new_seed() -> int:
    return secrets.randbelow(10**9)


def opening_state(scenario: Scenario) -> State:
    """The armies as the scenario places them, before any rule has run."""
    blank = State(scenario, scenario.board)
    return blank.with_parts(Deployed().apply(blank))


_BRANCHED = Line(Text("engine-branched"))


class Match:
    """Start one with `Match.start`, or give a recorded history to go on from its head."""

    def __init__(
        self,
        history: History,
        seed: int,
        *,
        dice: Iterable[int] = (),
        table_dice: bool = False,
        real_dice: RealDice | None = None,
        habits: Habits | None = None,
        runner: Runner | None = None,
    ) -> None:
        self.history = history
        self.seed = seed
        self.table_dice = table_dice
        # What the players have chosen in its place, if anything. Each entry records it.
        self.switched_dice = real_dice
        self.habits: Habits = dict(habits or {})
        # The sides that people play at the window. Any other is asked every question.
        self.paces: dict[Side, Pace] = {}
        # Set when changed rules made the open procedure start again.
        self.restarted = False
        self._faces = ScriptedFaces(dice)
        self._undone: list[Node] = []
        # The settled question last asked after all, and the head that was left for it.
        self._reconsidered: tuple[Node, Node] | None = None
        if runner is not None:
            self._adopt(runner)
        elif history.line:
            self._reopen()
        else:
            self._begin(history.state_at(None))
            self._runner.battle.emit(Deployed())
            history.add(Entry(self._runner.advance(), real_dice=real_dice))

    @classmethod
    def start(
        cls,
        scenario: Scenario,
        seed: int | None = None,
        *,
        dice: Iterable[int] = (),
        table_dice: bool = False,
        real_dice: RealDice | None = None,
    ) -> Match:
        """The faces in `dice` are used first, and then the seed's."""
        seed = new_seed() if seed is None else seed
        return cls(History(scenario), seed, dice=dice, table_dice=table_dice, real_dice=real_dice)

    @property
    def scenario(self) -> Scenario:
        return self.history.scenario

    @property
    def state(self) -> State:
        return self._runner.battle.state

    @property
    def pending(self) -> Decision[Any] | None:
        """The decision that the battle waits for; None once it is over."""
        return self._runner.pending

    @property
    def is_mid_order(self) -> bool:
        """Whether the question is a later one of a task that has already had an answer."""
        return bool(self._runner.answers)

    @property
    def digest(self) -> str:
        return digest(self.state)

    @property
    def real_dice(self) -> RealDice:
        return self.switched_dice or RealDice.of(self.table_dice)

    def switch_dice(self, real_dice: RealDice) -> None:
        """It holds from the next roll on. If that one is asked for and need not be, it is made."""
        self.switched_dice = self._runner.battle.real_dice = real_dice
        pending = self.pending
        if isinstance(pending, Throw) and not real_dice.covers(self.state, pending.actor):
            self.answer(pending.default)

    def answer(self, answer: object) -> None:
        """Answer the pending decision. Raises `IllegalAnswer`, having changed nothing."""
        self._play(answer, habitual=False)
        self._undone.clear()
        self.settle()

    def settle(self) -> None:
        """Answer by the sides' habits and paces, up to the next question that must be asked."""
        while (pending := self.pending) is not None:
            if self._opens_a_branch and not self._is_moot(pending):
                return
            if usual := self._usual(pending):
                self._play(usual, habitual=True)
            elif self._is_moot(pending):
                self._play(pending.default, habitual=True)
            elif (sensible := self.quick_answer(pending)) is not None:
                self._play_quickly(pending, sensible)
            else:
                return
            self._undone.clear()

    def quick_answer(self, decision: Decision[Any]) -> str | None:
        """What the Quick pace answers for its side; None if that side is to be asked."""
        side = decision.side
        if side is None or self.paces.get(side) is not Pace.QUICK:
            return None
        if self._habit_for(decision) is Habit.ASK:
            return None
        return self.scenario.rules.routine.answer(self.state.view(side), decision)

    @property
    def second_thoughts(self) -> list[Node]:
        """The settled questions that may yet be asked, since no choice or roll has followed."""
        open_still = takewhile(_is_provisional, reversed(self.history.line))
        return [node for node in open_still if node.entry.second_thought is not None][::-1]

    def think_again(self, node: Node) -> None:
        """Go back to one of the `second_thoughts`, and ask it."""
        if node not in self.second_thoughts:
            raise self._illegal(Text("engine-too-late"))
        self._undone, self._reconsidered = [self.history.head], (node, self.history.head)
        self._go_to(node.parent)

    @property
    def first_thought(self) -> object:
        """While a settled question is being asked after all, its answer, which `redo` restores."""
        if self._reconsidered is None:
            return None
        node, left = self._reconsidered
        still_asked = self.history.head is node.parent and self._undone == [left]
        return node.entry.answer if still_asked else None

    def fork(self, seed: int, side: Side | int | None = None) -> Match:
        """An independent match at the same decision, whose coming dice follow from `seed`.

        With `side`, it holds only what that side knows, and guesses at the rest.
        """
        viewer = None if side is None else Side(side)
        runner, history = fork(self._runner, self.history, seed, viewer, self.table_dice)
        return Match(
            history,
            seed,
            table_dice=self.table_dice,
            real_dice=self.switched_dice,
            habits=self.habits,
            runner=runner,
        )

    def rehearsal(self, side: Side | None, seed: int, number: int) -> Match:
        """A fork for programs to play on, with no habits and one of the seed's sets of dice."""
        runner, history = fork(self._runner, self.history, seed + number, side, self.table_dice)
        copy = Match(history, seed, real_dice=RealDice.OFF, runner=runner)
        copy._faces.then = SpreadFaces(seed, number)
        return copy

    def set_habit(self, habit: Habit) -> None:
        """Answer the pending decision, and every later one of its kind, in this way."""
        pending = self.pending
        if pending is None or pending.habit is None:
            raise IllegalAnswer(Text("engine-no-habit"))
        self.habits[pending.side, pending.habit] = habit
        if habit is not Habit.ASK:
            self.answer(self._usual(pending) or pending.default)

    @property
    def can_undo(self) -> bool:
        """Undo is free as far back as the last roll or reveal."""
        return not any(node.entry.sealed for node in self._last_answer(self._programs))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if not self.can_undo:
            raise self._illegal(Text("engine-cannot-undo"))
        self._undone.append(self.history.head)
        self._go_to(self._last_answer(self._programs)[-1].parent)

    def redo(self) -> None:
        if not self._undone:
            raise self._illegal(Text("engine-cannot-redo"))
        self._go_to(self._undone.pop())

    @property
    def can_take_back(self) -> bool:
        return self._last_answer()[-1].parent is not None

    def take_back(self) -> None:
        """Undo past a roll or a reveal, as both players have agreed. The log says so."""
        if not self.can_take_back:
            raise self._illegal(Text("engine-cannot-undo"))
        self._undone.clear()
        # Going back past the start of a branch must not bring back the old dice.
        seed = self._branch_seed()
        self.history.move_to(self._last_answer()[-1].parent)
        self.history.add(Entry((Line(Text("engine-taken-back")),), seed=seed))
        self._reopen()

    def remark(self, text: Text) -> None:
        """Log something that the players did outside the rules. Undo stops there."""
        self._undone.clear()
        self.history.add(Entry((Line(text),)))

    @property
    def _programs(self) -> list[Side]:
        """The sides that play against a person. Their answers, if undone, would only come again."""
        return [side for side in Side if side not in self.paces] if self.paces else []

    def _last_answer(self, but_for: Container[Side | None] = ()) -> list[Node]:
        """From the head back to the last entry that a player chose."""
        nodes = []
        for node in reversed(self.history.line):
            nodes.append(node)
            entry = node.entry
            if entry.answer is not None and not entry.habitual and entry.side not in but_for:
                break
        return nodes

    @property
    def _opens_a_branch(self) -> bool:
        """Its first question is the one that the player came back to answer for himself."""
        return self.history.head.entry.lines[:1] == (_BRANCHED,)

    def _habit_for(self, decision: Decision[Any]) -> Habit | None:
        return None if decision.habit is None else self.habits.get((decision.side, decision.habit))

    def _usual(self, decision: Decision[Any]) -> str | None:
        habit = self._habit_for(decision)
        if habit in (None, Habit.ASK) or not isinstance(decision, Listed):
            return None
        fits = [a for a, option in decision.options() if option.passes == (habit is Habit.NEVER)]
        return decision.default if decision.default in fits or not fits else fits[0]

    def _is_moot(self, decision: Decision[Any]) -> bool:
        if decision.side is None or decision.side not in self.paces:
            return False
        return self.scenario.rules.routine.is_moot(self.state.view(decision.side), decision)

    def _play_quickly(self, decision: Decision[Any], answer: str) -> None:
        """The note of the answer is quiet if the very next line tells of its being carried out."""
        side, prompt = decision.side, decision.prompt
        assert side is not None and isinstance(decision, Listed)
        option, view = decision.option(answer), self.state.view(side)
        named = (name for name in prompt.text().mentions() if isinstance(name, PieceId))
        who = next((piece for piece in named if view.pieces[piece].side is side), side)
        text = settled = Text(SETTLED, who=who, answer=option.label)
        if isinstance(option.target, PieceId):
            # A piece's name alone would not say what it was picked for.
            text = Text(f"{SETTLED}-pick", asked=prompt.text(), answer=option.target)
        _, audience = self._runner.battle.concerned(text)
        again = self.scenario.rules.routine.second_thought(view, decision)
        entry = self._run(answer, habitual=True)
        quiet = not option.passes and _opens_with(entry, settled)
        note = Line(text, quiet=quiet, rule=prompt.rule, side=side, audience=audience)
        self.history.add(replace(entry, lines=(note, *entry.lines), second_thought=again))

    def _play(self, answer: object, habitual: bool) -> None:
        self.history.add(self._run(answer, habitual))

    def _run(self, answer: object, habitual: bool) -> Entry:
        decision = self.pending
        if decision is None:
            raise self._illegal(Text("engine-battle-is-over"))
        try:
            value = decision.resolve(answer)
        except IllegalAnswer as error:
            raise self._illegal(error.reason) from None
        stored = decision.store(answer)
        try:
            lines = self._runner.advance(value)
        except Exception:
            # A rule that fails halfway must not take the battle with it.
            self._reopen()
            raise
        return Entry(lines, stored, decision.side, habitual, real_dice=self.switched_dice)

    def _illegal(self, reason: Text) -> IllegalAnswer:
        return IllegalAnswer(reason, Words()(reason, self.state))

    def _go_to(self, node: Node | None) -> None:
        self.history.move_to(node)
        self._reopen()

    def _begin(self, state: State) -> None:
        self._runner = Runner(Battle(state, self._reseeded(), self.real_dice))

    def _adopt(self, runner: Runner) -> None:
        """Go on with one that is paused at the head."""
        self._runner = runner
        runner.battle.faces, runner.battle.real_dice = self._reseeded(), self.real_dice

    def _branch_seed(self) -> int | None:
        seeds = (node.entry.seed for node in reversed(self.history.line))
        return next((seed for seed in seeds if seed is not None), None)

    def _reseeded(self) -> ScriptedFaces:
        seed = self._branch_seed()
        self._faces.then = KeyedFaces(self.seed if seed is None else seed)
        return self._faces

    def _reopen(self) -> None:
        state = self.history.state_at(self.history.head)
        if state.over:
            self._begin(state)
        elif (runner := resume(self.history, self.table_dice)) is not None:
            self._adopt(runner)
        else:
            self._restart_procedure()

    def _restart_procedure(self) -> None:
        node, index = open_procedure(self.history)
        kept = node.entry.lines[:index]
        self._begin(fold(self.history.state_at(node.parent), kept))
        self.history.move_to(node.parent)
        notice = Line(Text("engine-rules-changed"), reveals=True)
        lines = (*kept, notice, *self._runner.advance())
        self.history.add(replace(node.entry, lines=lines, real_dice=self.switched_dice))
        self.restarted = True
        self._undone.clear()


def _opens_with(entry: Entry, subject: Text) -> bool:
    """Whether the first line that everyone reads is about a piece that a text names."""
    pieces = {name for name in subject.mentions() if isinstance(name, PieceId)}
    told = (line for line in entry.lines if not line.quiet and line.audience is Audience.ALL)
    first = next(told, None)
    named = () if first is None else first.text.mentions()
    return any(isinstance(name, PieceId) and name in pieces for name in named)


def _is_provisional(node: Node) -> bool:
    return node.entry.habitual and not node.entry.sealed


def branch(history: History, node: Node, seed: int | None = None) -> History:
    """A copy of the line of play up to an entry, whose dice from there on are new."""
    line: list[Node] = []
    while node.parent is not None:
        line.append(node)
        node = node.parent
    copy = History(history.scenario)
    for earlier in (node, *reversed(line)):
        copy.add(earlier.entry)
    copy.add(Entry((_BRANCHED,), seed=new_seed() if seed is None else seed))
    return copy
