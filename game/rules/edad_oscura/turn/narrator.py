"""E14: the Narrator's commands, and the pauses at which he may give them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum, StrEnum, auto
from random import Random

from game.engine.battle import Battle
from game.engine.decisions import Blank, Composed, Menu, Option, button
from game.engine.dice import MOST_DICE
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Record
from game.engine.state import State
from game.engine.text import Note, Text, name_only, term
from game.rules.edad_oscura.characters.distance import DistanceSet, distance, distances_from
from game.rules.edad_oscura.characters.wounds import fall_if_bloodless, wound
from game.rules.edad_oscura.model.dice import Gather, Pool
from game.rules.edad_oscura.model.heroes import capacity
from game.rules.edad_oscura.model.hosts import fighting
from game.rules.edad_oscura.model.pieces import Hero, Host
from game.rules.edad_oscura.model.terms import FATES, Condition, Damage, Mount, say
from game.rules.edad_oscura.movement.contact import melees, numbers
from game.rules.edad_oscura.setup.placements import options
from game.rules.edad_oscura.tables import tables

_LONGEST_REASON = 200


class Pause(IntEnum):
    """The moments at which the Narrator is asked, from the most frequent."""

    ROLL = auto()
    HERO = auto()
    PHASE = auto()
    TURN = auto()
    # He is always asked about a hero's fate and an unlisted action.
    RULING = auto()


class Decree(StrEnum):
    DIFFICULTY = auto()
    DICE = auto()
    SCALE = auto()
    FATE = auto()
    EVENT = auto()
    SOLDIERS = auto()
    FLEE = auto()
    BLOOD = auto()
    LETHAL = auto()
    AGGRAVATED = auto()
    ACTIONS = auto()
    MOUNT = auto()
    DISTANCE = auto()


_ON_HOSTS = (Decree.SOLDIERS, Decree.FLEE)
_ON_HEROES = (Decree.BLOOD, Decree.LETHAL, Decree.AGGRAVATED, Decree.ACTIONS, Decree.MOUNT)
# The decrees that take a number, with its bounds.
_AMOUNTS = {
    Decree.DIFFICULTY: (-8, 8),
    Decree.DICE: (-20, 20),
    Decree.SCALE: (1, 100_000),
    Decree.SOLDIERS: (-100_000, 100_000),
    Decree.BLOOD: (-50, 50),
    Decree.LETHAL: (-10, 10),
    Decree.AGGRAVATED: (-10, 10),
    Decree.ACTIONS: (-10, 10),
    Decree.DISTANCE: (-20, 20),
}


@frozen
class Narration(Record):
    """The Narrator's standing commands. Each is spent on the next roll of its kind."""

    difficulty: int = 0
    dice: int = 0
    scale: int | None = None
    fate: Condition | None = None
    # He has asked not to be disturbed before a pause of this rank.
    skip_to: Pause = Pause.ROLL


@frozen
class Command:
    """With no decree, play goes on as far as `skip_to`. `amount` is as he typed it."""

    decree: Decree | None = None
    amount: str = ""
    reason: str = ""
    piece: PieceId | None = None
    other: PieceId | None = None
    fate: Condition | None = None
    skip_to: Pause = Pause.ROLL
    # Given from a hero's card, which stands for its reason.
    on_card: bool = False

    @property
    def number(self) -> int | None:
        typed = self.amount.strip().replace("−", "-")
        return int(typed) if re.fullmatch(r"[+-]?[0-9]{1,9}", typed) else None


@frozen
class Narrate(Note):
    rule = "E14.2"
    coming: Text


