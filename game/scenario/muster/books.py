"""An army as it is being bought: what may be added, what it costs, and what is wrong with it."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from random import Random

from game.engine.ids import PieceId
from game.engine.ruleset import RuleSet
from game.engine.scenario_model import Colour
from game.engine.spelling import tidy
from game.engine.state import State
from game.engine.text import Text
from game.engine.translation import Words, joined
from game.scenario.muster.army import (
    MOST_RECRUITS,
    Army,
    Post,
    Recruit,
    recruiter_of,
    standard_tables,
)
from game.scenario.muster.buying import least_counts
from game.scenario.muster.lists import Offer, lists_of, points_of, price
from game.scenario.muster.parade import Parade, escorted
from game.scenario.muster.recruits import changed


class Books:
    def __init__(self, army: Army, budget: int, words: Words) -> None:
        self.army, self.budget, self._words = army, budget, words
        self.offered = lists_of(army.rules).get(army.bought_from)
        self._recruiter = recruiter_of(army.rules)
        self._sorted: tuple[tuple[Recruit, ...], list[float]] = (), []

    @property
    def offers(self) -> tuple[Offer, ...]:
        """For an army of no list, more of what it has."""
        if self.offered is not None:
            return self.offered.offers
        kinds = {recruit.type: _rested(self.army.rules, recruit) for recruit in self.army.units}
        return tuple(Offer(recruit, 0, MOST_RECRUITS // 4) for recruit in kinds.values())

    @property
    def faults(self) -> list[str]:
        """By the rules. The list's least only guides, since survivors cannot keep to it."""
        flaws = _parade(self.army).flaws
        return [joined(": ", flaw.recruit and flaw.recruit.name, flaw.message) for flaw in flaws]

    @property
    def is_hurt(self) -> bool:
        return any(
            key in each.ratings for each in self.army.recruits for key in self._recruiter.hurts
        )

    def bounds(self, offer: Offer) -> tuple[int, int]:
        """The least is lowered where the points would not pay for it."""
        least, most = offer.bounds(self.budget)
        if self.offered is not None:
            counts = least_counts(self.army.rules, self.offered.id, self.budget)
            least = counts[self.offers.index(offer)]
        return least, most

    def count(self, offer: Offer) -> int:
        return len(self._bought(offer))

    def label(self, offer: Offer) -> Text | str:
        return offer.recruit.name or self._kind(offer.recruit)

    def sample(self, offer: Offer) -> tuple[State, PieceId]:
        return _sample(self.army.rules, offer.recruit, self.army.colour)

    def summary(self, recruit: Recruit) -> Text:
        """Its kind, and how it is hurt."""
        ratings, rules = recruit.ratings, self.army.rules
        hurts = [
            Text(f"muster-hurt-{k}", count=ratings[k])
            for k in self._recruiter.hurts
            if k in ratings
        ]
        state, key = _sample(rules, recruit.named("-"), None)
        piece, reporter = state.pieces[key], rules.reporter
        rating = reporter.kind(piece)
        if not piece.is_person:
            rating = Text("muster-troops", kind=rating, rating=reporter.rating([piece]))
        return Text("muster-summary", rating=rating, hurts=hurts or None)

    def why_not_add(self, offer: Offer) -> Text | None:
        if (
            self.count(offer) >= offer.bounds(self.budget)[1]
            or len(self.army.recruits) >= MOST_RECRUITS
        ):
            return Text("muster-no-more")
        if points_of(self.army) + price(self.army.rules, offer.recruit) > self.budget:
            return Text("muster-too-dear")
        return None

    def add(self, offer: Offer) -> None:
        """After the others that it gave, so that they stand together."""
        name = self._words(offer.recruit.name or self._free_name())
        self._insert(offer.recruit.named(name), self.offers.index(offer))

    def enlist(self, person: Recruit) -> None:
        """A character of the player's own. If he commands, the old commander stands down."""
        if self._commands(person):
            self._hold(*(each for each in self.army.recruits if not self._commands(each)))
        self._hold(person, *self.army.people, *self.army.units)

    def fill(self, random: Random) -> None:
        """What the list demands, and then whatever the points will buy."""
        for offer in self.offers:
            while self.count(offer) < self.bounds(offer)[0] and not self.why_not_add(offer):
                self.add(offer)
        units = [offer for offer in self.offers if offer.recruit.kind == self._recruiter.unit]
        while affordable := [offer for offer in units if not self.why_not_add(offer)]:
            self.add(random.choice(affordable))

    def remove_last(self, offer: Offer) -> None:
        self.remove(self._bought(offer)[-1])

    def remove(self, index: int) -> None:
        self._hold(*self.army.recruits[:index], *self.army.recruits[index + 1 :])

    def put(self, index: int, recruit: Recruit) -> None:
        self._hold(*self.army.recruits[:index], recruit, *self.army.recruits[index + 1 :])

    def rename(self, index: int, name: str) -> None:
        self.put(index, self.army.recruits[index].named(name))

    def post(self, index: int, post: Post) -> None:
        self.put(index, replace(self.army.recruits[index], post=post))

    def rest(self) -> None:
        self._hold(*(_rested(self.army.rules, each) for each in self.army.recruits))

    def finished(self) -> Army:
        """As its file will read: a name that was left empty is its type's."""
        recruits = tuple(changed(self.army.rules, each, {}) for each in self.army.recruits)
        name = tidy(self.army.name) or self._words(Text("muster-army"))
        return replace(self.army, name=name, recruits=recruits)

    def _hold(self, *recruits: Recruit) -> None:
        self.army = replace(self.army, recruits=recruits)

    def _insert(self, recruit: Recruit, rank: int) -> None:
        recruits = self.army.recruits
        place = sum(source <= rank for source in self._sources())
        self._hold(*recruits[:place], recruit, *recruits[place:])

    def _bought(self, offer: Offer) -> list[int]:
        rank = self.offers.index(offer)
        return [index for index, source in enumerate(self._sources()) if source == rank]

    def _sources(self) -> list[float]:
        """Kept until the pieces change, since every row of the page asks."""
        if self._sorted[0] is not (recruits := self.army.recruits):
            self._sorted = recruits, [self._source(each) for each in recruits]
        return self._sorted[1]

    def _source(self, recruit: Recruit) -> float:
        """The offer that a piece is most like, whatever has become of it since."""
        place = self._place(recruit)
        alike = [
            (
                -len(recruit.ratings.items() & offer.recruit.ratings.items()),
                len(offer.recruit.ratings),
                offer.recruit.post is not recruit.post,
                rank,
            )
            for rank, offer in enumerate(self.offers)
            if self._place(offer.recruit) == place
        ]
        stranger = -0.5 if recruit.kind == self._recruiter.person else len(self.offers)
        return min(alike)[-1] if alike else stranger

    def _place(self, recruit: Recruit) -> tuple[str, str] | None:
        """A commander of any type fills the list's place for one."""
        return None if self._commands(recruit) else (recruit.kind, recruit.type)

    def _commands(self, recruit: Recruit) -> bool:
        is_person, tables = recruit.kind == self._recruiter.person, standard_tables(self.army.rules)
        return is_person and self._recruiter.commands(recruit.piece, tables)

    def _free_name(self) -> str:
        assert self.offered is not None
        taken = {each.name for each in self.army.recruits} | {
            each.name for each in self.army.fallen
        }
        names = self.offered.names
        return next((name for name in names if self._words(name) not in taken), names[0])

    def _kind(self, recruit: Recruit) -> Text:
        state, key = _sample(self.army.rules, recruit, None)
        return self.army.rules.reporter.kind(state.pieces[key])


def _rested(rules: RuleSet, recruit: Recruit) -> Recruit:
    return changed(rules, recruit, dict.fromkeys(recruiter_of(rules).hurts, ""))


_parade = lru_cache(maxsize=4)(Parade)


@lru_cache(maxsize=256)
def _sample(rules: RuleSet, recruit: Recruit, colour: Colour | None) -> tuple[State, PieceId]:
    """A state with one such piece in it, to draw and to describe."""
    parade = escorted(Army(rules, "-", (recruit,), colour))
    return parade.state, parade.id_of(recruit)
