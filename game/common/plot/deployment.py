"""Before turn 1, a side that has zones arranges its army in them, one move at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from random import Random

from game.board import Hex, Pose
from game.common.plot.room import carried, fits, party_of, put
from game.common.plot.script import script_of
from game.engine.battle import Battle
from game.engine.decisions import Composed, Menu, Option, button
from game.engine.events import Event, after
from game.engine.frozen import frozen, replace
from game.engine.ids import Audience, PieceId, Side
from game.engine.parts import Part, Piece, Record, Task
from game.engine.scenario_model import Deployment
from game.engine.state import State
from game.engine.text import Note, Text

Ids = tuple[PieceId, ...]

# Units this near, of one type and facing alike, are one line.
_LINE_GAP = 2
# A larger zone offers the hexes nearest to the piece.
_MOST_OFFERED = 2500
_SHARE_OF_RANDOM_MOVES = 0.8


@frozen
class Mustering(Record):
    """The side that is deploying, and the pieces that are out of sight until both have."""

    side: Side | None = None
    veiled: Ids = ()


@frozen
class Shift:
    """`piece` goes `to` a pose, taking the rest of `group` along, or changes places with `swap`.

    With no `piece`, the army stands as it is and deployment is over.
    """

    group: Ids = ()
    piece: PieceId | None = None
    to: Pose | None = None
    swap: PieceId | None = None


@frozen
class ArrangeArmy(Note):
    side: Side


@frozen
class Mustered(Event):
    quiet = True
    mustering: Mustering

    def apply(self, state: State) -> Iterator[Part]:
        before, now = set(state.record(Mustering).veiled), set(self.mustering.veiled)
        yield self.mustering
        yield from (replace(state.pieces[key], hidden=key in now) for key in sorted(before ^ now))


@frozen
class Posted(Event):
    piece: PieceId
    to: Hex
    others: int
    shift: Shift

    def apply(self, state: State) -> Iterator[Part]:
        return put(state, shifted(state, self.shift))


@frozen
class DrawnUp(Event):
    """It cannot be undone if the next side must not see what came before."""

    side: Side


@frozen
class DrawnUpInSecret(DrawnUp):
    reveals = True


def shifted(state: State, shift: Shift) -> list[Piece]:
    """The pieces that a shift moves, where it leaves them."""
    if shift.piece is None:
        return []
    head = state.pieces[shift.piece]
    if shift.swap is not None:
        other = state.pieces[shift.swap]
        return [
            *carried(party_of(state, head), head.pose.at(other.hex)),
            *carried(party_of(state, other), other.pose.at(head.hex)),
        ]
    assert shift.to is not None
    if shift.piece not in shift.group:
        return carried(party_of(state, head), shift.to)
    step, members = shift.to.hex.minus(head.hex), _with_company(state, shift.group)
    return [replace(each, pose=each.pose.at(each.hex.plus(step))) for each in members]


def _with_company(state: State, group: Ids) -> list[Piece]:
    company = {p.id: p for key in group for p in party_of(state, state.pieces[key])}
    return list(company.values())


class Arrange(Composed[Shift]):
    """Every move is an answer of its own, so the army on the screen is always where it stands."""

    confirm = Text("plot-accept-deployment")

    def __init__(self, view: State, side: Side, last: Shift | None = None) -> None:
        super().__init__(side, ArrangeArmy(side))
        self.view, self.own, self._group = view, side, () if last is None else last.group
        self.zone = script_of(view.scenario).zones[side]
        self.private = view.scenario.options.deployment is Deployment.SECRET
        self.focus = last.piece if last is not None and last.group else None

    @property
    def default(self) -> Shift:
        return Shift(self._group)

    @property
    def forced(self) -> bool:
        return not self._movable

    def actors(self) -> Sequence[PieceId]:
        return list(self._movable)

    def grouped(self, draft: Shift, pieces: Sequence[PieceId]) -> Shift:
        return Shift(tuple(pieces) if len(pieces) > 1 else ())

    def menus(self, draft: Shift, piece: PieceId | None = None) -> Sequence[Menu[Shift]]:
        if piece is None or piece not in self.view.pieces:
            return ()
        if self.view.pieces[piece].side is not self.own:
            return ()
        group = draft.group if piece in draft.group else ()
        refusal = None if piece in self._movable else Text("plot-is-fixed", piece=piece)
        places = partial(self._places, group, self.view.pieces[piece])
        why_not = partial(self._why_not, group, self.view.pieces[piece])
        move = Menu("place", Text("plot-place"), places, piece, True, refusal, why_not=why_not)
        return [move] if refusal else [move, *self._other_menus(group, self.view.pieces[piece])]

    def objection(self, draft: Shift) -> Text | None:
        named = (*draft.group, *(key for key in (draft.piece, draft.swap) if key is not None))
        if not all(key in self._movable for key in named):
            return Text("plot-not-to-be-deployed")
        if draft.piece is None:
            return None
        if (draft.to is None) == (draft.swap is None):
            return Text("plot-not-to-be-deployed")
        if draft.to is not None and not _is_a_pose_for(self.view.pieces[draft.piece], draft.to):
            return Text("plot-not-to-be-deployed")
        if draft.swap is not None and draft.swap not in self._partners(draft.piece):
            return Text("plot-no-room")
        return self._fault(shifted(self.view, draft))

    def sample(self, random: Random) -> Shift:
        if random.random() < _SHARE_OF_RANDOM_MOVES:
            piece = self.view.pieces[random.choice(self.actors())]
            group = random.choice(((), self.line_of(piece)))
            shift = Shift(group, piece.id, piece.pose.at(random.choice([piece.hex, *self.zone])))
            if self.objection(shift) is None:
                return shift
        return Shift()

    def line_of(self, piece: Piece) -> Ids:
        """The units of its type that stand in a chain with it, facing as it does."""
        kind = self.view.scenario.rules.reporter.kind
        line, rest = [piece], [self.view.pieces[key] for key in self._movable if key != piece.id]
        rest = [p for p in rest if kind(p) == kind(piece) and p.pose.facing == piece.pose.facing]
        for member in line:
            line += (near := [p for p in rest if p.pose.distance(member.pose) <= _LINE_GAP])
            rest = [p for p in rest if p not in near]
        return tuple(sorted(member.id for member in line))

    @cached_property
    def _movable(self) -> dict[PieceId, None]:
        """A piece that hides by its own rule set's rules deploys by them too."""
        view, unseen = self.view, self.view.record(Mustering).veiled
        fixed = {p.id for p in script_of(view.scenario).pieces.all if p.fixed}
        free = {
            piece.id: piece
            for piece in view.all(Piece, self.own)
            if not (piece.id in fixed or piece.waits or (piece.hidden and piece.id not in unseen))
        }
        whole = (p for p in free.values() if all(m.id in free for m in party_of(view, p)))
        return dict.fromkeys(piece.id for piece in whole)

    def _fault(self, moved: list[Piece]) -> Text | None:
        view, moving = self.view, {piece.id for piece in moved}
        carrier = view.scenario.rules.marshal.carrier
        for piece in moved:
            was = view.pieces[piece.id].pose.hexes
            if not all(at in self.zone or at in was for at in piece.pose.hexes):
                return Text("plot-outside-the-zone", piece=piece.id)
        for piece in moved:
            if carrier(piece) not in moving and not fits(view, piece, piece.pose, moving):
                return Text("plot-no-room-for", piece=piece.id)
        return None

    def _places(self, group: Ids, piece: Piece) -> list[Option[Shift]]:
        turns = (0,) if group or piece.is_person else (0, 1, -1, 2, -2, 3)
        options = []
        for at in sorted({piece.hex, *self.zone}, key=lambda at: (at.distance(piece.hex), at))[
            :_MOST_OFFERED
        ]:
            legal = False
            for pose in map(piece.pose.at(at).turned, turns):
                shift = Shift(group, piece.id, pose)
                # Only a wide piece's facing bears on whether it fits.
                if pose.wide or pose.facing == piece.pose.facing:
                    legal = self._fault(shifted(self.view, shift)) is None
                if legal and pose != piece.pose:
                    facing = pose.facing if len(turns) > 1 else None
                    options.append(Option(pose.key, shift, None, at, facing, confirms=True))
        return options

    def _why_not(self, group: Ids, piece: Piece, at: Hex) -> Text | None:
        return self._fault(shifted(self.view, Shift(group, piece.id, piece.pose.at(at))))

    def _partners(self, key: PieceId) -> list[PieceId]:
        """The units that a unit could change places with."""
        piece = self.view.pieces[key]
        others = (self.view.pieces[other] for other in self._movable)
        alike = (p for p in others if not p.is_person and p.pose.wide == piece.pose.wide)
        apart = (p for p in alike if p.hex != piece.hex)
        turned = (p for p in apart if not p.pose.wide or p.pose.facing == piece.pose.facing)
        return [] if piece.is_person else [other.id for other in turned]

    def _swaps(self, key: PieceId) -> list[Option[Shift]]:
        swaps = (Shift((), key, swap=other) for other in self._partners(key))
        legal = (swap for swap in swaps if self._fault(shifted(self.view, swap)) is None)
        return [Option(str(swap.swap), swap, target=swap.swap, confirms=True) for swap in legal]

    def _other_menus(self, group: Ids, piece: Piece) -> Iterator[Menu[Shift]]:
        line = () if piece.is_person else self.line_of(piece)
        choices = {"alone": (), "line": line if len(line) > 1 else (), "army": tuple(self._movable)}
        for name, members in choices.items():
            if members != group and (members or name == "alone"):
                label = Text(f"plot-move-{name}", count=len(members))
                yield button(Option(name, Shift(members), label), piece.id)
        if not (group or piece.is_person):
            yield Menu("swap", Text("plot-swap"), partial(self._swaps, piece.id), piece.id)


