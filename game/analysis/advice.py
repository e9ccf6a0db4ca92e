"""A hint: what the captain would answer, and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.analysis.outlook import Outlook, about, weakened, worsened
from game.board import Hex, Pose
from game.common.objectives import Objective
from game.common.plot.advice import goals
from game.common.plot.exits import AskToLeave
from game.engine.decisions import Listed, is_a_question
from game.engine.ids import PieceId, Side
from game.engine.match import Match
from game.engine.parts import Piece
from game.engine.presentation import Overlay, Tone
from game.engine.state import State
from game.engine.text import Text
from game.players.tactics import ask

# Armies more than so many hexes apart have yet to meet.
_NEAR = 3


class Advice(NamedTuple):
    answer: object
    order: Text
    reason: Text
    overlays: Sequence[Overlay]


def hint(match: Match) -> Advice:
    assert match.pending is not None
    rules = match.scenario.rules
    outlook = Outlook(match, ask(rules.tactics["computer"], match.state, match.pending))
    reason = rules.strategy.maxim(match.pending, outlook.answer)
    if reason is None:
        asked = is_a_question(match.pending)
        merits = _of_an_answer(match, outlook) if asked else _of_an_order(outlook)
        reason = next(merits, Text("review-why-best"))
    return Advice(outlook.answer, outlook.order, reason, outlook.overlays(Tone.FOCUS))


def _of_an_order(outlook: Outlook) -> Iterator[Text]:
    """What it changes, the most telling first."""
    view, side, now, later = outlook.view, outlook.side, [outlook.view], outlook.states
    if outlook.passes:
        yield Text("review-why-waits" if _stand_apart(view, side) else "review-why-enough")
    target = outlook.target
    if target is not None and target.side is not side:
        harms = weakened(view, side.enemy, now, later, {target.id}) is not None
        yield Text("review-why-hurts" if harms else "review-why-attacks", piece=target.id)
    own = {piece.id for piece in (outlook.piece, target) if piece is not None}
    if (rested := weakened(view, side, later, now, own)) is not None:
        yield Text("review-why-restores", piece=rested)
    if (hurt := weakened(view, side.enemy, now, later)) is not None:
        yield Text("review-why-hurts", piece=hurt)
    if (threat := worsened(view, side.enemy, now, later)) is not None:
        yield about("review-why-threatens", threat)
    if (escaped := worsened(view, side, later, now)) is not None:
        yield about("review-why-escapes", escaped)
    for was, piece in outlook.moves():
        yield _purpose(view, was, piece)
    if outlook.piece is not None and (foe := _nearest_foe(view, outlook.piece)):
        yield Text("review-why-readies", piece=outlook.piece.id, enemy=foe.id)


def _of_an_answer(match: Match, outlook: Outlook) -> Iterator[Text]:
    """A question comes amid much that happens whatever is answered, and that is no merit.

    So the answer is set against another, and judged by the pieces that the question is about.
    """
    view, side, decision = outlook.view, outlook.side, outlook.decision
    assert isinstance(decision, Listed)
    if isinstance(decision.prompt, AskToLeave) and not outlook.passes:
        yield Text("review-why-leaves")
    rivals = (each for each in decision.options() if each[0] != outlook.answer)
    rival, option = max(rivals, key=lambda each: each[1].passes)
    other, later = Outlook(match, rival).states, outlook.states
    names = (*decision.prompt.text().mentions(), *outlook.order.mentions(), option.target)
    concerned = {name for name in (*names, decision.focus) if isinstance(name, PieceId)}
    if (hurt := weakened(view, side.enemy, other, later, concerned)) is not None:
        yield Text("review-why-hurts", piece=hurt)
    if (spared := weakened(view, side, later, other, concerned)) is not None:
        yield Text("review-why-spares", piece=spared)
    if outlook.passes:
        yield Text("review-why-not-worth-it")
    if outlook.target is not None and outlook.target.side is not side:
        yield Text("review-why-attacks", piece=outlook.target.id)
    # Where pieces end up after a fight is the dice's doing.
    chosen = outlook.option
    if chosen is None or not (isinstance(chosen.value, Pose) or isinstance(chosen.target, Hex)):
        return
    if (escaped := worsened(view, side, later, other)) and escaped.piece in concerned:
        yield about("review-why-escapes", escaped)
    if (threat := worsened(view, side.enemy, other, later)) and threat.enemy in concerned:
        yield about("review-why-threatens", threat)
    for was, piece in outlook.moves():
        if was.id in concerned and all(each.pieces[was.id].pose != piece.pose for each in other):
            yield _purpose(view, was, piece)


def _purpose(view: State, was: Piece, now: Piece) -> Text:
    def gained(*places: Hex) -> int:
        return min(map(was.hex.distance, places)) - min(map(now.hex.distance, places))

    if any(was.id in goal.runners and gained(*goal.hexes) > 1 for goal in goals(view)):
        return Text("review-why-runs", piece=was.id)
    if was.is_person:
        return Text("review-why-posts", piece=was.id)
    objectives = (each.hex for each in view.scenario.placed(Objective))
    if any(now.hex.distance(at) < 2 <= gained(at) for at in objectives):
        return Text("review-why-seizes", piece=was.id)
    if (foe := _nearest_foe(view, now)) is None:
        return Text("review-why-best")
    manner = "closes" if gained(foe.hex) > 0 else "withdraws" if gained(foe.hex) else "faces"
    return Text(f"review-why-{manner}", piece=was.id, enemy=foe.id)


def _nearest_foe(view: State, piece: Piece) -> Piece | None:
    foes = (each for each in view.all(Piece, piece.side.enemy) if not each.is_person)
    return min(foes, key=lambda each: each.hex.distance(piece.hex), default=None)


def _stand_apart(view: State, side: Side) -> bool:
    own, foes = view.all(Piece, side), view.all(Piece, side.enemy)
    return all(piece.hex.distance(foe.hex) > _NEAR for piece in own for foe in foes)
