"""Carries out the screen's actions, and keeps what is on screen in step with the session."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from game.board import Hex
from game.common.plot.deployment import Mustering
from game.engine.decisions import Listed, Menu, parts_of
from game.engine.events import Mark
from game.engine.history import Node
from game.engine.ids import PieceId, Side
from game.engine.match import Habit
from game.engine.presentation import Arrow, Overlay, Paragraph, Sheet, Tone
from game.engine.text import Text
from game.session.computer import haste
from game.session.live import Live
from game.session.playback import Viewpoint
from game.session.session import Change, Session
from game.ui.battle import dialogs
from game.ui.battle.animation import animate, fit_armies, look_at_question
from game.ui.battle.chooser import Chooser, Pick
from game.ui.battle.focus import Previews
from game.ui.battle.gestures import Gestures
from game.ui.battle.guard import Guard
from game.ui.battle.layout import Layout
from game.ui.keys import Command
from game.ui.map.view import MapView
from game.ui.toolkit.canvas import Said, ui
from game.ui.toolkit.screen import Window

if TYPE_CHECKING:
    from game.analysis.advice import Advice
    from game.analysis.review import Moment

# When this many pieces come into sight at once, as after deployment, the camera frames them all.
_MANY_PIECES = 3


class Controller:
    def __init__(self, app: Window, session: Session, layout: Layout) -> None:
        self.app, self.session, self.layout = app, session, layout
        self.map = MapView(session.saved.history.scenario, app.canvas.pixels(layout.map))
        self.chooser = Chooser(None, session.playback.view)
        self.previews = Previews(self.chooser, app.in_background)
        self.gestures = Gestures(app, self.map, self, self.chooser)
        self.toggled: set[Command] = set()
        self._guard = Guard()
        self._hint: Future[Advice] | None = None
        self._moment: Moment | None = None
        self._thought: int | None = None
        self._watching = False

    @property
    def _live(self) -> Live:
        assert isinstance(self.session, Live), "a replay has no button for this"
        return self.session

    @property
    def moment(self) -> Moment | None:
        """The moment of the review that is on screen. Two may share an entry."""
        reviewing, depth = self.session.reviewing, self.session.playback.depth
        moments = () if reviewing is None or reviewing.review is None else reviewing.review.moments
        last = depth == self.session.playback.last
        found = (self._moment,) if last else (self._moment, *moments)
        return next((each for each in found if each and each.shown_at == depth), None)

    def update(self) -> Change | None:
        app, session, spot = self.app, self.session, self.app.inputs.pointed
        if isinstance(session, Live) and spot is not None and isinstance(spot.about, Node):
            # It waits for as long as the player hovers over a second thought.
            session.computer.give_grace(app.now)
        if (change := session.update(app.now)) is not None:
            self._follow(change)
        if session.notices:
            app.notify(Said("\n".join(map(app.canvas.say, session.notices))))
            session.notices.clear()
        if self._hint is not None and self._hint.done():
            advice, self._hint = self._hint.result(), None
            self._show_hint(advice)
        thought = session.computer.progress if isinstance(session, Live) else None
        reviewed = session.reviewing is not None and session.reviewing.update()
        if reviewed or thought != self._thought:
            self._thought = thought
            app.touch()
        return change

    def resumed(self) -> None:
        """A second press, meant for the dialog that has just closed, must not answer."""
        self._guard.close(self.app.now)

    def take(self, pick: Pick) -> None:
        if self._guard.admits(self.app.now):
            self.chooser.take(pick)
            self._let_warning_be_read()

    def finish(self) -> None:
        if self._guard.admits(self.app.now):
            self.chooser.finish()
            self._let_warning_be_read()

    def set_habit(self, habit: Habit) -> None:
        if self._guard.admits(self.app.now):
            self._live.set_habit(habit)

    def think_again(self, node: Node) -> None:
        self._live.think_again(node)

    def offer_habits(self) -> None:
        dialogs.offer_habits(self.app, self._live, self.gestures.point)

    def lift_curtain(self) -> None:
        if self._guard.admits(self.app.now):
            self._live.lift_curtain()
            self._guard.close(self.app.now)

    def offer(self, picks: Sequence[Pick], instead: PieceId | None = None) -> None:
        dialogs.offer(self.app, self.chooser, self.gestures.point, picks, instead)

    def aim(self, menu: Menu[Any] | None) -> None:
        """Arm a menu, and give the keyboard back to the map, where its targets are."""
        self.chooser.arm(menu)
        self.app.inputs.focused = ""

    def redraft(self, draft: Any) -> None:
        self.chooser.redraft(draft)

    def toggle_minor_orders(self) -> None:
        self.chooser.toggle_all()

    def go_to(self, piece: PieceId) -> None:
        self.chooser.select(piece)
        self.map.camera.show(self.chooser.view.pieces[piece].hex)

    def ask_hint(self) -> None:
        self._hint = self._live.computer.hint()

    def undo(self) -> None:
        if self.chooser.can_revert:
            self.chooser.revert()
        else:
            self._live.undo()

    def redo(self) -> None:
        self._live.redo()

    def skip(self) -> None:
        self._live.computer.skipping = not self._live.computer.skipping

    def toggle_own_view(self) -> None:
        self._live.toggle_own_view()
        self._guard.close(self.app.now)

    def save_elsewhere(self) -> None:
        dialogs.save_elsewhere(self.app, self._live)

    def skip_goal(self) -> None:
        if self.session.lesson is not None:
            self.session.lesson.skip()

    def end_lesson(self) -> None:
        if self.session.lesson is not None:
            self.session.lesson.close()

    def seek(self, depth: int) -> None:
        self.session.playback.playing = False
        self.session.playback.seek(depth)

    def step(self, way: int, by: Mark | None = None) -> None:
        self.session.playback.step(way, by)

    def toggle_playing(self) -> None:
        self.session.playback.toggle()

    def faster(self) -> None:
        self.session.playback.faster()

    def look_as(self, viewpoint: Viewpoint) -> None:
        self.session.playback.viewpoint = viewpoint

    def bookmark(self) -> None:
        dialogs.bookmark(self.app, self.session)

    def play_from_here(self) -> None:
        dialogs.play_from_here(self.app, self.session)

    def review(self) -> None:
        self.session.review(self.app.in_background)
        self.app.touch()

    def show_moment(self, moment: Moment) -> None:
        self._moment = moment
        self.seek(moment.shown_at)
        self.update()
        self.chooser.select(None)
        names = (name for name in moment.words.mentions() if not isinstance(name, Side))
        places = [at for name in names for at in self.chooser.hexes_of(name)]
        self.look_at([*places, *_arrow_ends(moment.overlays)])

    def try_again(self, moment: Moment) -> None:
        self.seek(moment.retry_from)
        dialogs.play_from_here(self.app, self.session, (moment.side.enemy,))

    def fit(self) -> None:
        told_of = [at for tale in self.session.tales.shown for at in tale.place]
        fit_armies(self.app, self.map, self.chooser.view, self.layout, told_of)

    def look_at(self, places: Sequence[Hex]) -> None:
        """Bring some news into view, without losing the piece in question."""
        chooser, free = self.chooser, self.app.canvas.pixels(self.layout.free)
        self.map.camera.glance_over([*places, *chooser.hexes_of(chooser.selected)], free)

    def put_tales_away(self) -> None:
        self.session.tales.put_away()
        look_at_question(self.app, self.map, self.chooser.view, self.layout, self.chooser.selected)

    def toggle(self, command: Command) -> None:
        self.toggled ^= {command}

    def open_menu(self) -> None:
        dialogs.open_menu(self.app, self.session)

    def open_rules(self, number: str = "") -> None:
        self.app.navigation.manual(self.chooser.view.scenario.rules.id, number)

    def open_roster(self) -> None:
        self.app.navigation.roster(self.chooser.view, self._show_piece)

    def open_aftermath(self) -> None:
        self.app.navigation.aftermath(self.session, self._revisit, self.show_moment)

    def _revisit(self, depth: int, piece: PieceId | None) -> None:
        self.seek(depth)
        self.update()
        if piece is not None and piece in self.chooser.view.pieces:
            self._show_piece(piece)

    def _show_piece(self, piece: PieceId) -> None:
        """One that has left the map cannot be selected, but its last place can be shown."""
        if (found := self.chooser.view.pieces[piece]).in_play:
            self.go_to(piece)
        else:
            self.map.camera.show(found.hex)

    def _follow(self, change: Change) -> None:
        session, before, after = self.session, change.before, change.after
        was_watching = self._watching
        self._watching = session.playback.playing or (session.in_play and change.decision is None)
        computers = was_watching and not session.playback.playing and session.in_play
        speed = session.playback.speed * (haste(change.lines) if computers else 1)
        animate(self.app, self.map, change, speed, was_watching or self._watching)
        self._ask(change)
        self._guard.close(self.app.now, expected=not was_watching)
        appeared = len(after.view.pieces.keys() ^ before.view.pieces.keys())
        # Where a player left the camera and the cursor in his own view is a secret too.
        other_eyes = before.viewpoint != after.viewpoint
        other_zone = before.view.record(Mustering).side != after.view.record(Mustering).side
        if session.in_play and (appeared >= _MANY_PIECES or other_eyes or other_zone):
            self.fit()
            self.gestures.forget()
        self.app.touch()

    def _ask(self, change: Change) -> None:
        earlier, decision, view = self.chooser, change.decision, change.after.view
        self.previews.drop()
        # The buttons last drawn were about another question, and must not be previewed for this.
        for spot in self.app.inputs.spots:
            spot.about = None
        self.chooser = chooser = Chooser(decision, view, self._answer)
        self.previews, self._hint = Previews(chooser, self.app.in_background), None
        self.gestures.begin(chooser)
        if decision is not None:
            look_at_question(self.app, self.map, view, self.layout, chooser.selected)
        elif earlier.selected in view.pieces and not self.session.in_play:
            chooser.select(earlier.selected)

    def _let_warning_be_read(self) -> None:
        if self.chooser.warning is not None:
            self._guard.close(self.app.now)

    def _answer(self, answer: object) -> None:
        self.app.inputs.focused, self.app.notice = "", None
        self.map.camera.stay()
        self._live.answer(answer)

    def _show_hint(self, advice: Advice) -> None:
        app, chooser, pick = self.app, self.chooser, None
        names = (*advice.order.mentions(), *advice.reason.mentions())
        if any(isinstance(name, PieceId) and name not in chooser.view.pieces for name in names):
            app.notify(ui("hint-private"))
            return
        if isinstance(chooser.decision, Listed):
            if (piece := parts_of(advice.answer)[0]) is not None:
                self.go_to(piece)
            pick = chooser.pick_for(advice.answer)
        else:
            chooser.redraft(advice.answer)
        what = ui("hint-draft") if pick is None else Text("review-hint", order=advice.order)
        words = [Paragraph(what, Tone.FOCUS, "lightbulb_outline"), Paragraph(advice.reason)]
        self.previews.suggest(pick, Sheet(words, advice.overlays))
        self.toggled -= {Command.FOLD}
        if ends := _arrow_ends(advice.overlays):
            self.look_at(ends)


def _arrow_ends(overlays: Sequence[Overlay]) -> list[Hex]:
    return [at for each in overlays if isinstance(each, Arrow) for at in each.path]