def _is_a_pose_for(piece: Piece, pose: Pose) -> bool:
    return pose.wide == piece.pose.wide and pose.facing in range(1 if piece.is_person else 6)


def deploying_in_secret(state: State) -> list[Side]:
    secret = state.scenario.options.deployment is Deployment.SECRET
    return sorted(script_of(state.scenario).zones) if secret else []


def veiled(state: State, sides: Iterable[Side]) -> State:
    """What the public sees while these armies are out of sight."""
    return after(state, _veiling(state, sides)).view(None)


def _veiling(state: State, sides: Iterable[Side]) -> Mustered:
    seen = (p.id for side in sides for p in state.all(Piece, side) if not p.hidden)
    return Mustered(Mustering(None, tuple(seen)))


@frozen
class Muster(Task):
    """The first side deploys first. In secret, neither sees the other's army until both have."""

    async def run(self, battle: Battle) -> None:
        state = battle.state
        sides = sorted(script_of(state.scenario).zones)
        if secretive := deploying_in_secret(state):
            battle.emit(_veiling(state, secretive))
        battle.do_next(*map(Deploying, sides), EndMuster())


@frozen
class Deploying(Task):
    side: Side

    async def run(self, battle: Battle) -> None:
        """One task for every move, since the agenda is public and the last move may be secret."""
        side, shift = self.side, None
        battle.emit(Mustered(replace(battle.state.record(Mustering), side=side)))
        while True:
            decision = Arrange(battle.state.view(side), side, shift)
            shift = await battle.decide(decision)
            if shift.piece is None:
                break
            moved = shifted(battle.state, shift)
            to = next(piece.hex for piece in moved if piece.id == shift.piece)
            others = len(shift.group) - 1 if shift.piece in shift.group else 0
            battle.emit(Posted(shift.piece, to, others, shift))
        done = DrawnUpInSecret if decision.private else DrawnUp
        battle.emit(done(side), audience=Audience.ALL)


@frozen
class EndMuster(Task):
    async def run(self, battle: Battle) -> None:
        battle.emit(Mustered(Mustering()))
        everyone = [piece.id for piece in battle.state.all(Piece) if not piece.hidden]
        await battle.state.scenario.rules.marshal.settle(battle, everyone)