class Interjection(Composed[Command]):
    """One command, or leave to go on. `pool` is the roll about to be made, if there is one."""

    default = Command()
    confirm = say("go-on")

    def __init__(
        self, view: State, coming: Text, pool: Pool | None, focus: PieceId | None = None
    ) -> None:
        super().__init__(None, Narrate(coming))
        self.view, self.pool, self.focus = view, pool, focus

    def actors(self) -> Sequence[PieceId]:
        return [hero.id for hero in self.view.all(Hero)]

    def menus(self, draft: Command, piece: PieceId | None = None) -> Sequence[Menu[Command]]:
        if piece is not None:
            return self._card(self.view.get(Hero, piece)) if piece in self.actors() else ()
        if draft.decree is not None:
            return [button(Option("cancel", Command(), say("cancel-command")))]
        skips = [
            button(Option(f"skip-{to.name.lower()}", Command(skip_to=to), term(to), confirms=True))
            for to in (Pause.HERO, Pause.PHASE, Pause.TURN)
        ]
        return skips + [self._menu(decree) for decree in Decree if self._commands(decree)]

    def _card(self, hero: Hero) -> list[Menu[Command]]:
        """His blood and wounds, each set by picking its new figure."""
        unhurt = max(0, tables(self.view).health.boxes - hero.wounds)
        menus = [
            _setting(hero, Decree.LETHAL, hero.lethal, hero.lethal + unhurt),
            _setting(hero, Decree.AGGRAVATED, hero.aggravated, hero.aggravated + unhurt),
        ]
        if not hero.mortal:
            menus.insert(0, _setting(hero, Decree.BLOOD, hero.blood, capacity(self.view, hero)))
        return menus

    def _menu(self, decree: Decree) -> Menu[Command]:
        commands = self._commands(decree)
        offered = [Option(str(i), each, subject(each)) for i, each in enumerate(commands)]
        return Menu(decree.value, term(decree), lambda: offered)

    def _commands(self, decree: Decree) -> list[Command]:
        """A decree with each thing that it could be about."""
        if decree is Decree.FATE:
            return [Command(decree, fate=fate) for fate in FATES]
        if decree in _ON_HOSTS:
            return [Command(decree, piece=host.id) for host in fighting(self.view)]
        heroes = self.view.all(Hero)
        if decree in _ON_HEROES:
            fit = (hero for hero in heroes if not (hero.mortal and decree is Decree.BLOOD))
            return [Command(decree, piece=hero.id) for hero in fit]
        if decree is Decree.DISTANCE:
            pairs = ((a.id, b.id) for a in heroes for b, _ in distances_from(self.view, a))
            return [Command(decree, piece=a, other=b) for a, b in pairs if a < b]
        return [Command(decree)]

    def blanks(self, draft: Command) -> Sequence[Blank[Command]]:
        if draft.decree is None:
            return ()
        reason = Blank(say("reason"), draft.reason, lambda text: replace(draft, reason=text))
        if draft.decree not in _AMOUNTS:
            return [reason]
        label = say("soldiers-a-die" if draft.decree is Decree.SCALE else "amount")
        return [Blank(label, draft.amount, lambda text: replace(draft, amount=text)), reason]

    def objection(self, draft: Command) -> Text | None:
        if draft.decree is None:
            return say("no-such-command") if draft.skip_to is Pause.RULING else None
        if draft.on_card:
            menus = () if draft.piece is None else self.menus(draft, draft.piece)
            offered = (option.value for menu in menus for option in menu.options)
            return None if draft in offered else say("no-such-command")
        if replace(draft, amount="", reason="") not in self._commands(draft.decree):
            return say("no-such-command")
        if draft.decree in _AMOUNTS:
            low, high = _AMOUNTS[draft.decree]
            if not draft.number or not low <= draft.number <= high:
                return say("needs-a-number", low=low, high=high)
        if self._dice_after(draft) > MOST_DICE:
            return say("too-many-dice", most=MOST_DICE)
        if not 0 < len(draft.reason.strip()) <= _LONGEST_REASON:
            return say("needs-a-reason", letters=_LONGEST_REASON)
        return None

    def _dice_after(self, draft: Command) -> int:
        """The largest pool that a command is already known to make."""
        view, number = self.view, draft.number or 1
        if draft.decree is Decree.DICE:
            return view.record(Narration).dice + number + (self.pool.dice if self.pool else 0)
        if draft.decree is not Decree.SCALE:
            return 0
        smaller = (min(numbers(view, melee, side) for side in Side) for melee in melees(view))
        return -(-max(smaller, default=0) // number)

    def sample(self, random: Random) -> Command:
        """Mostly he lets play go on, or no battle would end."""
        commands = self._commands(random.choice(list(Decree)))
        if not commands or random.random() < 0.8:
            return Command(skip_to=random.choice((Pause.ROLL, Pause.HERO, Pause.PHASE)))
        command = random.choice(commands)
        amounts = (50, 100) if command.decree is Decree.SCALE else (-2, -1, 1, 2)
        command = replace(command, amount=str(random.choice(amounts)), reason="?")
        return command if self.objection(command) is None else self.default


def _setting(hero: Hero, decree: Decree, now: int, most: int) -> Menu[Command]:
    figures = [
        Option(
            str(to),
            Command(decree, str(to - now), piece=hero.id, on_card=True),
            say("set-to", decree=decree, figure=to),
            confirms=True,
        )
        for to in range(most + 1)
        if to != now
    ]
    label = say("set-to", decree=decree, figure=now)
    return Menu(decree.value, label, lambda: figures, hero.id, tip=say("set-to-tip"))


def subject(command: Command) -> Text:
    """What a command is about."""
    if command.other is not None:
        return say("names", pieces=(command.piece, command.other))
    if command.piece is not None:
        return name_only(command.piece)
    return term(command.fate or command.decree or Decree.EVENT)


@frozen
class Noted(Event):
    quiet = True
    narration: Narration

    def apply(self, state: State) -> Iterator[Part]:
        yield self.narration


@frozen
class Decreed(Event):
    """E14.3: a command and its reason, for both players to see."""

    rule = "E14.3"
    decree: Decree
    subject: Text
    change: str
    reason: str | Text
    parts: tuple[Part, ...] = ()

    def apply(self, state: State) -> Iterator[Part]:
        yield from self.parts


async def interject(
    battle: Battle, pause: Pause, coming: Text, gather: Gather | None = None
) -> None:
    """E14.2: hear the Narrator's commands, if there is a Narrator and he wants this pause."""
    if not options(battle.state).narrator or pause < battle.state.record(Narration).skip_to:
        return
    focus = None
    while True:
        view = battle.state.view(None)
        pool = gather(view) if gather else None
        command = await battle.decide(Interjection(view, coming, pool, focus))
        if command.decree is None:
            break
        _carry_out(battle, command.decree, command)
        focus = command.piece if command.on_card else None
    narration = battle.state.record(Narration)
    if narration.skip_to is not command.skip_to:
        battle.emit(Noted(replace(narration, skip_to=command.skip_to)))


def _carry_out(battle: Battle, decree: Decree, command: Command) -> None:
    state, amount = battle.state, command.number or 0
    change = str(amount) if decree is Decree.SCALE else f"{amount:+}"
    piece = None if command.piece is None else state.pieces[command.piece]
    changed: Part
    if isinstance(piece, Host):
        left = 0 if decree is Decree.FLEE else max(0, piece.soldiers + amount)
        changed = replace(piece, soldiers=left)
    elif isinstance(piece, Hero):
        changed = _touched(state, piece, decree, amount)
    else:
        changed = _standing(state.record(Narration), decree, amount, command.fate)
    reason = say("set-on-card") if command.on_card else command.reason.strip()
    battle.emit(Decreed(decree, subject(command), change, reason, (changed,)))
    if not isinstance(piece, Hero):
        return
    if decree in (Decree.LETHAL, Decree.AGGRAVATED):
        wound(battle, piece.id, amount, Damage(decree))
    elif command.other is not None:
        apart = distance(state, piece, state.get(Hero, command.other)) or 0
        battle.emit(DistanceSet(piece.id, command.other, max(0, apart + amount)), "E14.2")
    fall_if_bloodless(battle, piece.id)


def _standing(before: Narration, decree: Decree, amount: int, fate: Condition | None) -> Narration:
    match decree:
        case Decree.DIFFICULTY:
            return replace(before, difficulty=before.difficulty + amount)
        case Decree.DICE:
            return replace(before, dice=before.dice + amount)
        case Decree.SCALE:
            return replace(before, scale=amount)
        case Decree.FATE:
            return replace(before, fate=fate)
    return before


def _touched(state: State, hero: Hero, decree: Decree, amount: int) -> Hero:
    """New wounds are left to `wound`, since they may fell him."""
    match decree:
        case Decree.BLOOD:
            return replace(hero, blood=max(0, min(hero.blood + amount, capacity(state, hero))))
        case Decree.LETHAL if amount < 0:
            return replace(hero, lethal=max(0, hero.lethal + amount))
        case Decree.AGGRAVATED if amount < 0:
            return replace(hero, aggravated=max(0, hero.aggravated + amount))
        case Decree.ACTIONS:
            return replace(hero, granted=hero.granted + amount)
        case Decree.MOUNT:
            return replace(hero, mount=Mount.UNHORSED if hero.mounted else Mount.RIDING)
    return hero
