"""What to show for the piece, hex or button that the player is pointing at."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from game.board import Hex
from game.engine.decisions import Choice, Decision
from game.engine.ids import PieceId, Side
from game.engine.log import Line
from game.engine.presentation import Block, Later, Overlay, Sheet, Tone, Wash
from game.engine.table_dice import Throw
from game.engine.text import Text
from game.session.live import Live
from game.session.news import digest, is_fresh, thinned
from game.session.session import Session
from game.ui.battle.chooser import Chooser, Pick
from game.ui.battle.pointer import Drag, Pointer
from game.ui.keys import Command
from game.ui.map.view import Marking, situation_of

Background = Callable[[Callable[[], Sequence[Block]]], Future[Sequence[Block]]]

_REMEMBERED = 400


@dataclass(frozen=True)
class Focus:
    marking: Marking
    # The piece whose card is shown, and the card.
    piece: PieceId | None
    card: Sheet
    # The forecast for the hex pointed at or the draft, and that for a button pointed at.
    preview: Sheet
    aside: Sheet | None
    # What a click would do, or else the hint.
    pick: Pick | None
    hint: Pick | None
    why_not: Text | None
    # What the other side has just done.
    news: Sequence[Block]
    # The hint in words.
    advice: Sequence[Block]


class Previews:
    """The cards, forecasts and hints of one decision, each worked out once."""

    def __init__(self, chooser: Chooser, background: Background) -> None:
        self.chooser, self.view, self._background = chooser, chooser.view, background
        self.presenter = self.view.scenario.rules.presenter
        self._hints: dict[PieceId | None, Pick] = {}
        # The hint's words and arrows, by the piece that was selected for it.
        self._advice: dict[PieceId | None, Sheet] = {}
        self._sheets: dict[Hashable, tuple[object, Sheet]] = {}
        self._slow: dict[int, tuple[Later, Future[Sequence[Block]]]] = {}
        # The draft last seen, and the hex that the pointer has stayed on since it was made.
        self._draft: object = chooser.draft
        self._redrafted_at: Hex | None = None

    @property
    def hint(self) -> Pick | None:
        """The hint for the selected piece."""
        return self._hints.get(self.chooser.selected)

    def suggest(self, pick: Pick | None, advice: Sheet) -> None:
        self._advice = {self.chooser.selected: advice}
        if pick is not None:
            self._hints[self.chooser.selected] = pick

    def later(self, slow: Later) -> Sequence[Block] | None:
        if id(slow) not in self._slow:
            self._slow[id(slow)] = slow, self._background(slow.blocks)
        future = self._slow[id(slow)][1]
        return future.result() if future.done() else None

    def drop(self) -> None:
        for _, future in self._slow.values():
            future.cancel()

    def focus(
        self,
        pointer: Pointer,
        session: Session,
        showing: Collection[Command],
        arrows: Sequence[Overlay] = (),
    ) -> Focus:
        chooser, at = self.chooser, pointer.hex
        about = pointer.spot.about if pointer.spot else None
        on_selected = at is not None and chooser.selected in self.view.occupants.get(at, ())
        aiming = not on_selected or chooser.facing is not None
        # A standard that flies over an empty hex out of reach takes the click.
        aiming = aiming and (pointer.piece is None or at in chooser.targets)
        picks = chooser.picks(at) if at is not None and aiming else []
        if at is not None and not picks and pointer.drag is Drag.CARRY:
            picks = chooser.dropped_on(at)
        # A click here would give no order.
        idle = not picks and not on_selected
        pick = picks[0] if picks else self.hint
        piece, why_not = chooser.selected, None
        if isinstance(about, PieceId):
            piece = about
        elif pointer.piece is not None and idle:
            piece = pointer.piece
        if at is not None and idle and not (pointer.resting or pointer.piece in chooser.actors):
            why_not = chooser.why_not(at)

        previewed = None if self._has_just_redrafted(at) else pick
        card, preview = self._card(piece), self._exchange(pointer) or self._preview(previewed)
        aside = self._preview(about) if isinstance(about, Pick) else None
        news, advice = self._news(session), self._advice.get(chooser.selected, Sheet())
        overlays = [
            *self._guides(),
            *(Wash(tale.place, Tone.FOCUS, outlined=True) for tale in session.tales.shown),
            *news.overlays,
            *self._reach(),
            *card.overlays,
            *(preview if aside is None or self.hint else aside).overlays,
            *arrows,
            *advice.overlays,
            *self._switched_on(showing, session, piece, at),
            *(self._mentioned(about) if isinstance(about, Line) else ()),
        ]
        choosing = chooser.selected is None or chooser.draft is not None
        marking = Marking(
            overlays,
            ready=chooser.actors if choosing else (),
            selected=chooser.selection,
            targets=self._targets(PieceId),
            pointer=at,
            cursor=pointer.by_keyboard or bool(picks),
            # A lens would hide a target's arrows and ghosts, or what the selected piece can reach.
            magnified=None if picks or pointer.piece == chooser.selected else pointer.piece,
            pieces=Command.HIDE not in showing or situation_of(self.view).stage is not None,
            planned=chooser.draft is not None and pick is None and aside is None,
            sepia=isinstance(session, Live) and not (session.in_play or session.finished),
        )
        pick = about if isinstance(about, Pick) else pick
        return Focus(
            marking,
            piece,
            card,
            preview,
            aside,
            pick,
            self.hint,
            why_not,
            news.blocks,
            advice.blocks,
        )

    def _has_just_redrafted(self, at: Hex | None) -> bool:
        """After a click the player wants to see what it did, and not what another would do."""
        if self.chooser.draft != self._draft:
            self._draft, self._redrafted_at = self.chooser.draft, at
        elif at != self._redrafted_at:
            self._redrafted_at = None
        return self._redrafted_at is not None and self.chooser.facing is None

    def _guides(self) -> Sequence[Overlay]:
        if self.chooser.decision is None or (guides := situation_of(self.view).guides) is None:
            return ()
        return self._kept("guides", None, lambda: Sheet(overlays=[*guides(self.view)])).overlays

    def _targets(self, kind: type[Hex | PieceId]) -> list[Hex]:
        targets = self.chooser.targets.items()
        return [at for at, picks in targets if isinstance(picks[0].option.target, kind)]

    def _card(self, piece: PieceId | None) -> Sheet:
        if piece is None:
            return Sheet()
        return self._kept(piece, None, lambda: self.presenter.card(self.view, piece))

    def _kept(self, key: Hashable, subject: object, make: Callable[[], Sheet]) -> Sheet:
        """`subject` is held on to, so that a key made from its `id` stays its own."""
        if key not in self._sheets:
            if len(self._sheets) > _REMEMBERED:
                self._sheets.clear()
            self._sheets[key] = subject, make()
        return self._sheets[key][1]

    def _preview(self, pick: Pick | None) -> Sheet:
        decision = self.chooser.decision
        if decision is None:
            return Sheet()
        if isinstance(decision, Throw):
            return Sheet(decision.modifiers)
        sheet = self._forecast(decision, self.chooser.draft if pick is None else pick.option.value)
        if pick is None and not sheet.blocks and isinstance(decision, Choice):
            # The odds of what Enter would do are wanted before any pointing.
            return self._forecast(decision, decision.resolve(decision.default))
        return sheet

    def _forecast(self, decision: Decision[Any], value: object) -> Sheet:
        return self._kept(
            ("preview", id(value)),
            value,
            lambda: self.presenter.preview(self.view, decision, value),
        )

    def _exchange(self, pointer: Pointer) -> Sheet | None:
        attacker, target = pointer.piece, self.chooser.selected
        if attacker is None or target is None or not pointer.reversed:
            return None
        if self.view.pieces[attacker].side is self.view.pieces[target].side:
            return None
        return self._kept(
            (attacker, target), None, lambda: self.presenter.exchange(self.view, attacker, target)
        )

    def _reach(self) -> list[Overlay]:
        chooser = self.chooser
        overlays: list[Overlay] = [Wash(self._targets(Hex))]
        if chooser.selected is not None:
            enemy = self.view.pieces[chooser.selected].side.enemy
            overlays += self._wash(
                "zones",
                enemy,
                lambda: Wash(self.presenter.zones(self.view, enemy), Tone.DANGER, hatched=True),
            )
        stops = [at for pick in chooser.waypoints for at in chooser.hexes_of(pick.option.target)]
        return [*overlays, Wash(stops, Tone.FOCUS, outlined=True)]

    def _wash(self, name: str, of: Side | Hex, make: Callable[[], Wash]) -> Sequence[Overlay]:
        return self._kept((name, of), None, lambda: Sheet(overlays=[make()])).overlays

    def _switched_on(
        self, showing: Collection[Command], session: Session, piece: PieceId | None, at: Hex | None
    ) -> list[Overlay]:
        """Threats, sight and recent moves."""
        view, overlays = self.view, list[Overlay]()
        side, origin = session.side_to_act, at
        if piece is not None:
            side = side if session.in_play else view.pieces[piece].side
            origin = at or view.pieces[piece].hex
        if Command.THREATS in showing:
            enemy = (side or Side.FIRST).enemy
            overlays += self._wash(
                "threats", enemy, lambda: Wash(self.presenter.threats(view, enemy), Tone.DANGER)
            )
        if Command.SIGHT in showing and origin is not None:
            overlays += self._wash(
                "sight", origin, lambda: Wash(self.presenter.sight(view, origin), Tone.GOOD)
            )
        if Command.RECAP in showing and side is not None:
            overlays += self._digest(session, side).overlays
        return overlays

    def _digest(self, session: Session, side: Side) -> Sheet:
        return self._kept(("digest", side), None, lambda: digest(session.playback, side))

    def _news(self, session: Session) -> Sheet:
        """The digest. It grows as the computer moves, and has arrows once the player takes over."""
        decision, viewer = self.chooser.decision, session.playback.viewpoint.side
        if decision is None and session.in_play and viewer is not None:
            return Sheet(self._digest(session, viewer).blocks)
        if decision is None or decision.side is None or self.chooser.selected != decision.focus:
            return Sheet()
        fresh = is_fresh(session.playback, decision.side)
        return thinned(self._digest(session, decision.side)) if fresh else Sheet()

    def _mentioned(self, line: Line) -> list[Overlay]:
        names = (name for name in line.text.mentions() if not isinstance(name, Side))
        return [Wash(self.chooser.hexes_of(name), Tone.FOCUS, outlined=True) for name in names]
