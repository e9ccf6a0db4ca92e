"""What a rule holds while it runs: the state, and the doors to events, dice and decisions."""

from __future__ import annotations

from collections.abc import Generator, Hashable, Iterable, Sequence
from types import coroutine
from typing import Any, TypeVar

from game.board import Hex
from game.engine.decisions import Choice, Decision, Option
from game.engine.dice import Affects, Modifier, Roll, Tally
from game.engine.dice_sources import FaceSource
from game.engine.events import Event, Mark, Released, Scheduled
from game.engine.frozen import name_of, per_class
from game.engine.ids import Audience, PieceId, Side
from game.engine.log import Line, Luck, Thrown
from game.engine.parts import Task
from game.engine.state import State
from game.engine.table_dice import RealDice, Throw
from game.engine.text import Note, Text

T = TypeVar("T")
H = TypeVar("H", bound=Hashable)

# Before Python 3.12, an enum is slow to give a member.
_EVERYONE = Audience.ALL
_ATTACKS = Mark.SHOT, Mark.COMBAT


class Battle:
    """Pass ids between rules, and read a piece from `state` again after every `await`."""

    def __init__(self, state: State, faces: FaceSource, real_dice: RealDice = RealDice.OFF) -> None:
        self.state = state
        self.faces = faces
        self.real_dice = real_dice
        self.lines: list[Line] = []
        # The faces that the open task has drawn.
        self.drawn: list[int] = []

    def emit(
        self,
        event: Event,
        rule: str = "",
        *,
        modifiers: Iterable[Modifier] = (),
        audience: Audience | None = None,
    ) -> None:
        """Record an event and change the state by it.

        `rule` overrides the event's own rule number. Unless `audience` is given, an event
        that names a hidden piece is known only to that piece's side.
        """
        before = self.state
        if parts := tuple(event.apply(before)):
            self.state = before.with_parts(parts)
        quiet, mark = event.quiet, event.mark
        if quiet and mark is None:
            text, side, known_to = _bare(type(event)), None, _EVERYONE
        else:
            text = event.text()
            side, known_to = self.concerned(text)
        rule, audience = rule or event.rule, audience or known_to
        reveals = event.reveals or not before.secrets <= self.state.secrets
        # Made directly, since a battle has ten lines to an action and `Line(...)` is twice as slow.
        line = text, parts, quiet, rule, side, audience, mark, tuple(modifiers), None, reveals
        self.lines.append(tuple.__new__(Line, line))
        if mark in _ATTACKS:
            self._rouse(text)

    def _rouse(self, attack: Text) -> None:
        """A piece that waits for its cue is released by a fight, with all that share its hex."""
        pieces = self.state.pieces
        for name in attack.mentions():
            if type(name) is PieceId and self.state.pieces[name].waits:
                stacks = (self.state.occupants.get(at, ()) for at in pieces[name].pose.hexes)
                beside = (key for stack in stacks for key in stack if pieces[key].waits)
                roused = tuple(dict.fromkeys((name, *beside)))
                self.emit(Released(roused, len(roused)))

    async def roll(self, purpose: Note, roll: Roll[H], *, audience: Audience | None = None) -> H:
        """Throw the dice and log them. The first piece or side that `purpose` names is rolling.

        The purpose's message also gets `$total`, `$difficulty` and `$outcome`.
        """
        about = purpose.text()
        side, known_to = self.concerned(about)
        audience = audience or known_to
        actor = next((name for name in about.mentions() if not isinstance(name, Hex)), None)
        key = about.key if actor is None else f"{about.key}:{int(actor)}"
        die, count = roll.pool.die, roll.pool.count
        faces: tuple[int, ...] = ()
        tally, modifiers = None, roll.modifiers
        if count and audience is Audience.ALL and self.real_dice.covers(self.state, actor):
            throw = Throw(side, actor, purpose, roll, self.state.scenario.rules.id)
            typed = await self.decide(throw)
            faces, tally = throw.faces(typed), throw.tally(typed)
        if tally is not None:
            counted = Text("engine-counted", **tally._asdict())
            modifiers += (Modifier(counted, 0, affects=Affects.NOTHING),)
        elif not faces:
            draw = f"{self.state.turn}|{key}|{self.state.draws.get(key, 0)}"
            faces = self.faces.throw(die, count, draw)
            self.drawn += faces
        self.state = self.state.after_draw(key)
        outcome = roll.outcome(faces) if tally is None else roll.reading(tally)
        thrown = _thrown(key, roll, faces, tally, outcome)
        self.lines.append(
            Line(
                purpose.text(total=thrown.total, difficulty=roll.difficulty, outcome=outcome),
                rule=purpose.rule,
                side=side,
                audience=audience,
                modifiers=modifiers,
                thrown=thrown,
                reveals=True,
            )
        )
        return outcome

    async def decide(self, decision: Decision[T]) -> T:
        """Ask, unless there is only one answer. Build the decision from the chooser's view."""
        if decision.forced:
            return decision.resolve(decision.default)
        answer: T = await _pause(decision)
        return answer

    async def choose(
        self,
        side: Side | None,
        prompt: Note,
        options: Sequence[Option[T]],
        default: str | None = None,
        *,
        habit: Text | None = None,
    ) -> T:
        """Pick from a short list. Without `default`, the first option is the default."""
        return await self.decide(Choice(side, prompt, options, default, habit=habit))

    async def confirm(
        self,
        side: Side | None,
        prompt: Note,
        default: bool = True,
        *,
        habit: Text | None = None,
        rolls: bool = False,
        labels: tuple[Text, Text] = (Text("engine-yes"), Text("engine-no")),
    ) -> bool:
        options = (
            Option("yes", True, labels[0], rolls=rolls),
            Option("no", False, labels[1], passes=True),
        )
        return await self.choose(side, prompt, options, "yes" if default else "no", habit=habit)

    def do_next(self, *tasks: Task) -> None:
        """Put tasks at the head of the agenda, to run in this order."""
        self.emit(Scheduled(tasks + self.state.agenda))

    def concerned(self, text: Text) -> tuple[Side | None, Audience]:
        """The first side that a sentence is about, and who may read it."""
        first: Side | None = None
        hiding: set[Side] = set()
        for name in text.mentions():
            if type(name) is PieceId:
                piece = self.state.pieces[name]
                first = piece.side if first is None else first
                if piece.hidden:
                    hiding.add(piece.side)
            elif type(name) is Side and first is None:
                first = name
        if not hiding:
            return first, _EVERYONE
        return first, Audience.only(hiding.pop()) if len(hiding) == 1 else Audience.NOBODY


@per_class
def _bare(kind: type) -> Text:
    """Bookkeeping has no sentence, so its line keeps only its name."""
    return Text(name_of(kind))


@coroutine
def _pause(decision: Decision[Any]) -> Generator[Decision[Any], Any, Any]:
    return (yield decision)


def _thrown(
    key: str, roll: Roll[H], faces: tuple[int, ...], tally: Tally | None, outcome: H
) -> Thrown:
    """Dice that the players counted for themselves have a tally, and no faces."""
    total = roll.total(faces) if tally is None else tally.successes
    luck = None if roll.worth is None else Luck(roll.worth(outcome), *roll.expected_worth())
    counted, chance = roll.pool.read(faces), roll.ways()[outcome] / roll.throws
    return Thrown(key, roll.pool.die, faces, counted, total, chance, roll.difficulty, luck)
