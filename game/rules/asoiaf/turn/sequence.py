"""A4.2. The order of play: deployment, and then the five steps of each round."""

from collections.abc import Iterable

from game.common.plot.interlude import between_orders
from game.common.turns import begin_turn, end_turn
from game.engine.battle import Battle
from game.engine.events import Event
from game.engine.frozen import frozen, replace
from game.engine.ids import PieceId, Side
from game.engine.parts import Part, Task
from game.engine.state import State
from game.rules.asoiaf.characters.actions import perform
from game.rules.asoiaf.characters.duel.fighting import ResumeDuel
from game.rules.asoiaf.characters.menus import CharacterStep, OpeningParley
from game.rules.asoiaf.characters.parley.opening import parley
from game.rules.asoiaf.characters.parley.results import roll_suspicion
from game.rules.asoiaf.combat.engines import shoot
from game.rules.asoiaf.combat.morale import flee
from game.rules.asoiaf.combat.siege import contest_prizes
from game.rules.asoiaf.model.events import TookOver
from game.rules.asoiaf.model.pieces import Character, Unit
from game.rules.asoiaf.model.records import Amended, Duels, Round, army, with_army
from game.rules.asoiaf.model.terms import Phase
from game.rules.asoiaf.movement.hiding import reveal_around
from game.rules.asoiaf.orders.command import OrdersCounted, roll_initiative
from game.rules.asoiaf.orders.engine_step import EngineStep
from game.rules.asoiaf.orders.execution import activate, find_new_target
from game.rules.asoiaf.orders.menus import take_turn
from game.rules.asoiaf.setup.placements import attacker_first, options
from game.rules.asoiaf.setup.secret_deployment import deploy_in_secret, secret_units, try_to_hide
from game.rules.asoiaf.turn.objectives import CAPTURE
from game.rules.asoiaf.turn.victory import VICTORY


@frozen
class PhaseBegan(Event):
    quiet = True
    phase: Phase

    def apply(self, state: State) -> Iterable[Part]:
        yield replace(state.record(Round), phase=self.phase)


@frozen
class Refreshed(Event):
    quiet = True

    def apply(self, state: State) -> Iterable[Part]:
        for unit in state.all(Unit):
            if unit.attempts or unit.spent:
                yield replace(unit, attempts=0, ordered=False, spent=False)
        for who in state.all(Character):
            if who.moved:
                yield replace(who, moved=False, acted=False)


@frozen
class OrdersLost(Event):
    rule = "A12.5"
    side: Side
    orders: int

    def apply(self, state: State) -> Iterable[Part]:
        yield with_army(state, replace(army(state, self.side), orders=self.orders, dismay=0))


@frozen
class Opening(Task):
    async def run(self, battle: Battle) -> None:
        sides, rules = attacker_first(battle.state), options(battle.state)
        deployments = [SecretDeployment(side) for side in sides if secret_units(battle.state, side)]
        parleys = [FirstParley(side) for side in sides if rules.parley and rules.opening_parley]
        battle.do_next(*deployments, Concealment(), *parleys, NewRound())


@frozen
class SecretDeployment(Task):
    side: Side

    async def run(self, battle: Battle) -> None:
        _hand_to(battle, self.side)
        await deploy_in_secret(battle, self.side)


@frozen
class Concealment(Task):
    async def run(self, battle: Battle) -> None:
        await try_to_hide(battle)
        CAPTURE.take_objectives(battle)


@frozen
class FirstParley(Task):
    """A12.1. One parley at any range, before the first turn."""

    side: Side

    async def run(self, battle: Battle) -> None:
        battle.emit(PhaseBegan(Phase.PARLEY))
        _hand_to(battle, self.side)
        deed = await battle.decide(OpeningParley(battle.state.view(self.side), self.side))
        if deed is not None and deed.target is not None:
            await parley(battle, deed.who, deed.target)


