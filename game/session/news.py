"""What a player must not miss: headlines as they happen, and a digest of the other side's moves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.engine.events import Mark
from game.engine.ids import PieceId, Side
from game.engine.log import Line, fold
from game.engine.presentation import Arrow, Block, Heading, Paragraph, Sheet, Tone
from game.engine.state import State
from game.engine.text import Text
from game.session.playback import Playback
from game.session.session import Change

# The share of the way to defeat at which an army is near breaking.
_NEAR_BREAKING = Fraction(3, 4)
_MOST_NAMED = 4
_GRAVE = {Mark.ROUT: "flag_variant", Mark.DEATH: "skull", Mark.DUEL: "sword_cross"}


class Headline(NamedTuple):
    title: Text
    text: Text
    # Whom it is about.
    side: Side | None


def headlines(change: Change) -> Iterator[Headline]:
    before, after = change.before.view, change.after.view
    if not change.lines or after.over:
        return
    presenter = after.scenario.rules.presenter
    for line in change.lines:
        piece = next(iter(_named(line, after)), None)
        if (title := presenter.headline(line)) is not None:
            yield Headline(title, line.text, line.side)
        elif line.mark is Mark.DEATH and piece is not None and _is_person(after, piece):
            yield Headline(Text("news-fallen", piece=piece), line.text, line.side)
    for side in Side:
        was, now = (presenter.situation(view).gauges[side] for view in (before, after))
        for share, key in ((1, "news-broken"), (_NEAR_BREAKING, "news-near-breaking")):
            if was.value < share * was.limit and now.value >= share * now.limit:
                label = presenter.situation(after).gauge_label
                figures = Text("news-gauge", label=label, value=now.value, limit=now.limit)
                yield Headline(Text(key, side=side), figures, side)
                break


def digest(playback: Playback, side: Side) -> Sheet:
    """What has happened since the enemy took over from `side`, with arrows. Empty if he has not."""
    starts = [row for row in playback.marked if row.depth <= playback.depth and _begins(row.line)]
    while starts and starts[-1].line.side is side:
        starts.pop()
    first = None
    while starts and starts[-1].line.side is not side:
        first = starts.pop()
    if first is None:
        return Sheet()
    nodes = playback.history.line[first.depth : playback.depth + 1]
    lines = [line for node in nodes for line in node.entry.lines]
    start = next(index for index, line in enumerate(lines) if line is first.line)
    then = playback.viewpoint.of(fold(playback.history.state_at(nodes[0].parent), lines[:start]))
    known = [line for line in lines[start:] if playback.viewpoint.knows(line)]
    return _told(then, playback.view, known, side.enemy)


def is_fresh(playback: Playback, side: Side) -> bool:
    """Whether `side` has just taken over from the enemy, and has yet to give an order."""
    starts = [row for row in playback.marked if _begins(row.line)][-2:]
    if [row.line.side for row in starts] != [side.enemy, side]:
        return False
    since = playback.history.line[starts[-1].depth + 1 :]
    return not any(node.entry.side is side and not node.entry.habitual for node in since)


def _begins(line: Line) -> bool:
    return line.mark is Mark.ACTIVATION and line.side is not None


def _told(then: State, now: State, lines: Sequence[Line], enemy: Side) -> Sheet:
    moved = [
        piece
        for piece in now.pieces.values()
        if piece.in_play and piece.id in then.pieces and then.pieces[piece.id].hex != piece.hex
    ]
    arrows = [Arrow([then.pieces[p.id].hex, p.hex], dashed=True, side=p.side) for p in moved]
    blows = [line for line in lines if line.mark in (Mark.SHOT, Mark.COMBAT)]
    still = {piece.id for piece in now.pieces.values() if piece.in_play} - {p.id for p in moved}
    for named in (_named(line, now) for line in blows):
        # A blow is drawn only at a target that is still where it was struck.
        if len(named) > 1 and named[-1] in still:
            attacker, target = now.pieces[named[0]], now.pieces[named[-1]]
            if attacker.side is enemy and attacker.in_play:
                arrows.append(Arrow([attacker.hex, target.hex], side=enemy))
    shots = sum(line.mark is Mark.SHOT for line in blows)
    count = sum(piece.side is enemy for piece in moved)
    summary = Text("news-summary", moved=count, shots=shots, fights=len(blows) - shots)
    blocks: list[Block] = [Heading(Text("news-digest", side=enemy), enemy), Paragraph(summary)]
    for side in (enemy.enemy, enemy):
        if worn := _worn(then, now, side):
            tone = Tone.GOOD if side is enemy else Tone.DANGER
            more = max(0, len(worn) - _MOST_NAMED)
            blocks.append(Paragraph(Text("news-worn", worn=worn[:_MOST_NAMED], more=more), tone))
    grave = [(line, icon) for line in lines if line.mark and (icon := _GRAVE.get(line.mark))]
    blocks += [Paragraph(line.text, icon=icon) for line, icon in grave[-_MOST_NAMED:]]
    return Sheet(blocks if moved or len(blocks) > 2 or blows else (), arrows)


def _worn(then: State, now: State, side: Side) -> list[Text]:
    """The pieces that still stand but have lost something, the greatest share first."""
    presenter, losses = now.scenario.rules.presenter, []
    for piece in now.pieces.values():
        was = then.pieces.get(piece.id, piece)
        if piece.side is side and piece.in_play and was != piece:
            before, after = presenter.counter(then, piece.id), presenter.counter(now, piece.id)
            if before.pips and after.pips and after.pips < before.pips and not after.hatched:
                loss = Text("news-loss", piece=piece.id, lost=before.pips[0] - after.pips[0])
                losses.append((after.share_left - before.share_left, piece.id, loss))
    return [loss for *_, loss in sorted(losses)]


def _named(line: Line, view: State) -> list[PieceId]:
    names = line.text.mentions()
    return [name for name in names if isinstance(name, PieceId) and name in view.pieces]


def _is_person(view: State, piece: PieceId) -> bool:
    return view.scenario.rules.presenter.counter(view, piece).medallion
