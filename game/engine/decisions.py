"""The two shapes of question that a rule may ask: listed and composed.

The interface, the computer and the tests know only these. An option says how the mouse reaches
it: select the menu's piece, press the menu's button, click the target, drag to the facing.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import field, replace
from itertools import islice
from random import Random
from typing import Any, Generic, NamedTuple, TypeGuard, TypeVar

from pydantic import JsonValue, ValidationError

from game.board import Hex
from game.engine.frozen import adapter, read_only
from game.engine.ids import PieceId, Side
from game.engine.text import Note, Text, name_only

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class IllegalAnswer(ValueError):
    """An answer that the rules refuse. Nothing has changed, and `reason` says why."""

    def __init__(self, reason: Text, message: str = "") -> None:
        super().__init__(message or repr(reason))
        self.reason = reason


class Option(NamedTuple, Generic[T_co]):
    """One legal choice. `id` is stable, has no slash, and may be empty if its menu has no other."""

    id: str
    value: T_co
    # Words for a button, and for a list where several options share a target and facing.
    label: Text | None = None
    target: Hex | PieceId | None = None
    facing: int | None = None
    # It does nothing: No, Pass, Finish.
    passes: bool = False
    # Dice follow, so it cannot be undone.
    rolls: bool = False
    # In a composed decision, it also confirms the draft.
    confirms: bool = False
    # The options that go on from here, which makes this one a possible waypoint.
    onward: Callable[[], Sequence[Option[T_co]]] | None = None


@read_only
class Menu(Generic[T]):
    """The options that share a verb and a piece, worked out when first needed.

    Of several options with one target, a plain click takes the first, so list the best first.
    """

    id: str
    label: Text
    offer: Callable[[], Sequence[Option[T]]]
    piece: PieceId | None = None
    # Its targets are live as soon as the piece is selected, with no button to press.
    direct: bool = False
    # Why it is not allowed now. A refused menu is shown, and has no options.
    refusal: Text | None = None
    # A few words beside the button, such as a cost or a chance.
    note: Text | None = None
    # Why a hex is not among the targets; None leaves the answer to another menu.
    why_not: Callable[[Hex], Text | None] | None = None
    # What it does, in a sentence.
    tip: Text | None = None
    # Seldom wanted, so that its button may wait behind More.
    minor: bool = False
    # What a click means on an empty hex that no live menu has as a target.
    far: Callable[[Hex], Sequence[Option[T]]] | None = None
    _offered: list[Sequence[Option[T]]] = field(default_factory=list, init=False)

    @property
    def options(self) -> Sequence[Option[T]]:
        if not self._offered:
            self._offered.append(() if self.refusal is not None else self.offer())
        return self._offered[0]

    def answer(self, option: Option[T]) -> str:
        """The option's name within the whole decision, such as `12/move/3,4,0`."""
        piece = "" if self.piece is None else str(self.piece)
        return "/".join(filter(None, (piece, self.id, option.id)))

    def beyond(self, waypoint: Option[T]) -> Menu[T]:
        return replace(
            self, id=f"{self.id}/{waypoint.id}", offer=waypoint.onward or tuple, far=None
        )


def button(
    option: Option[T],
    piece: PieceId | None = None,
    refusal: Text | None = None,
    tip: Text | None = None,
) -> Menu[T]:
    """A menu of one labelled option."""
    assert option.label is not None, "a button needs a label"
    return Menu(
        option.id, option.label, lambda: [option._replace(id="")], piece, refusal=refusal, tip=tip
    )


def pick(piece: PieceId) -> Option[PieceId]:
    """A piece as an option: its name on a button, and its counter on the map."""
    return Option(str(piece), piece, name_only(piece), piece)


