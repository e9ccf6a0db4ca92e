"""The decision at the heart of the game: a hero's plan, built one action at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from game.engine.decisions import Composed, Menu, Option, button
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.state import State
from game.engine.text import Note, Text, term
from game.rules.edad_oscura.characters.distance import (
    distances_from,
    friends_beside,
    hexes_from,
    pace,
)
from game.rules.edad_oscura.model.heroes import (
    CELERITY,
    POTENCE,
    boost_limit,
    carries,
    known_powers,
)
from game.rules.edad_oscura.model.hosts import fighting, heroes_with
from game.rules.edad_oscura.model.labels import describe, power_summary
from game.rules.edad_oscura.model.pieces import Action, Boosts, Healing, Hero, Host, Plan
from game.rules.edad_oscura.model.terms import (
    PHYSICAL,
    Ability,
    Arms,
    Attribute,
    Mount,
    Reach,
    Verb,
    say,
)
from game.rules.edad_oscura.movement.contact import engaged
from game.rules.edad_oscura.orders import legality
from game.rules.edad_oscura.orders.action_limits import (
    POWER_VERBS,
    attack_reach,
    blood_cost,
    budget,
    cannot_hang_back,
    choices,
    claws_power,
    targets,
)
from game.rules.edad_oscura.setup.placements import options
from game.rules.edad_oscura.tables import tables

# Menus that do nothing for a hero who is out of the fighting, beyond what the default does.
_ROUTINE = ("boost", "lead", "defend")


@frozen
class Declare(Note):
    rule = "E7.2"
    hero: PieceId
    frenzy: bool
    chosen: int


@frozen
class Offer:
    """One kind of action and every form it could take. The first form speaks for them all."""

    id: str
    actions: Sequence[Action]


class Planning(Composed[Plan]):
    confirm = say("carry-out")
    rolls = True

    def __init__(self, view: State, key: PieceId) -> None:
        self.view, self.hero = view, view.get(Hero, key)
        done = self.hero.deeds
        super().__init__(self.hero.side, Declare(key, done.frenzy, done.chosen))
        self.focus = key
        self._opening = legality.opening_plan(view, key)

    @property
    def default(self) -> Plan:
        return self._opening

    @property
    def forced(self) -> bool:
        hero = self.hero
        if not choices(self.view, hero, legality.most_celerity(hero)):
            return not self._may_quicken()
        if engaged(self.view, hero.host) or self._opening.rear:
            return False
        unusual = (offer for offer in self._offers(Plan()) if offer.id not in _ROUTINE)
        actions = (action for offer in unusual for action in offer.actions)
        return all(legality.cannot_add(self.view, hero.id, Plan(), action) for action in actions)

    def objection(self, draft: Plan) -> Text | None:
        return legality.objection(self.view, self.hero.id, draft)

    def menus(self, draft: Plan, piece: PieceId | None = None) -> Sequence[Menu[Plan]]:
        if piece is not None:
            return ()
        removals = [
            button(Option(f"drop-{i}", draft.without(i), say("drop", action=self._name(action))))
            for i, action in enumerate(draft.actions)
        ]
        return [*self.additions(draft), *self._settings(draft), *removals]

    def as_advice(self, draft: Plan) -> Text:
        names = tuple(map(self._name, draft.in_order().actions))
        return say("advised", hero=self.hero.id, actions=names, count=len(names), rear=draft.rear)

    def additions(self, draft: Plan) -> list[Menu[Plan]]:
        if not choices(self.view, self.hero, draft.celerity):
            return []
        return [self._menu(draft, offer) for offer in self._offers(draft)]

    def sample(self, random: Random) -> Plan:
        hero = self.hero
        rear = cannot_hang_back(self.view, hero) is None and random.random() < 0.5
        celerity = random.randint(0, legality.most_celerity(hero)) if self._may_quicken() else 0
        plan = Plan((), celerity, rear)
        # Blind chance would never cross a melee, so now and then he has somebody in mind.
        pursuit = self._pursuit() if random.random() < 0.4 else []
        for _ in range(choices(self.view, hero, celerity)):
            others = [random.choice(offer.actions) for offer in self._offers(plan)]
            random.shuffle(others)
            tries = (plan.adding(action) for action in (*pursuit, *others))
            plan = next((longer for longer in tries if self.objection(longer) is None), plan)
        return plan if self.objection(plan) is None else self.default

    def _pursuit(self) -> list[Action]:
        """The actions that free a staked friend, or else close on the nearest enemy."""
        distances = distances_from(self.view, self.hero)
        friends = [(o.id, apart) for o, apart in distances if o.staked and o.side is self.side]
        enemies = [(o.id, apart) for o, apart in distances if o.side is not self.side and apart]
        if not (wanted := friends or enemies):
            return []
        goal, apart = min(wanted, key=lambda each: each[1])
        return [Action(Verb.MOVE if apart else Verb.UNSTAKE, goal)]

    def _name(self, action: Action) -> Text:
        return describe(self.view, action, brief=True)

    def _may_quicken(self) -> bool:
        most = legality.most_celerity(self.hero)
        return budget(self.view, self.hero, most) > budget(self.view, self.hero, 0)

    def _settings(self, draft: Plan) -> Iterator[Menu[Plan]]:
        view, hero = self.view, self.hero
        if hero.dots(CELERITY):
            most = legality.most_celerity(hero)
            more, fewer = (replace(draft, celerity=draft.celerity + by) for by in (1, -1))
            at_most = say("too-much-celerity", most=most) if draft.celerity >= most else None
            at_least = say("no-celerity-bought") if draft.celerity <= 0 else None
            yield button(
                Option("quicken", more, say("more-celerity")),
                refusal=at_most,
                tip=say("celerity-tip"),
            )
            yield button(
                Option("slow", fewer, say("less-celerity")),
                refusal=at_least,
                tip=say("celerity-tip"),
            )
        if carries(view, hero, Ability.ARCHERY) and options(view).rear_archery:
            label = say("leave-the-rear" if draft.rear else "take-the-rear")
            switched = Option("rear", replace(draft, rear=not draft.rear), label)
            why = None if draft.rear else cannot_hang_back(view, hero)
            yield button(switched, refusal=why, tip=say("rear-tip"))
        if choices(view, hero, draft.celerity):
            usual = Option("usual", legality.default_plan(view, hero.id), say("usual-plan"))
            yield button(usual, tip=say("usual-plan-tip"))
            yield button(Option("clear", replace(draft, actions=()), say("clear-plan")))

    def _menu(self, draft: Plan, offer: Offer) -> Menu[Plan]:
        view, key = self.view, self.hero.id
        judged = [
            (action, legality.cannot_add(view, key, draft, action)) for action in offer.actions
        ]
        legal = [action for action, why in judged if why is None]
        offered = [
            Option(str(i), _adding(draft, action), self._label(draft, action))
            for i, action in enumerate(legal)
        ]
        costs = {blood_cost(view, self.hero, action) for action in legal}
        note = say("blood-cost", blood=max(costs)) if len(costs) == 1 and max(costs) else None
        refusal = None if legal else judged[0][1]
        label, tip = self._label_and_tip(draft, offer.actions[0])
        return Menu(offer.id, label, lambda: offered, refusal=refusal, note=note, tip=tip)

    def _label_and_tip(self, draft: Plan, action: Action) -> tuple[Text, Text]:
        if action.verb is Verb.ATTACK:
            return self._name(action), say("attack-tip")
        if action.power:
            view, hero = self._foreseen(draft, Verb.MOVE)
            return self._name(action), power_summary(view, hero, action.power)
        if action.verb is Verb.DEFEND and action.target is not None:
            return say("cover-action"), say("cover-tip")
        return term(action.verb), say(f"{action.verb}-tip")

    def _label(self, draft: Plan, action: Action) -> Text:
        words = describe(self.view, action)
        if action.verb in (Verb.HEAL, Verb.BOOST):
            return say("costing", action=words, blood=blood_cost(self.view, self.hero, action))
        if action.verb is Verb.MOVE and action.target is not None:
            view, hero = self._foreseen(draft, Verb.MOVE)
            goal = view.pieces[action.target]
            if isinstance(goal, Host):
                hexes = hexes_from(view, hero.host)[goal.hex]
                return say("hexes-off", action=words, hexes=hexes, pace=pace(view, hero))
            apart = next(apart for other, apart in distances_from(view, hero) if other is goal)
            return say("distance-off", action=words, distance=apart)
        return words

    def _foreseen(self, draft: Plan, verb: Verb) -> tuple[State, Hero]:
        view = legality.foreseen(self.view, self.hero.id, draft.before(verb))
        return view, view.get(Hero, self.hero.id)

    def _offers(self, draft: Plan) -> Iterator[Offer]:
        """In the order of resolution, without what this hero could never do."""
        yield from self._preparations(draft)
        if self.hero.leads:
            yield _offer(Verb.LEAD)
        yield from self._attacks(draft)
        yield _offer(Verb.MOVE, *_moves(*self._foreseen(draft, Verb.MOVE)))
        yield from self._powers(draft)
        if not self.hero.mortal:
            yield _offer(Verb.FEED)
        yield _offer(Verb.DEFEND)
        if friends := friends_beside(*self._foreseen(draft, Verb.DEFEND)):
            covers = [Action(Verb.DEFEND, each.id) for each in friends]
            yield Offer("cover", covers)
        if options(self.view).narrator:
            yield _offer(Verb.OTHER)

    def _preparations(self, draft: Plan) -> Iterator[Offer]:
        view, hero = self.view, self.hero
        if not hero.mortal:
            yield _offer(Verb.HEAL, *_healings(self._foreseen(draft, Verb.HEAL)[1]))
            yield _offer(Verb.BOOST, *_boosts(*self._foreseen(draft, Verb.BOOST)))
        if claws_power(view, hero) is not None and not hero.claws:
            yield _offer(Verb.CLAWS)
        if hero.mount is Mount.UNHORSED:
            yield _offer(Verb.REMOUNT)
        if staked := [f for f in heroes_with(view, view.get(Host, hero.host)) if f.staked]:
            yield _offer(Verb.UNSTAKE, *(Action(Verb.UNSTAKE, friend.id) for friend in staked))

    def _attacks(self, draft: Plan) -> Iterator[Offer]:
        view, hero = self._foreseen(draft, Verb.ATTACK)
        hosts = [host.id for host in targets(view, hero, attack_reach(hero))]
        has = {
            Arms.WEAPON: carries(view, hero, Ability.MELEE),
            Arms.BOW: carries(view, hero, Ability.ARCHERY),
            Arms.CLAWS: claws_power(view, hero) is not None,
            Arms.HANDS: hero.dots(POTENCE) >= tables(view).attack.bare_hands_min_potence,
        }
        for arms in (arms for arms in Arms if has[arms]):
            actions = [Action(Verb.ATTACK, host, arms) for host in hosts or (None,)]
            yield Offer(f"attack-{arms}", actions)

    def _powers(self, draft: Plan) -> Iterator[Offer]:
        view, hero = self._foreseen(draft, Verb.MOVE)
        for key, power in known_powers(view, hero, *POWER_VERBS).items():
            hosts = [] if power.reach is Reach.SELF else targets(view, hero, power.reach)
            aims = [host.id for host in hosts] or (None,)
            actions = [Action(POWER_VERBS[power.kind], aim, power=key) for aim in aims]
            yield Offer(f"power-{key}", actions)


def _offer(verb: Verb, *actions: Action) -> Offer:
    """With no form to take, the bare verb stands in, and its refusal says what is missing."""
    return Offer(verb.value, actions or [Action(verb)])


def _adding(draft: Plan, action: Action) -> Plan:
    """One Heal or Boost can do any amount, so a second is folded into the first."""
    for index, old in enumerate(draft.actions):
        if old.verb is action.verb and old.verb in (Verb.HEAL, Verb.BOOST):
            healing, boosts = old.healing + action.healing, old.boosts + action.boosts
            return draft.without(index).adding(replace(old, healing=healing, boosts=boosts))
    return draft.adding(action)


def _healings(hero: Hero) -> list[Action]:
    """Most first. Smaller amounts of both kinds are reached by choosing Heal twice."""
    both = [Healing(hero.lethal, levels) for levels in range(hero.aggravated, 0, -1) if hero.lethal]
    lethal = [Healing(levels, 0) for levels in range(hero.lethal, 0, -1)]
    aggravated = [Healing(0, levels) for levels in range(hero.aggravated, 0, -1)]
    return [Action(Verb.HEAL, healing=each) for each in (*both, *lethal, *aggravated)]


def _boosts(view: State, hero: Hero) -> list[Action]:
    limit = boost_limit(view, hero)
    return [
        _boost(attribute, dots)
        for attribute in PHYSICAL
        for dots in range(1, limit - hero.rating(attribute) + 1)
    ]


@lru_cache(maxsize=64)
def _boost(attribute: Attribute, dots: int) -> Action:
    return Action(Verb.BOOST, boosts=Boosts(**{attribute: dots}))


def _moves(view: State, hero: Hero) -> Iterator[Action]:
    distances = distances_from(view, hero)
    yield from (Action(Verb.MOVE, other.id) for other, apart in distances if apart)
    yield from (Action(Verb.MOVE, other.id, away=True) for other, _ in distances)
    yield from (Action(Verb.MOVE, h.id) for h in fighting(view, hero.side) if h.id != hero.host)
