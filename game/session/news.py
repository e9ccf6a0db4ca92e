"""A digest of what the other side has done since a player last gave orders."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from game.engine.events import Mark
from game.engine.ids import PieceId, Side
from game.engine.log import Line, fold
from game.engine.presentation import Arrow, Block, Heading, Paragraph, Sheet, Tone
from game.engine.state import State
from game.engine.text import Text
from game.session.log_rows import Row
from game.session.playback import Playback

_MOST_NAMED = 4
# Marches that begin and end this near each other are told by one arrow.
_ABREAST = 3
_GRAVE = {Mark.ROUT: "flag_variant", Mark.DEATH: "skull", Mark.DUEL: "sword_cross"}


class _Activation(NamedTuple):
    start: Row
    # The player's own, with a choice of his in it. Standing orders go by without one.
    played: bool


def digest(playback: Playback, side: Side) -> Sheet:
    """What has happened since `side` last gave orders, with arrows. Empty if the enemy is idle."""
    activations = dropwhile(lambda each: each.played, _activations(playback, side))
    missed = _until_played(activations)
    if all(row.line.side is side for row in missed):
        return Sheet()
    first = missed[-1]
    nodes = playback.history.line[first.depth : playback.depth + 1]
    lines = [line for node in nodes for line in node.entry.lines]
    start = next(index for index, line in enumerate(lines) if line is first.line)
    then = playback.viewpoint.of(fold(playback.history.state_at(nodes[0].parent), lines[:start]))
    known = [line for line in lines[start:] if playback.viewpoint.knows(line)]
    return _told(then, playback.view, known, side.enemy)


def thinned(sheet: Sheet) -> Sheet:
    """With one arrow, the longest, for all that went side by side."""
    arrows = [each for each in sheet.overlays if isinstance(each, Arrow)]
    kept: list[Arrow] = []
    for arrow in sorted(arrows, key=lambda each: -each.path[0].distance(each.path[-1])):
        if not (arrow.dashed and any(_abreast(arrow, other) for other in kept)):
            kept.append(arrow)
    return Sheet(sheet.blocks, kept)


def is_fresh(playback: Playback, side: Side) -> bool:
    """Whether `side` has taken over from the enemy, and has yet to give an order."""
    sides = [row.line.side for row in _until_played(_activations(playback, side))]
    return sides[:1] == [side] and side.enemy in sides


def _abreast(one: Arrow, other: Arrow) -> bool:
    ends = zip(one.path, other.path, strict=True)
    alike = other.dashed and one.side is other.side
    return alike and all(ours.distance(theirs) <= _ABREAST for ours, theirs in ends)


def _activations(playback: Playback, side: Side) -> Iterator[_Activation]:
    """From the moment shown backward."""
    end = playback.depth
    for row in reversed(playback.marked):
        if row.depth <= end and _begins(row.line):
            entries = (node.entry for node in playback.history.line[row.depth + 1 : end + 1])
            chose = any(entry.side is side and not entry.habitual for entry in entries)
            yield _Activation(row, played=chose and row.line.side is side)
            end = row.depth


def _until_played(activations: Iterable[_Activation]) -> list[Row]:
    return [each.start for each in takewhile(lambda each: not each.played, activations)]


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
    blocks += _gauges_risen(then, now, enemy)
    for side in (enemy.enemy, enemy):
        if worn := _worn(then, now, side):
            tone = Tone.GOOD if side is enemy else Tone.DANGER
            more = max(0, len(worn) - _MOST_NAMED)
            blocks.append(Paragraph(Text("news-worn", worn=worn[:_MOST_NAMED], more=more), tone))
    grave = [(line, icon) for line in lines if line.mark and (icon := _GRAVE.get(line.mark))]
    blocks += [Paragraph(line.text, icon=icon) for line, icon in grave[-_MOST_NAMED:]]
    if len(grave) > _MOST_NAMED:
        blocks.append(Paragraph(Text("news-more", more=len(grave) - _MOST_NAMED)))
    return Sheet(blocks if moved or len(blocks) > 2 or blows else (), arrows)


def _gauges_risen(then: State, now: State, enemy: Side) -> Iterator[Block]:
    before, after = map(now.scenario.rules.presenter.situation, (then, now))
    for side, tone in ((enemy.enemy, Tone.DANGER), (enemy, Tone.GOOD)):
        if (rise := after.gauges[side].value - before.gauges[side].value) > 0:
            yield Paragraph(Text("news-rise", label=after.gauge_label, side=side, rise=rise), tone)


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
