"""The events of a hero's actions: what each one changes, and what it leaves on his record."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part
from game.engine.state import State
from game.engine.text import Text
from game.rules.edad_oscura.model.heroes import paying
from game.rules.edad_oscura.model.hosts import after_losses
from game.rules.edad_oscura.model.pieces import Boosts, Hero, Host
from game.rules.edad_oscura.model.terms import Condition, Display, Exposure, Mount, Verb

T = TypeVar("T")


def _once(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    return items if item in items else (*items, item)


@frozen
class Exposed(Event):
    quiet = True
    hero: PieceId
    exposure: Exposure

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        exposures = _once(hero.deeds.exposures, self.exposure)
        yield replace(hero, deeds=replace(hero.deeds, exposures=exposures))


@frozen
class Displayed(Event):
    quiet = True
    hero: PieceId
    display: Display

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        displays = _once(hero.deeds.displays, self.display)
        yield replace(hero, deeds=replace(hero.deeds, displays=displays))


@frozen
class Targeted(Event):
    quiet = True
    hero: PieceId
    host: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        if self.host not in hero.deeds.targeted:
            targeted = (*hero.deeds.targeted, self.host)
            yield replace(hero, deeds=replace(hero.deeds, targeted=targeted))


@frozen
class ActionLost(Event):
    rule = "E7.2"
    hero: PieceId
    verb: Verb
    why: Text


@frozen
class Quickened(Event):
    rule = "E7.1"
    hero: PieceId
    blood: int

    def apply(self, state: State) -> Iterator[Part]:
        yield paying(state, self.hero, self.blood)


@frozen
class Healed(Event):
    rule = "E7.3"
    hero: PieceId
    lethal: int
    aggravated: int
    blood: int

    def apply(self, state: State) -> Iterator[Part]:
        hero = paying(state, self.hero, self.blood)
        lethal, aggravated = hero.lethal - self.lethal, hero.aggravated - self.aggravated
        yield replace(hero, lethal=lethal, aggravated=aggravated)


@frozen
class Boosted(Event):
    rule = "E7.3"
    hero: PieceId
    boosts: Boosts
    raised: tuple[Text, ...]
    blood: int

    def apply(self, state: State) -> Iterator[Part]:
        hero = paying(state, self.hero, self.blood)
        yield replace(hero, boosts=hero.boosts + self.boosts)


@frozen
class GrewClaws(Event):
    rule = "E7.3"
    hero: PieceId
    blood: int

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(paying(state, self.hero, self.blood), claws=True)


@frozen
class MountChanged(Event):
    rule = "E7.3"
    hero: PieceId
    mount: Mount

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Hero, self.hero), mount=self.mount)


@frozen
class Unstaked(Event):
    """The friend acts next turn."""

    rule = "E7.3"
    hero: PieceId
    friend: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        friend = state.get(Hero, self.friend)
        yield replace(friend, condition=Condition.ACTIVE, deeds=replace(friend.deeds, done=True))


@frozen
class LedHosts(Event):
    rule = "E7.4"
    hero: PieceId
    hosts: tuple[PieceId, ...]
    successes: int

    def apply(self, state: State) -> Iterator[Part]:
        yield from (replace(state.get(Host, host), led=self.successes) for host in self.hosts)


@frozen
class Slew(Event):
    rule = "E7.5"
    mark = Mark.COMBAT
    hero: PieceId
    host: PieceId
    kills: int

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        yield replace(hero, deeds=replace(hero.deeds, kills=hero.deeds.kills + self.kills))
        yield after_losses(state, self.host, self.kills)


@frozen
class ShotDown(Slew):
    mark = Mark.SHOT


@frozen
class Smote(Slew):
    rule = "E7.8"
    mark = Mark.SHOT


@frozen
class SlewFriends(Event):
    rule = "E6.2"
    mark = Mark.HIT
    hero: PieceId
    host: PieceId
    kills: int

    def apply(self, state: State) -> Iterator[Part]:
        hero, host = state.get(Hero, self.hero), after_losses(state, self.host, self.kills)
        slain = hero.deeds.friends_slain + self.kills
        yield replace(hero, deeds=replace(hero.deeds, friends_slain=slain))
        yield replace(host, slain_by_friends=host.slain_by_friends + self.kills)


@frozen
class Strode(Event):
    quiet = True
    hero: PieceId
    paired: bool

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        strides, paired = hero.deeds.strides + 1, hero.deeds.paired + self.paired
        yield replace(hero, deeds=replace(hero.deeds, strides=strides, paired=paired))


@frozen
class UsedPower(Event):
    """E7.10: its modifiers count once, however often it is used."""

    rule = "E7.8"
    hero: PieceId
    key: str
    power: Text
    target: PieceId | None
    blood: int

    def apply(self, state: State) -> Iterator[Part]:
        hero = paying(state, self.hero, self.blood)
        yield replace(hero, deeds=replace(hero.deeds, powers=_once(hero.deeds.powers, self.key)))
        own = state.get(Host, hero.host)
        yield replace(own, blessings=_once(own.blessings, self.key))
        if self.target is not None:
            foe = state.get(Host, self.target)
            yield replace(foe, curses=_once(foe.curses, self.key))


@frozen
class Routed(Event):
    rule = "E7.8"
    mark = Mark.HIT
    hero: PieceId
    host: PieceId
    soldiers: int

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        yield replace(hero, deeds=replace(hero.deeds, routed=hero.deeds.routed + self.soldiers))
        yield after_losses(state, self.host, self.soldiers)


@frozen
class Raised(Event):
    rule = "E7.8"
    hero: PieceId
    host: PieceId
    soldiers: int

    def apply(self, state: State) -> Iterator[Part]:
        host = state.get(Host, self.host)
        yield replace(host, soldiers=host.soldiers + self.soldiers)


@frozen
class Fed(Event):
    rule = "E7.11"
    hero: PieceId
    gained: int
    blood: int

    def apply(self, state: State) -> Iterator[Part]:
        yield replace(state.get(Hero, self.hero), blood=self.blood)


@frozen
class Defended(Event):
    quiet = True
    hero: PieceId
    successes: int

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        yield replace(hero, deeds=replace(hero.deeds, defence=hero.deeds.defence + self.successes))


@frozen
class Covered(Event):
    rule = "E8.3"
    hero: PieceId
    friend: PieceId
    successes: int

    def apply(self, state: State) -> Iterator[Part]:
        friend = state.get(Hero, self.friend)
        yield replace(friend, cover=friend.cover + self.successes)


@frozen
class Improvised(Event):
    rule = "E14.2"
    hero: PieceId
