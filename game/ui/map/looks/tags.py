"""The tags of units and the standards of leaders, drawn and put in their places."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, product

import pygame
from pygame import Rect, Surface

from game.board import Hex
from game.engine.ids import PieceId
from game.ui.map.looks.bodies import BREAKING
from game.ui.map.looks.labels import Label, Labels
from game.ui.map.looks.pen import Pen
from game.ui.map.looks.tokens import Token
from game.ui.toolkit import fonts
from game.ui.toolkit.fonts import Font
from game.ui.toolkit.theme import FOCUS, INK, LIGHT, Livery, Rgb

AMBER, RED = (246, 186, 72), (186, 32, 24)
# With more than this share left, a unit counts as fresh.
_FRESH = 3 / 4
# In heights of the lettering: the longest name, and the hex from which there is room for it all.
_LONGEST_NAME, _ROOMY = 12, 6
# In letters.
_SHORT_NAME, _CLIPPED = 11, 4
# In hexes.
_WIDEST = 1.5


def place_labels(
    tokens: Mapping[PieceId, Token],
    size: int,
    near: bool,
    lettering: int,
    say: Callable[[str], str],
    edges: range,
) -> Labels:
    """Every figure finds a place before any name does. No standard flies beyond the `edges`."""
    labels, roomy = Labels(tokens, size), size >= _ROOMY * lettering
    people = [token for token in tokens.values() if token.counter.medallion]
    people.sort(key=lambda token: not token.counter.portrait.commands)
    stacks: dict[Hex, list[Token]] = {}
    for token in reversed(list(tokens.values())):
        if token.counter.medallion:
            continue
        if near:
            stacks.setdefault(token.piece.hex, []).append(token)
        elif (sign := _sign(token, size)) is not None:
            middle = token.point[0] * size, token.point[1] * size
            labels.placed.append(Label(token.piece.id, sign, sign.get_rect(center=middle)))
    tags: list[tuple[int, list[Token]]] = []
    for stack in stacks.values():
        if _place_tag(labels, stack[-1], size, _tag(stack, "", lettering, roomy), math.inf):
            tags.append((len(labels.placed) - 1, stack))
    for token in people:
        name = say(token.piece.name)
        name = name if roomy else _short(name)
        _place_standard(labels, token, size, near, name, lettering, edges)
    for index, stack in tags:
        name = re.sub(r" \d+$", "", say(stack[0].piece.name))
        pose = stack[0].piece.pose
        alone = stacks.keys().isdisjoint(pose.hex.neighbours)
        widest = (_WIDEST + pose.wide + (alone + len(stack) - 1) / 2) * size
        for words in dict.fromkeys((name, _main_word(name), _clipped(_main_word(name)))):
            picture = _tag(stack, words, lettering, roomy)
            if picture.width <= widest and _place_tag(
                labels, stack[-1], size, picture, 0.1 * size * size, index
            ):
                break
    return labels


def _sign(token: Token, size: int) -> Surface | None:
    """From afar a unit has no tag, but shows that it is about to break, hidden or waiting."""
    if token.counter.share_left <= BREAKING and not token.counter.hatched:
        return _warning(max(8, size * 0.33))
    if token.piece.hidden or token.piece.waits:
        icon = "eye_off" if token.piece.hidden else "timer_sand"
        return fonts.haloed(fonts.glyph(icon), Font.ICONS, max(9, size * 2 // 5), INK, LIGHT)
    return None


@lru_cache(maxsize=4)
def _warning(height: float) -> Surface:
    pen = Pen(height, 1.4, 1.4)
    corners = [(0, -0.55), (0.56, 0.42), (-0.56, 0.42)]
    pen.line([*corners, *corners[:2]], 0.2, LIGHT)
    pen.shape(corners, RED)
    pen.line([(0, -0.22), (0, 0.12)], 0.14, LIGHT)
    pen.disc((0, 0.28), 0.08, LIGHT)
    return pen.picture()


def _place_tag(
    labels: Labels, token: Token, size: int, picture: Surface, most: float, instead: int = -1
) -> bool:
    """`instead` is the index of a shorter tag that this one would replace."""
    taken = [rect for index, rect in enumerate(labels.taken) if index != instead]
    rect = labels.room(_behind(token, size, picture), token.piece.side, taken, most)
    if rect is not None and instead < 0:
        labels.placed.append(Label(token.piece.id, picture, rect))
    elif rect is not None:
        labels.placed[instead] = Label(token.piece.id, picture, rect)
    return rect is not None


def _behind(token: Token, size: int, picture: Surface) -> Iterator[Rect]:
    """On the unit's rear edge if there is room, and at worst on its middle."""
    (x, y), angle = token.point, math.radians(token.degrees)
    sin, cos = math.sin(angle), math.cos(angle)
    reach = 0.3 * token.scale + (abs(sin) * picture.width + abs(cos) * picture.height) * 0.3 / size
    for back, right in ((1, 0), (0.72, 0), (0.8, 0.2), (0.8, -0.2), (0.35, 0), (0, 0)):
        centre = x - sin * back * reach + cos * right, y + cos * back * reach + sin * right
        yield picture.get_rect(center=(centre[0] * size, centre[1] * size))


def _tag(stack: list[Token], name: str, lettering: int, roomy: bool) -> Surface:
    """A stack has one tag, with a figure for each unit from the front back."""
    top, *beneath = stack
    parts = [_own_tag(top, name, lettering, roomy)]
    parts += [_own_tag(token, "", lettering, roomy) for token in beneath]
    if not beneath:
        return parts[0]
    tag = Surface((sum(part.width - 2 for part in parts) + 2, parts[0].height), pygame.SRCALPHA)
    tag.fblits(
        zip(
            parts,
            ((x, 0) for x in accumulate((p.width - 2 for p in parts), initial=0)),
            strict=False,
        )
    )
    return tag