class Decision(ABC, Generic[T]):
    """A question for a side, or with `side` None for whoever runs the table."""

    # The chooser must be alone at the screen.
    private: bool = False
    # The piece to select when the question appears.
    focus: PieceId | None = None
    # Names the kind of question, if a player may answer all of its kind with Always or Never.
    habit: Text | None = None
    may_be_always: bool = True

    def __init__(self, side: Side | None, prompt: Note) -> None:
        self.side = side
        self.prompt = prompt

    @property
    @abstractmethod
    def default(self) -> object:
        """The answer that forecasts assume and that Enter gives."""

    @abstractmethod
    def sample(self, random: Random) -> object:
        """A legal answer, which passes only if nothing else is legal."""

    @abstractmethod
    def resolve(self, answer: object) -> T:
        """What an answer means to the rule. Raises `IllegalAnswer`."""

    @abstractmethod
    def store(self, answer: object) -> JsonValue:
        """A legal answer as the history keeps it."""

    @property
    def forced(self) -> bool:
        """Whether the default is the only answer, so that nobody need be asked."""
        return False

    def actors(self) -> Sequence[PieceId]:
        """The pieces that have menus to choose from."""
        return ()


class Listed(Decision[T]):
    """Choose one option. The answer is a string, from `Menu.answer`."""

    def __init__(self, side: Side | None, prompt: Note) -> None:
        super().__init__(side, prompt)
        self._menus: dict[PieceId | None, Sequence[Menu[T]]] = {}

    @property
    @abstractmethod
    def default(self) -> str: ...

    @abstractmethod
    def offer(self, piece: PieceId | None) -> Sequence[Menu[T]]:
        """The menus of a piece, or with None those that need no piece.

        It may be asked of any piece, and may answer with refused menus that say why.
        """

    def menus(self, piece: PieceId | None = None) -> Sequence[Menu[T]]:
        if piece not in self._menus:
            self._menus[piece] = self.offer(piece)
        return self._menus[piece]

    def options(self) -> Iterator[tuple[str, Option[T]]]:
        """Every answer with its option, lazily."""
        for piece in (None, *self.actors()):
            for menu in self.menus(piece):
                for option in menu.options:
                    yield menu.answer(option), option

    @property
    def forced(self) -> bool:
        return len(list(islice(self.options(), 2))) < 2

    def sample(self, random: Random) -> str:
        pieces = [None, *self.actors()]
        for piece in shuffled(pieces, random):
            menus = self.menus(piece)
            for menu in shuffled(menus, random):
                if active := [option for option in menu.options if not option.passes]:
                    return menu.answer(random.choice(active))
        return self.default

    def resolve(self, answer: object) -> T:
        return self.option(answer).value

    def store(self, answer: object) -> JsonValue:
        return str(answer)

    def option(self, answer: object) -> Option[T]:
        piece, name, ids = parts_of(answer)
        reason = Text("engine-not-an-option", answer=str(answer))
        for menu in self.menus(piece) if piece is None or piece in self.actors() else ():
            if menu.id == name:
                if (found := _follow(menu, ids or [""])) is not None:
                    return found
                reason = menu.refusal or reason
        raise IllegalAnswer(reason)


def is_a_question(decision: Decision[Any] | None) -> TypeGuard[Listed[Any]]:
    """It has a few answers, and no pieces to give orders to."""
    return isinstance(decision, Listed) and not decision.actors()


def shuffled(items: Sequence[T], random: Random) -> list[T]:
    """The order that `random.sample(items, len(items))` gives, in a third of the time.

    >>> shuffled(range(9), Random(1)) == Random(1).sample(range(9), 9)
    True
    """
    pool, order = list(items), []
    for left in range(len(pool), 0, -1):
        while (index := random.getrandbits(left.bit_length())) >= left:
            pass
        order.append(pool[index])
        pool[index] = pool[left - 1]
    return order


def parts_of(answer: object) -> tuple[PieceId | None, str, list[str]]:
    """A listed answer's piece, its menu, and its option after any waypoints.

    >>> parts_of("12/move/3,4,0")
    (12, 'move', ['3,4,0'])
    """
    first, *rest = str(answer).split("/")
    if first.isdecimal() and rest:
        return PieceId(first), rest[0], rest[1:]
    return None, first, rest