@frozen
class NewRound(Task):
    async def run(self, battle: Battle) -> None:
        begin_turn(battle, "A4.2")
        battle.emit(PhaseBegan(Phase.INITIATIVE))
        battle.emit(Refreshed())
        for side in Side:
            battle.emit(OrdersCounted(side))
        await roll_initiative(battle)
        first = battle.state.record(Round).first
        crewed = {unit.side for unit in battle.state.all(Unit) if unit.engine}
        engines = [EngineTurn(side) for side in (first, first.enemy) if side in crewed]
        battle.emit(PhaseBegan(Phase.ENGINES if engines else Phase.CHARACTERS))
        plot = between_orders(battle.state)
        battle.do_next(
            *plot,
            *([*engines, BeginCharacters()] if engines else ()),
            *(ResumeDuel() for _ in battle.state.record(Duels).waiting),
            CharacterTurn(first),
            CharacterTurn(first.enemy),
            BeginOrders(),
            OrderTurn(first),
            StandingOrder(first),
            *plot,
            EndRound(),
            NewRound(),
        )


@frozen
class EngineTurn(Task):
    """A15.1. One shot, and then the side is asked again."""

    side: Side

    async def run(self, battle: Battle) -> None:
        step = EngineStep(battle.state.view(self.side), self.side)
        if step.actors():
            _hand_to(battle, self.side)
            if (volley := await battle.decide(step)) is not None:
                battle.do_next(*between_orders(battle.state), self)
                await shoot(battle, volley)


@frozen
class BeginCharacters(Task):
    async def run(self, battle: Battle) -> None:
        battle.emit(PhaseBegan(Phase.CHARACTERS))


@frozen
class CharacterTurn(Task):
    """A9.3. One move or action, and then the side is asked again."""

    side: Side
    moved: PieceId | None = None

    async def run(self, battle: Battle) -> None:
        _hand_to(battle, self.side)
        view = battle.state.view(self.side)
        deed = await battle.decide(CharacterStep(view, self.side, self.moved))
        if deed is not None:
            seen_moving = deed.to is not None and not view.pieces[deed.who].hidden
            again = CharacterTurn(self.side, deed.who if seen_moving else None)
            battle.do_next(*between_orders(battle.state), again)
            await perform(battle, deed)
            return
        for who in battle.state.all(Character, self.side):
            if who.hidden:
                reveal_around(battle, who.id)


@frozen
class BeginOrders(Task):
    async def run(self, battle: Battle) -> None:
        battle.emit(PhaseBegan(Phase.ORDERS))
        for side in Side:
            if (own := army(battle.state, side)).dismay:
                battle.emit(OrdersLost(side, max(min(1, own.orders), own.orders - own.dismay)))


@frozen
class OrderTurn(Task):
    """A4.4. The sides alternate, and when one has no orders left the other goes on."""

    side: Side

    async def run(self, battle: Battle) -> None:
        for side in (self.side, self.side.enemy):
            units = battle.state.all(Unit, side)
            if army(battle.state, side).orders and not all(u.ordered or u.waits for u in units):
                _hand_to(battle, side)
                await take_turn(battle, side)
                battle.do_next(*between_orders(battle.state), OrderTurn(side.enemy))
                return
        battle.emit(PhaseBegan(Phase.STANDING_ORDERS))


@frozen
class StandingOrder(Task):
    """A4.6. The sides alternate, one unit at a time carrying on with its order."""

    side: Side

    async def run(self, battle: Battle) -> None:
        for side in (self.side, self.side.enemy):
            if unit := next((u for u in battle.state.all(Unit, side) if is_due(u)), None):
                if not unit.hidden:
                    _hand_to(battle, side)
                await carry_on(battle, unit.id)
                battle.do_next(*between_orders(battle.state), StandingOrder(side.enemy))
                return


@frozen
class EndRound(Task):
    async def run(self, battle: Battle) -> None:
        battle.emit(PhaseBegan(Phase.END))
        await contest_prizes(battle)
        await roll_suspicion(battle)
        for unit in battle.state.all(Unit):
            find_new_target(battle, unit.id)
        end_turn(battle, VICTORY, CAPTURE)


def is_due(unit: Unit) -> bool:
    return not unit.spent and (unit.routed or (unit.order is not None and not unit.ordered))


async def carry_on(battle: Battle, who: PieceId) -> None:
    unit = battle.state.get(Unit, who)
    battle.emit(Amended(replace(unit, spent=True)))
    if unit.routed:
        await flee(battle, who)
    else:
        find_new_target(battle, who)
        await activate(battle, who)


def _hand_to(battle: Battle, side: Side) -> None:
    if battle.state.record(Round).acting is not side:
        battle.emit(TookOver(side))