def _own_tag(token: Token, name: str, lettering: int, roomy: bool) -> Surface:
    counter, share = token.counter, token.counter.share_left
    left, whole = counter.pips or (0, 0)
    figure = f"{left}/{whole}" if whole < (100 if roomy else 10) else str(left)
    if counter.hatched:
        return _drawn_tag("flag_variant", name, figure if left else "", RED, lettering)
    ground = LIGHT if share > _FRESH else AMBER if share > BREAKING else RED
    return _drawn_tag(counter.mark, name, figure, ground, lettering)


@lru_cache(maxsize=512)
def _drawn_tag(mark: str, name: str, figure: str, ground: Rgb, lettering: int) -> Surface:
    ink = LIGHT if ground == RED else INK
    parts = _words(mark, name, figure, ink, lettering)
    width, height = sum(part.width + 3 for part in parts) + 5, lettering + 3
    tag = Surface((width, height), pygame.SRCALPHA)
    pygame.draw.rect(tag, ground, tag.get_rect(), border_radius=4)
    pygame.draw.rect(tag, INK, tag.get_rect(), 1, border_radius=4)
    _write(tag, parts, 4, height // 2)
    return tag


def _words(mark: str, name: str, figure: str, ink: Rgb, lettering: int) -> list[Surface]:
    name = fonts.shortened(name, Font.BOLD, lettering, _LONGEST_NAME * lettering)
    parts = [fonts.icon(mark, lettering - 1, ink)] if mark else []
    parts += [fonts.line(name, Font.BOLD, lettering, ink)] if name else []
    return parts + ([fonts.line(figure, Font.HEAVY, lettering, ink)] if figure else [])


def _write(surface: Surface, parts: list[Surface], x: int, y: int) -> None:
    for part in parts:
        surface.blit(part, part.get_rect(midleft=(x, y)))
        x += part.width + 3


def _place_standard(
    labels: Labels, token: Token, size: int, near: bool, name: str, lettering: int, edges: range
) -> None:
    """His whole name if there is room, or else its last word, or else a bare flag."""
    counter, taken = token.counter, labels.taken
    x, y = (round(each * size) for each in token.point)
    # Near, the pole stands beside the figure, and the flag clears his head or flies away from him.
    beside, rise = (round(size * token.scale * share) if near else 0 for share in (0.2, 0.26))
    lifts = [rise, rise + lettering, 0, -rise]
    if not near:
        lifts = [round(size * token.scale * 0.22), -8, -lettering - 6, size // 2 + 2, size]
    figure = "{}/{}".format(*counter.pips) if counter.pips and counter.share_left < 1 else ""
    slightly = 0.12 * size * size

    def places(words: str) -> Iterator[Rect]:
        mark, shown = counter.mark if words else "", figure if near else ""
        colours, side = token.livery, token.piece.side
        flags = {way: _flag(mark, words, shown, colours, side, way, lettering) for way in (1, -1)}
        for lift, (way, flag) in product(lifts, flags.items()):
            pole = x + (beside if lift < rise else -beside) * way
            rect = Rect(pole if way > 0 else pole - flag.width, y - lift - flag.height, *flag.size)
            tried[id(rect)] = rect, flag, pole
            if rect.left in edges and rect.right in edges:
                yield rect

    tried: dict[int, tuple[Rect, Surface, int]] = {}
    for words, most in ((name, slightly), (_short(name), 3 * slightly), ("", math.inf)):
        if rect := labels.room(places(words), token.piece.side, taken, most, size // 4):
            _, flag, pole = tried[id(rect)]
            labels.placed.append(Label(token.piece.id, flag, rect, (pole, y)))
            return


def _short(name: str) -> str:
    return name if len(name) <= _SHORT_NAME else _main_word(name)


def _clipped(word: str) -> str:
    return word if len(word) <= _CLIPPED + 1 else f"{word[:_CLIPPED]}."


def _main_word(name: str) -> str:
    """Nuño for Nuño el Mazo, Tolliver for Captain Tolliver, and Serfs for Pressed serfs."""
    words = [word for word in name.split() if not re.fullmatch(r"\d+|[IVX]+", word)] or [name]
    linked = any(word.islower() and len(word) <= 3 for word in words[1:-1])
    word = words[0] if linked else words[-1]
    return word[:1].upper() + word[1:]


@lru_cache(maxsize=256)
def _flag(
    mark: str, name: str, figure: str, livery: Livery, side: int, way: int, lettering: int
) -> Surface:
    """It flies to the right if `way` is 1. One side's is forked and the other's pointed."""
    parts, height = _words(mark, name, figure, livery.marks, lettering), lettering + 3
    width = max(sum(part.width + 3 for part in parts) + 4, height // 2) + height // 2
    pen, tail = Pen(1, width, height), height * 0.4
    left, right, top = -width / 2 * way, width / 2 * way, -height / 2
    corner, middle = (right, right - tail * way) if side == 0 else (right - tail * way, right)
    cloth = [(left, top), (corner, top), (middle, 0), (corner, -top), (left, -top)]
    pen.shape(cloth, livery.field, 0.8)
    pen.line([(left + way, top), (left + way, -top)], 2, FOCUS)
    flag = pen.picture()
    _write(flag, parts, 6 if way > 0 else height // 2 + 2, flag.height // 2)
    return flag
