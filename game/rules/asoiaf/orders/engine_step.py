"""A15.1, A15.2. Choosing what the engines shoot at, before the characters act."""

from collections.abc import Sequence
from functools import partial

from game.board import Hex
from game.engine.decisions import Listed, Menu, Option, button
from game.engine.frozen import frozen
from game.engine.ids import PieceId, Side
from game.engine.state import State
from game.engine.text import Note, Text
from game.rules.asoiaf.combat.engines import (
    Volley,
    shots_left,
    usual_volley,
    volleys,
    why_no_volley,
    why_out_of_reach,
)
from game.rules.asoiaf.model.pieces import Unit

HOLD, SHOOT = "finish", "shoot"


@frozen
class WhichVolley(Note):
    rule = "A15.1"
    side: Side


class EngineStep(Listed[Volley | None]):
    """No engine hides, so being asked gives nothing away."""

    def __init__(self, view: State, side: Side) -> None:
        super().__init__(side, WhichVolley(side))
        self.view, self.own = view, side
        crews = (unit for unit in view.all(Unit, side) if unit.engine)
        self._crews = [
            crew for crew in crews if shots_left(view, side) > 0 and volleys(view, crew.id)
        ]
        self.focus = self._crews[0].id if self._crews else None

    @property
    def default(self) -> str:
        usual = (usual_volley(self.view, crew) for crew in self._crews)
        return next((answer_for(volley) for volley in usual if volley is not None), HOLD)

    def actors(self) -> Sequence[PieceId]:
        return [crew.id for crew in self._crews]

    def offer(self, piece: PieceId | None) -> Sequence[Menu[Volley | None]]:
        if piece is None:
            return [button(Option(HOLD, None, Text("asoiaf-hold-engines"), passes=True))]
        crew = self.view.pieces.get(piece)
        if not (isinstance(crew, Unit) and crew.side is self.own and crew.in_play and crew.engine):
            return ()
        return [
            Menu(
                SHOOT,
                Text("asoiaf-shoot-engine"),
                lambda: [self._option(volley) for volley in volleys(self.view, piece)],
                piece,
                direct=True,
                refusal=why_no_volley(self.view, crew),
                why_not=partial(self._why_not, crew),
                tip=Text("asoiaf-shoot-engine-tip"),
            )
        ]

    def _option(self, volley: Volley) -> Option[Volley | None]:
        aim = volley.hex if volley.target is None else volley.target
        return Option(_id(volley), volley, volley_text(self.view, volley), aim, rolls=True)

    def _why_not(self, crew: Unit, at: Hex) -> Text:
        far = why_out_of_reach(self.view, crew, at) if at in self.view.board else None
        return far or Text("asoiaf-no-engine-target")


def volley_text(view: State, volley: Volley) -> Text:
    if volley.target is None:
        return Text("asoiaf-volley-at-works", terrain=view.board.terrain(volley.hex), at=volley.hex)
    return Text("asoiaf-volley", target=volley.target, at_engine=volley.at_engine)


def answer_for(volley: Volley) -> str:
    return f"{volley.crew}/{SHOOT}/{_id(volley)}"


def _id(volley: Volley) -> str:
    if volley.target is None:
        return f"{volley.hex.q},{volley.hex.r}"
    return f"{volley.target},engine" if volley.at_engine else str(volley.target)
