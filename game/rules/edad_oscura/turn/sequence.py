"""E5: the battle turn, and a hero's part in it."""

from __future__ import annotations

from collections.abc import Iterator

from game.common.plot.interlude import between_orders
from game.common.turns import begin_turn, end_turn
from game.engine.battle import Battle
from game.engine.events import Event, Mark
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId
from game.engine.parts import Part, Task
from game.engine.state import State
from game.rules.edad_oscura.characters.actions import Step, perform, steps
from game.rules.edad_oscura.characters.distance import DistancesForgotten
from game.rules.edad_oscura.characters.duel.rounds import Challenge, opponents
from game.rules.edad_oscura.characters.frenzy_and_destiny import roll_frenzy_and_destiny
from game.rules.edad_oscura.characters.wounds import fall_if_bloodless
from game.rules.edad_oscura.combat.clash import Clash
from game.rules.edad_oscura.combat.counterattack import counterattack
from game.rules.edad_oscura.combat.dispersal import Dispersal
from game.rules.edad_oscura.combat.morale import MoraleRolls
from game.rules.edad_oscura.model.heroes import hero_order, incapacitated, may_act
from game.rules.edad_oscura.model.hosts import replace_leaders
from game.rules.edad_oscura.model.labels import describe
from game.rules.edad_oscura.model.pieces import (
    Boosts,
    Deeds,
    Hero,
    Host,
    Links,
    Mood,
    Plan,
    Progress,
)
from game.rules.edad_oscura.model.terms import Phase, say
from game.rules.edad_oscura.movement.contact import engaged, face_threats, melees, pick_targets
from game.rules.edad_oscura.movement.march import Manoeuvre, moves_first
from game.rules.edad_oscura.orders.legality import Declared, commitment
from game.rules.edad_oscura.orders.menus import Planning
from game.rules.edad_oscura.setup.placements import options
from game.rules.edad_oscura.turn.narrator import Pause, interject
from game.rules.edad_oscura.turn.objectives import CAPTURE
from game.rules.edad_oscura.turn.victory import VICTORY


@frozen
class Progressed(Event):
    quiet = True
    progress: Progress

    def apply(self, state: State) -> Iterator[Part]:
        yield self.progress


@frozen
class Refreshed(Event):
    """All that lasts one turn ends, and last turn's morale takes hold (E12.3)."""

    quiet = True

    def apply(self, state: State) -> Iterator[Part]:
        yield Links()
        yield Progress()
        for piece in state.pieces.values():
            if (fresh := _refreshed(piece)) != piece:
                yield fresh


def _refreshed(piece: Part) -> Part:
    if isinstance(piece, Host):
        rested = replace(piece, moved=False, led=0, slain_by_friends=0, blessings=(), curses=())
        return replace(rested, mood=piece.next_mood, next_mood=Mood())
    return replace(piece, boosts=Boosts(), deeds=Deeds()) if isinstance(piece, Hero) else piece


@frozen
class BattleTurn(Task):
    """E5.1: manoeuvre, duels, heroes, clash, morale, and the end of the turn."""

    async def run(self, battle: Battle) -> None:
        begin_turn(battle, "E5.1")
        turn = battle.state.turn
        battle.emit(Refreshed())
        await interject(battle, Pause.TURN, say("turn-due", turn=turn))
        await replace_leaders(battle)
        first = moves_first(battle.state)
        later = (Begin(phase) for phase in Phase if phase is not Phase.MANOEUVRE)
        battle.do_next(
            *between_orders(battle.state),
            Manoeuvre(first),
            Manoeuvre(first.enemy),
            Contact(),
            *later,
            BattleTurn(),
        )


@frozen
class Contact(Task):
    async def run(self, battle: Battle) -> None:
        face_threats(battle)
        await pick_targets(battle)
        battle.emit(DistancesForgotten())


@frozen
class Begin(Task):
    phase: Phase

    async def run(self, battle: Battle) -> None:
        battle.emit(Progressed(Progress(self.phase)))
        if self._tasks(battle.state):
            await interject(battle, Pause.PHASE, say("phase-due", phase=self.phase))
            battle.do_next(*self._tasks(battle.state))

    def _tasks(self, state: State) -> list[Task]:
        match self.phase:
            case Phase.DUELS:
                return [Challenge(hero.id) for hero in hero_order(state) if opponents(state, hero)]
            case Phase.HEROES:
                turns = ((*between_orders(state), HeroTurn(hero.id)) for hero in hero_order(state))
                return [task for turn in turns for task in turn]
            case Phase.CLASH:
                return [Clash(melee) for melee in melees(state)]
            case Phase.MORALE:
                return [MoraleRolls()]
        return [Dispersal(), *between_orders(state), Verdict()]


@frozen
class Verdict(Task):
    async def run(self, battle: Battle) -> None:
        end_turn(battle, VICTORY, CAPTURE)


@frozen
class HeroBegan(Event):
    rule = "E5.2"
    mark = Mark.ACTIVATION
    hero: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        yield Progress(Phase.HEROES, self.hero)


@frozen
class HeroFinished(Event):
    quiet = True
    hero: PieceId

    def apply(self, state: State) -> Iterator[Part]:
        hero = state.get(Hero, self.hero)
        yield replace(hero, deeds=replace(hero.deeds, done=True))
        yield Progress(Phase.HEROES)


@frozen
class HeroTurn(Task):
    """E5.2: he rolls, declares everything, resolves it, and takes the counterattack."""

    hero: PieceId

    async def run(self, battle: Battle) -> None:
        key = self.hero
        if not self._able(battle.state):
            return
        if self._idle(battle.state):
            battle.emit(HeroFinished(key))
            return
        battle.emit(HeroBegan(key))
        await interject(battle, Pause.HERO, say("hero-due", hero=key))
        if self._able(battle.state):
            await roll_frenzy_and_destiny(battle, key)
        if self._able(battle.state):
            battle.emit(Progressed(Progress(Phase.HEROES, key, declaring=True)))
            side = battle.state.pieces[key].side
            plan = await battle.decide(Planning(battle.state.view(side), key))
            battle.emit(Progressed(Progress(Phase.HEROES, key)))
            await carry_out(battle, key, plan)
        battle.emit(HeroFinished(key))

    def _idle(self, state: State) -> bool:
        """Far from the fighting with nothing to do, he takes no room in the log."""
        hero = state.get(Hero, self.hero)
        if options(state).narrator or engaged(state, hero.host) or incapacitated(state, hero):
            return False
        planning = Planning(state.view(hero.side), hero.id)
        return planning.default == Plan() and planning.forced

    def _able(self, state: State) -> bool:
        hero = state.get(Hero, self.hero)
        return may_act(state, hero) and not hero.deeds.done


async def carry_out(battle: Battle, key: PieceId, plan: Plan) -> None:
    for step in await declare(battle, key, plan):
        await perform(battle, key, step)
    await counterattack(battle, key)


async def declare(battle: Battle, key: PieceId, plan: Plan) -> tuple[Step, ...]:
    state = battle.state
    ordered = steps(state, state.get(Hero, key), plan)
    names = tuple(
        say("wild-attack") if step.wild else describe(state, step.action, brief=True)
        for step in ordered
    )
    battle.emit(Declared(key, plan.in_order(), names, len(names), plan.rear))
    for event in commitment(key, plan):
        battle.emit(event)
    fall_if_bloodless(battle, key)
    return tuple(ordered)
