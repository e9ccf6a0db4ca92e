"""What an answer's button says of its odds, and the warnings that come before an answer."""

from typing import Any

from game.board import Arc, Pose
from game.common.odds import in_brief
from game.engine.decisions import Decision
from game.engine.forecast import Forecast, forecast
from game.engine.ids import PieceId
from game.engine.parts import Piece
from game.engine.presentation import Later, Sheet, Wording
from game.engine.state import State
from game.engine.text import Text
from game.rules.asoiaf.characters.actions import Act, Deed, perform
from game.rules.asoiaf.characters.parley.opening import HowToDemand
from game.rules.asoiaf.model.pieces import Unit, enemies_of
from game.rules.asoiaf.movement.paths import charge_reach
from game.rules.asoiaf.movement.terrain import ground
from game.rules.asoiaf.orders.command import Command
from game.rules.asoiaf.orders.follow_ups import WhichWay
from game.rules.asoiaf.orders.menus import GiveOrder, forecast_order
from game.rules.asoiaf.presentation.orders import way_of

_DONE_IN_THE_OPEN = (Act.CHARGE, Act.CHALLENGE, Act.PARLEY, Act.ASSUME_COMMAND)


def odds(view: State, decision: Decision[Any], value: object, preview: Sheet) -> Wording | Later:
    match decision.prompt, value:
        case WhichWay(key), Pose() as pose:
            enemies = (e for e in enemies_of(view, view.get(Unit, key)) if not e.routed)
            threats = [e for e in enemies if e.hex.distance(pose.hex) <= charge_reach(view, e)]
            ahead = sum(pose.arc_toward(enemy.hex) is Arc.FRONT for enemy in threats)
            return Text("asoiaf-threats-ahead", ahead=ahead, of=len(threats)) if threats else ""
        case prompt, None if not isinstance(prompt, HowToDemand):
            # A refusal, or letting it run: the preview is then that of the usual answer.
            return ""
    return in_brief(preview.blocks)


def warning(view: State, decision: Decision[Any], value: object) -> Text | None:
    if isinstance(decision, GiveOrder) and value is None:
        tried = any(unit.attempts for unit in decision.view.all(Unit, decision.own))
        return None if tried else Text("asoiaf-no-order-given", side=decision.own)
    return exposure(view, value)


def exposure(view: State, value: object) -> Text | None:
    """Says which of the chooser's hidden pieces an order or a deed would give away (A8.3)."""
    if not any(piece.hidden for piece in view.pieces.values()):
        return None
    found: list[PieceId] = []
    if isinstance(value, Command) and value.unit in view.pieces:
        found = _shown_by_order(view, value)
    elif isinstance(value, Deed) and value.who in view.pieces:
        found = _shown_by_deed(view, value)
    return Text("asoiaf-will-reveal", pieces=tuple(found)) if found else None


def _shown_by_order(view: State, command: Command) -> list[PieceId]:
    """Now, or on a later turn of its march."""
    unit, future = view.get(Unit, command.unit), forecast_order(view, command)
    obeyed = Forecast([branch for branch in future.branches if branch.carry.passed])
    found = _shown_in(view, obeyed)
    if unit.hidden and unit.id not in found:
        way = way_of(view, unit, command.order)
        if not all(ground(view, at).conceals for at in way):
            found.insert(0, unit.id)
    return found


def _shown_by_deed(view: State, deed: Deed) -> list[PieceId]:
    if deed.to is not None:
        return _shown_in(view, forecast(view, None).then(lambda battle, _: perform(battle, deed)))
    return [deed.who] if view.pieces[deed.who].hidden and deed.act in _DONE_IN_THE_OPEN else []


def _shown_in(view: State, future: Forecast[Any]) -> list[PieceId]:
    hidden = (piece.id for piece in view.all(Piece) if piece.hidden)
    return [key for key in hidden if any(not b.state.pieces[key].hidden for b in future.branches)]