def _follow(menu: Menu[T], ids: Sequence[str]) -> Option[T] | None:
    found = next((option for option in menu.options if option.id == ids[0]), None)
    return found if found is None or len(ids) == 1 else _follow(menu.beyond(found), ids[1:])


class Choice(Listed[T]):
    """A short, flat list, whose answers are the options' own ids.

    Options with a label are buttons, options with a target are on the map, and one may be both.
    """

    # As a menu's.
    far: Callable[[Hex], Sequence[Option[T]]] | None = None

    def __init__(
        self,
        side: Side | None,
        prompt: Note,
        options: Sequence[Option[T]],
        default: str | None = None,
        *,
        habit: Text | None = None,
        private: bool = False,
        focus: PieceId | None = None,
    ) -> None:
        super().__init__(side, prompt)
        self.habit, self.private, self.focus = habit, private, focus
        self._options = {option.id: option for option in options}
        self._default = options[0].id if default is None else default

    @property
    def default(self) -> str:
        return self._default

    def offer(self, piece: PieceId | None) -> Sequence[Menu[T]]:
        if piece is not None:
            return ()
        menus = [button(option) for option in self._options.values() if option.label is not None]
        if on_map := [option for option in self._options.values() if option.target is not None]:
            menus.append(Menu("", self.prompt.text(), lambda: on_map, direct=True, far=self.far))
        return menus

    def options(self) -> Iterator[tuple[str, Option[T]]]:
        return iter(self._options.items())

    def sample(self, random: Random) -> str:
        active = [answer for answer, option in self.options() if not option.passes]
        return random.choice(active) if active else self.default

    def option(self, answer: object) -> Option[T]:
        if str(answer) not in self._options:
            raise IllegalAnswer(Text("engine-not-an-option", answer=str(answer)))
        return self._options[str(answer)]


class Blank(NamedTuple, Generic[T]):
    """A line to type in. `fill` gives the draft with that text in it."""

    label: Text
    text: str
    fill: Callable[[str], T]


class Composed(Decision[T]):
    """Build an answer in parts and confirm it as one entry.

    The answer is a draft, a frozen dataclass. The value of each option is the next draft.
    """

    # Words for the button that confirms, and whether dice follow it.
    confirm: Text = Text("engine-confirm")
    rolls: bool = False

    @property
    @abstractmethod
    def default(self) -> T:
        """The legal draft that the player starts from."""

    @abstractmethod
    def menus(self, draft: T, piece: PieceId | None = None) -> Sequence[Menu[T]]:
        """The changes on offer for a piece, or with None those that need no piece."""

    @abstractmethod
    def objection(self, draft: T) -> Text | None:
        """Why a draft is illegal. It must judge any draft, not only those that menus lead to."""

    def blanks(self, draft: T) -> Sequence[Blank[T]]:
        return ()

    def as_advice(self, draft: T) -> Text:
        """A draft in a few words, as something yet to be done."""
        return Text("engine-as-shown")

    def grouped(self, draft: T, pieces: Sequence[PieceId]) -> T | None:
        """The draft after the player boxes or shift-clicks a group; None if groups mean nothing."""
        return None

    def sample(self, random: Random) -> T:
        """The last legal draft of a short random walk from the default."""
        draft = legal = self.default
        pieces = [None, *self.actors()]
        for _ in range(random.randint(1, 4)):
            menus = self.menus(draft, random.choice(pieces))
            if menus and (options := random.choice(menus).options):
                draft = random.choice(options).value
                if self.objection(draft) is None:
                    legal = draft
        return legal

    def resolve(self, answer: object) -> T:
        draft = self._read(answer)
        if (reason := self.objection(draft)) is not None:
            raise IllegalAnswer(reason)
        return draft

    def store(self, answer: object) -> JsonValue:
        draft = self._read(answer)
        stored: JsonValue = adapter(type(draft)).dump_python(draft, mode="json")
        return stored

    def _read(self, answer: object) -> T:
        try:
            draft: T = adapter(type(self.default)).validate_python(answer)
        except ValidationError as error:
            raise IllegalAnswer(Text("engine-not-an-option", answer=str(answer))) from error
        return draft
