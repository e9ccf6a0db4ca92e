"""The faults that any rule set's armies and objectives can have. Each cites its caller's rule."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

from game.board import Board, Hex
from game.engine.frozen import replace
from game.engine.ids import PieceId
from game.engine.scenario_model import Fault
from game.engine.state import State
from game.engine.translation import joined, phrase


class Placed(Protocol):
    """A piece, or the object on the map that will become one."""

    @property
    def id(self) -> PieceId: ...

    @property
    def name(self) -> str: ...

    @property
    def hex(self) -> Hex: ...


P = TypeVar("P", bound=Placed)


def empty_army(army: str, troops: Sequence[Placed], kind: str, rule: str) -> Iterator[Fault]:
    """`kind` is the class of object that an army needs."""
    if not troops:
        yield Fault(phrase("empty-army", army=army, kind=kind, rule=rule))


def no_commander(army: str, commanders: Sequence[Placed], rule: str, fix: str) -> Iterator[Fault]:
    if not commanders:
        yield Fault(joined(" ", phrase("no-commander", army=army, rule=rule), fix))


def extra_commanders(
    army: str, commanders: Sequence[Placed], setting: str, rule: str
) -> Iterator[Fault]:
    """`setting` is the property that makes a commander."""
    for extra in commanders[1:]:
        names = {"army": army, "first": commanders[0].name, "second": extra.name}
        yield Fault(phrase("two-commanders", setting=setting, rule=rule, **names), extra.id)


def closed_ground(
    board: Board, piece: Placed, hexes: Iterable[Hex], is_open: Callable[[Hex], bool], rule: str
) -> Iterator[Fault]:
    """For a piece that fills `hexes`."""
    for at in hexes:
        if not is_open(at):
            terrain = board.terrain(at) if at in board else "-"
            message = phrase("closed-ground", name=piece.name, terrain=terrain, rule=rule)
            yield Fault(message, piece.id)
            return


def shared_hexes(pieces: Iterable[Placed], rule: str) -> Iterator[Fault]:
    """For pieces that may not stack."""
    for piece, first in _latecomers(pieces):
        yield Fault(phrase("shared-hex", name=piece.name, first=first.name, rule=rule), piece.id)


def crowded_objectives(objectives: Iterable[Placed], rule: str) -> Iterator[Fault]:
    for objective, _ in _latecomers(objectives):
        yield Fault(phrase("two-objectives", rule=rule), objective.id)


def unreachable_objectives(
    objectives: Iterable[P], reachable: Callable[[P], bool], kind: str, rule: str
) -> Iterator[Fault]:
    """`kind` is the class of object that takes them."""
    for objective in objectives:
        if not reachable(objective):
            yield Fault(phrase("unreachable-objective", kind=kind, rule=rule), objective.id)


def _latecomers(placed: Iterable[Placed]) -> Iterator[tuple[Placed, Placed]]:
    """Each that is not the first in its hex, with the one that is."""
    firsts: dict[Hex, Placed] = {}
    for each in placed:
        if (first := firsts.setdefault(each.hex, each)) is not each:
            yield each, first


def with_all_present(state: State) -> State:
    """For judging a whole army: the opening, as if those that arrive later were on the map."""
    absent = (piece for piece in state.pieces.values() if piece.absence is not None)
    return state.with_parts(replace(piece, in_play=True) for piece in absent)
