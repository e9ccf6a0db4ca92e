"""A still picture of a battle, which needs no display."""

import io
from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Surface

from game.board import Hex
from game.common.objectives import Objective
from game.engine.frozen import replace
from game.engine.parts import Piece
from game.engine.presentation import Overlay, Tag
from game.engine.state import State
from game.engine.text import Text
from game.engine.translation import Words
from game.ui.map.camera import Camera
from game.ui.map.overlays import tag_picture
from game.ui.map.view import MapView, Marking, situation_of


def picture(
    view: State,
    size: tuple[int, int],
    overlays: Sequence[Overlay] = (),
    around: Sequence[Hex] = (),
    words: Words | None = None,
    plain: bool = False,
    labels: bool = True,
) -> Surface:
    """The whole map, or just the part `around` some hexes."""
    surface = Surface(size)
    map_view = MapView(view.scenario, surface.get_rect())
    if around:
        map_view.camera.fit(around, smallest=2)
    else:
        map_view.camera.fit_sheet(smallest=2)
    map_view.draw(
        surface,
        view,
        Marking(overlays, plain=plain, labels=labels),
        partial(words or Words(), state=view),
    )
    return surface


def overview(view: State, size: tuple[int, int], words: Words) -> Surface:
    """The whole map with its objectives, exits and entrances marked, and no piece labelled."""
    surface = picture(view, size, words=words, labels=False)
    camera = Camera(view.scenario.board, surface.get_rect())
    camera.fit_sheet(smallest=2)
    objectives = {each.hex for each in view.scenario.placed(Objective)}
    for tag in situation_of(view).overlays:
        # A zone's tag would cover the army in it.
        if isinstance(tag, Tag) and tag.area and tag.text != Text("plot-deployment"):
            lettering = max(12, size[1] // 22)
            # Words would hide too much of so small a map.
            tag = tag if tag.at in objectives else replace(tag, text="")
            mark = tag_picture(tag, view.scenario, partial(words, state=view), lettering)
            surface.blit(mark, mark.get_rect(center=camera.at(tag.at)).clamp(camera.rect))
    return surface


def thumbnail(view: State, size: tuple[int, int], words: Words) -> Surface:
    """Where the armies are, filling the frame."""
    large = size[0] * 2, size[1] * 2
    armies = [piece.hex for piece in view.all(Piece)]
    return pygame.transform.smoothscale(
        picture(view, large, around=armies, words=words, plain=True, labels=False), size
    )


def encoded(surface: Surface, kind: str = "png") -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, kind)
    return file.getvalue()
