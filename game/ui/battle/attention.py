"""What to show for the piece, hex or button that the player is attending to."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.board import Hex
from game.engine.decisions import Choice, Decision
from game.engine.ids import PieceId, Side
from game.engine.log import Line
from game.engine.presentation import Arrow, Block, Later, Overlay, Sheet, Tone, Wash
from game.engine.table_dice import Throw
from game.engine.text import Text
from game.ui.battle.chooser import Chooser, Pick
from game.ui.keys import Command
from game.ui.map.view import Marking

if TYPE_CHECKING:
    from game.ui.battle.screen import BattleScreen

_REMEMBERED = 400


@dataclass
class Focus:
    marking: Marking
    # The piece whose card is shown, and the card.
    piece: PieceId | None
    card: Sheet
    # The forecast for the hex pointed at or the draft, and that for a button pointed at.
    preview: Sheet
    aside: Sheet | None
    pick: Pick | None
    why_not: Text | None


class Attention:
    """Sheets are remembered for as long as the decision and the view last."""

    def __init__(self, screen: BattleScreen, chooser: Chooser) -> None:
        self.screen, self.chooser, self.view = screen, chooser, chooser.view
        self.presenter = self.view.scenario.rules.presenter
        self._hints: dict[PieceId | None, Pick] = {}
        self._sheets: dict[Hashable, tuple[object, Sheet]] = {}
        self._slow: dict[int, tuple[Later, Future[Sequence[Block]]]] = {}

    @property
    def hint(self) -> Pick | None:
        """It is kept with the piece that was selected, so that it never heads another's card."""
        return self._hints.get(self.chooser.selected)

    def suggest(self, pick: Pick) -> None:
        self._hints[self.chooser.selected] = pick

    def later(self, slow: Later) -> Sequence[Block] | None:
        if id(slow) not in self._slow:
            self._slow[id(slow)] = slow, self.screen.app.in_background(slow.blocks)
        future = self._slow[id(slow)][1]
        return future.result() if future.done() else None

    def drop(self) -> None:
        for _, future in self._slow.values():
            future.cancel()

    def focus(self) -> Focus:
        screen, chooser, gestures = self.screen, self.chooser, self.screen.gestures
        spot, at = screen.app.inputs.pointed, gestures.cursor
        about = spot.about if spot else None
        on_selected = at is not None and chooser.selected in self.view.occupants.get(at, ())
        aiming = not on_selected or chooser.facing is not None
        picks = chooser.picks(at) if at is not None and aiming else []
        # A click here would give no order.
        idle = not picks and not on_selected
        pick, piece, why_not = picks[0] if picks else self.hint, chooser.selected, None
        if isinstance(about, PieceId):
            piece = about
        elif gestures.pointed is not None and idle:
            piece = gestures.pointed
        if at is not None and idle and not (gestures.resting or gestures.pointed in chooser.actors):
            why_not = chooser.why_not(at)

        card, preview = self._card(piece), self._exchange() or self._preview(pick)
        aside = self._preview(about) if isinstance(about, Pick) else None
        overlays = [
            *self._reach(),
            *card.overlays,
            *(preview if aside is None or self.hint else aside).overlays,
            *self._held(piece),
            *(self._mentioned(about) if isinstance(about, Line) else ()),
        ]
        marking = self._marking(overlays, on_target=bool(picks))
        marking.planned = chooser.draft is not None and pick is None and aside is None
        pick = about if isinstance(about, Pick) else pick
        return Focus(marking, piece, card, preview, aside, pick, why_not)

    def _marking(self, overlays: list[Overlay], on_target: bool) -> Marking:
        screen, chooser, gestures = self.screen, self.chooser, self.screen.gestures
        pointed = gestures.pointed
        return Marking(
            overlays,
            ready=chooser.actors if chooser.selected is None or chooser.draft is not None else (),
            selected=chooser.group or ([] if chooser.selected is None else [chooser.selected]),
            targets=self._targets(PieceId),
            cursor=gestures.cursor if gestures.by_keyboard or on_target else None,
            # A lens would hide a target's arrows and ghosts, or what the selected piece can reach.
            magnified=None if on_target or pointed == chooser.selected else pointed,
            counters=not screen.app.inputs.holding(Command.HIDE),
            sepia=screen.table is not None and not (screen.in_play or screen.finished),
        )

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

    def _exchange(self) -> Sheet | None:
        """With Alt held, the enemy pointed at attacks the selected piece."""
        attacker, target = self.screen.gestures.pointed, self.chooser.selected
        if attacker is None or target is None or not self.screen.app.inputs.modifier("alt"):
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

    def _held(self, piece: PieceId | None) -> list[Overlay]:
        screen, view, overlays = self.screen, self.view, list[Overlay]()
        pending = screen.table.match.pending if screen.table else None
        side = pending.side if pending else None if piece is None else view.pieces[piece].side
        if screen.showing(Command.THREATS):
            enemy = (side or Side.FIRST).enemy
            overlays += self._wash(
                "threats", enemy, lambda: Wash(self.presenter.threats(view, enemy), Tone.DANGER)
            )
        origin = screen.gestures.cursor or (None if piece is None else view.pieces[piece].hex)
        if screen.showing(Command.SIGHT) and origin is not None:
            overlays += self._wash(
                "sight", origin, lambda: Wash(self.presenter.sight(view, origin), Tone.GOOD)
            )
        if screen.showing(Command.RECAP) and side is not None:
            overlays += self._kept(("recap", side), None, lambda: self._recap(side)).overlays
        return overlays

    def _recap(self, side: Side) -> Sheet:
        """Arrows for all that moved while the other side had the screen."""
        playback, arrows = self.screen.playback, []
        line, depth = playback.history.line, playback.depth
        while depth and line[depth].entry.side is side:
            depth -= 1
        while depth and (line[depth].entry.side is not side or line[depth].entry.habitual):
            depth -= 1
        then = playback.viewpoint.of(playback.history.state_at(line[depth]))
        for piece in self.view.pieces.values():
            if piece.in_play and piece.id in then.pieces:
                arrows.append(
                    Arrow([then.pieces[piece.id].hex, piece.hex], Tone.PLAIN, dashed=True)
                )
        return Sheet(overlays=arrows)

    def _mentioned(self, line: Line) -> list[Overlay]:
        names = (name for name in line.text.mentions() if not isinstance(name, Side))
        return [Wash(self.chooser.hexes_of(name), Tone.FOCUS, outlined=True) for name in names]
