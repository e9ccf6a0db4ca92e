"""Shows a change as motion and sound, and moves the camera to what matters in it."""

from collections.abc import Iterable

from pygame import Rect

from game.board import Hex
from game.common.encounters import name_of
from game.engine.ids import PieceId
from game.engine.parts import Piece
from game.engine.presentation import Tag
from game.engine.state import State
from game.session.session import Change
from game.ui.battle.layout import Layout
from game.ui.map.motion import Motion, motion_between
from game.ui.map.view import MapView, situation_of
from game.ui.toolkit.screen import Window

_USUAL_HEX = 88
# Room above the armies for their standards, and beside them for the map's buttons.
_STANDARDS, _TOOLS = 16, 30


def animate(app: Window, map_view: MapView, change: Change, speed: float, watching: bool) -> None:
    """While the player is only `watching`, the camera goes to what moves off the screen."""
    before, after, motion = change.before, change.after, Motion()
    if before.node is not after.node and not (change.is_jump or app.settings.reduced_motion):
        motion = motion_between(
            map_view.pieces.look, before.view, after.view, change.lines, app.now, speed
        )
    map_view.motion = motion
    app.sounds.play((line.mark for line in change.lines), app.settings.volume)
    if watching and motion.marches:
        map_view.camera.glance(after.view.pieces[next(iter(motion.marches))].hex)


def fit_armies(
    app: Window, map_view: MapView, view: State, layout: Layout, also: Iterable[Hex]
) -> None:
    camera, canvas = map_view.camera, app.canvas
    hexes = [*also, *(at for piece in view.all(Piece) for at in piece.pose.hexes)]
    tags = (each for each in situation_of(view).overlays if isinstance(each, Tag))
    hexes += [at for tag in tags for at in (tag.at, *tag.area)]
    whole = camera.rect
    camera.rect = whole.move_to(width=max(1, whole.width - canvas.px(_TOOLS)))
    camera.fit_sheet()
    largest, headroom = max(camera.size, canvas.px(_USUAL_HEX)), layout.headroom + _STANDARDS
    if name_of(view.scenario):
        camera.rect = _above_a_duel(camera.rect)
    camera.fit(hexes, largest, canvas.px(headroom))
    camera.resize(whole)


def look_at_question(
    app: Window, map_view: MapView, view: State, layout: Layout, piece: PieceId | None
) -> None:
    """Go back to where the player had the map, and see that the piece in question shows."""
    camera = map_view.camera
    camera.come_back()
    if piece is None:
        return
    free = app.canvas.pixels(layout.free)
    stage = situation_of(view).stage
    if stage is None or stage.in_panel:
        camera.show(view.pieces[piece].hex, free)
    else:
        camera.glance(view.pieces[piece].hex, _above_a_duel(free))


def _above_a_duel(map: Rect) -> Rect:
    """A duel's panel covers the lower part of the map."""
    return map.move_to(height=map.height * 2 // 5)
