"""A9.3, A12.1. One question covers all of a side's characters, so doing nothing is one key."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.board import Hex
from game.board.paths import furthest_toward
from game.engine.decisions import Listed, Menu, Option, button
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.engine.text import Note, Text, name_only, term
from game.rules.asoiaf.characters.actions import Act, Deed, claim_pool
from game.rules.asoiaf.characters.duel.challenge import can_be_challenged
from game.rules.asoiaf.characters.parley.opening import listeners
from game.rules.asoiaf.model.pieces import (
    Character,
    Rated,
    Unit,
    host_of,
    led_by,
    unit_at,
    units_beside,
)
from game.rules.asoiaf.model.records import army, duelling, under_truce
from game.rules.asoiaf.model.terms import Ability
from game.rules.asoiaf.movement.hexsides import river_between
from game.rules.asoiaf.movement.hiding import as_shown
from game.rules.asoiaf.movement.paths import character_reach
from game.rules.asoiaf.movement.terrain import (
    can_stand,
    facing_the_enemy,
    facings_from,
    parted,
)
from game.rules.asoiaf.orders.menus import FINISH
from game.rules.asoiaf.setup.placements import options
from game.rules.asoiaf.tables import tables


@frozen
class WhichDeed(Note):
    rule = "A9.3"
    side: Side


@frozen
class WhichEnvoy(Note):
    rule = "A12.1"
    side: Side


def yet_to_act(state: State, side: Side) -> list[Character]:
    return [
        who
        for who in state.all(Character, side)
        if not (who.acted or who.waits or duelling(state, who))
    ]


class CharacterStep(Listed[Deed | None]):
    """Whoever has just `moved` stays selected if there is something that he can do there."""

    def __init__(self, view: State, side: Side, moved: PieceId | None = None) -> None:
        super().__init__(side, WhichDeed(side))
        self.view, self.own = view, side
        if moved is not None and any(menu.refusal is None for menu in self.menus(moved)):
            self.focus = moved

    @property
    def default(self) -> str:
        return FINISH

    def actors(self) -> Sequence[PieceId]:
        return [who.id for who in yet_to_act(self.view, self.own)]

    def offer(self, piece: PieceId | None) -> Sequence[Menu[Deed | None]]:
        if piece is None:
            return [button(Option(FINISH, None, Text("asoiaf-finish-characters"), passes=True))]
        who = self.view.pieces.get(piece)
        if not isinstance(who, Character) or who.side is not self.own or not who.in_play:
            return ()
        if piece not in self.actors():
            refusal = Text("asoiaf-no-second-deed" if who.acted else "asoiaf-no-deed-duelling")
            refusal = Text("plot-takes-no-orders") if who.waits else refusal
            return [Menu("deeds", Text("asoiaf-deeds"), tuple, piece, refusal=refusal)]
        shown = as_shown(self.view, who)
        return [_move(shown, who), *_actions(shown, who)]

    @property
    def forced(self) -> bool:
        """What a hidden character can do must not decide whether the question is asked."""
        unseen = any(self.view.pieces[who].hidden for who in self.actors())
        return not (unseen or self._may_move()) and super().forced

    def _may_move(self) -> bool:
        """The usual answer, which needs no menus."""
        free = (who for who in yet_to_act(self.view, self.own) if not who.moved)
        return any(destinations(as_shown(self.view, who), who) for who in free)


class OpeningParley(Listed[Deed | None]):
    def __init__(self, view: State, side: Side) -> None:
        super().__init__(side, WhichEnvoy(side))
        self.view, self.own = view, side

    @property
    def default(self) -> str:
        return FINISH

    def actors(self) -> Sequence[PieceId]:
        return [who.id for who in self.view.all(Character, self.own)]

    def offer(self, piece: PieceId | None) -> Sequence[Menu[Deed | None]]:
        if piece is None:
            return [button(Option(FINISH, None, Text("asoiaf-no-opening-parley"), passes=True))]
        if piece not in self.actors():
            return ()
        envoy = self.view.get(Character, piece)
        targets = listeners(self.view, envoy, any_range=True)
        return [
            _aimed(self.view, envoy, Act.PARLEY, targets, Text("asoiaf-no-listener"), direct=True)
        ]


def destinations(view: State, who: Character) -> list[Hex]:
    """A sellsword captain may not leave his company (A12.5)."""
    hexes = list(character_reach(view, who))
    host, here = host_of(view, who), unit_at(view, who.hex)
    if host is None and here is not None and here.side is who.side:
        hexes.append(who.hex)
    if who.sellsword and host is not None and host.leader == who.id:
        company = {unit.hex for unit in led_by(view, who.id)}
        return [at for at in hexes if at in company]
    return hexes


def _move(view: State, who: Character) -> Menu[Deed | None]:
    def offer() -> list[Option[Deed | None]]:
        return [
            Option(f"{at.q},{at.r}", Deed(who.id, Act.MOVE, to=at), target=at)
            for at in destinations(view, who)
        ]

    def toward(at: Hex) -> list[Option[Deed | None]]:
        end = furthest_toward(who.hex, at, destinations(view, who))
        return [option for option in offer() if option.target == end]

    def why_not(at: Hex) -> Text | None:
        if (unit := unit_at(view, at)) is not None and unit.side is not who.side:
            return None
        if at in view.board and not can_stand(view, at, who.mounted):
            return Text("asoiaf-no-ground", terrain=view.board.terrain(at))
        return Text("asoiaf-no-leaving" if at in character_reach(view, who) else "asoiaf-no-ride")

    refusal = Text("asoiaf-no-second-move") if who.moved else None
    label = term(Act.MOVE)
    return Menu(Act.MOVE.value, label, offer, who.id, True, refusal, why_not=why_not, far=toward)


def _actions(view: State, who: Character) -> Iterator[Menu[Deed | None]]:
    truce = Text("asoiaf-no-truce") if under_truce(view, who.side) else None
    if not who.leads:
        yield _rally(view, who)
        beside = units_beside(view, who.hex, who.side.enemy)
        beside = [unit for unit in beside if not parted(view, who.hex, unit.hex)]
        attached = None if who.host is None else Text("asoiaf-no-charge-attached")
        yield _aimed(
            view, who, Act.CHARGE, beside, Text("asoiaf-no-unit-beside"), truce or attached
        )
    rivals = can_be_challenged(view, who)
    yield _aimed(view, who, Act.CHALLENGE, rivals, Text("asoiaf-no-rival"), truce)
    if options(view).parley:
        done = army(view, who.side).parleyed_in == view.turn
        talked = Text("asoiaf-no-second-parley") if done else None
        yield _aimed(
            view, who, Act.PARLEY, listeners(view, who), Text("asoiaf-no-listener"), talked
        )
    if army(view, who.side).commander is None:
        needed = tables(view).command.assume_status
        lowly = (
            Text("asoiaf-no-status", status=needed) if who.rank(Ability.STATUS) < needed else None
        )
        chance = Text("asoiaf-chance", chance=claim_pool(view, who).chance())
        yield _menu(who, Act.ASSUME_COMMAND, _only(who, Act.ASSUME_COMMAND), lowly, chance)
    if who.health < who.full_health or who.fatigue:
        yield _menu(who, Act.REST, _only(who, Act.REST), None)


def _rally(view: State, hero: Character) -> Menu[Deed | None]:
    near = (unit for unit in view.all(Unit, hero.side) if unit.hex.distance(hero.hex) <= 1)
    shaken = [unit for unit in near if not (unit.steady or unit.ordered)]

    def offer() -> list[Option[Deed | None]]:
        return [
            Option(
                str(unit.id) if facing is None else f"{unit.id},{facing}",
                Deed(hero.id, Act.RALLY, unit.id, facing=facing),
                target=unit.id,
                facing=facing,
                rolls=True,
            )
            for unit in shaken
            for facing in (facings_from(facing_the_enemy(view, unit)) if unit.routed else [None])
        ]

    return _menu(hero, Act.RALLY, offer, None if shaken else Text("asoiaf-no-one-to-rally"))


def _aimed(
    view: State,
    who: Character,
    act: Act,
    targets: Sequence[Rated],
    nobody: Text,
    refusal: Text | None = None,
    direct: bool = False,
) -> Menu[Deed | None]:
    choices = [
        Option[Deed | None](
            str(each.id),
            Deed(who.id, act, each.id),
            name_only(each.id),
            each.id,
            rolls=True,
        )
        for each in targets
    ]
    refusal = refusal or (None if targets else nobody)
    note = _cost(who, direct)
    why_not = partial(_why_no_target, view, who, act)
    return Menu(
        act.value, term(act), lambda: choices, who.id, direct, refusal, note, why_not, _tip(act)
    )


def _why_no_target(view: State, who: Character, act: Act, at: Hex) -> Text | None:
    """Why nobody in a hex is a target of a charge, a challenge or a parley."""
    enemies = [each for each in view.at(Rated, at) if each.side is not who.side]
    if not enemies:
        return None
    people = [each for each in enemies if isinstance(each, Character)]
    distance, earshot = who.hex.distance(at), tables(view).intrigue.range_hexes
    if act is Act.PARLEY:
        if view.turn and distance > earshot:
            return Text("asoiaf-no-earshot", distance=distance, range=earshot)
        if not people:
            return Text("asoiaf-no-parley-unit")
        if people[0].approached:
            return Text("asoiaf-no-second-approach", who=people[0].id)
    elif distance > 1:
        return Text("asoiaf-no-contact")
    elif parted(view, who.hex, at):
        river = river_between(view, who.hex, at)
        return Text("asoiaf-no-melee-river" if river else "asoiaf-no-melee-wall")
    elif act is Act.CHARGE or not people:
        return Text("asoiaf-no-such-target", act=act)
    return Text("asoiaf-no-deed-duelling")


def _only(who: Character, act: Act) -> Callable[[], list[Option[Deed | None]]]:
    return lambda: [Option("", Deed(who.id, act), term(act), rolls=act is not Act.REST)]


def _menu(
    who: Character,
    act: Act,
    offer: Callable[[], Sequence[Option[Deed | None]]],
    refusal: Text | None,
    note: Text | None = None,
) -> Menu[Deed | None]:
    note = note or _cost(who)
    return Menu(act.value, term(act), offer, who.id, refusal=refusal, note=note, tip=_tip(act))


def _tip(act: Act) -> Text:
    return Text("asoiaf-act-help", act=act)


def _cost(who: Character, free: bool = False) -> Text | None:
    return Text("asoiaf-costs-an-order") if who.leads and not free else None
