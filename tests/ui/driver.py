"""Drives the real window through pygame's event queue, as a player's hands would."""

import time

import pygame

from game.engine.decisions import Composed, parts_of
from game.engine.ids import PieceId
from game.engine.pace import Pace
from game.ui import sdl
from game.ui.battle.screen import BattleScreen
from game.ui.keys import SCANCODES
from game.ui.launch import open_app


def listed(decision, answer):
    """The menu and the option that an answer names."""
    menus = decision.menus(parts_of(answer)[0])
    return next((m, o) for m in menus for o in m.options if m.answer(o) == answer)


def button_of(menu):
    return "/".join(str(part) for part in ("order", menu.piece, menu.id) if part is not None)


def key_event(kind, key, mod=0):
    """Of the key that a US keyboard has in that place, whatever the layout has on it."""
    scancode = SCANCODES.get(key, 0)
    character = sdl.character_at(scancode)
    code = ord(character) if character else pygame.key.key_code(key)
    return pygame.Event(kind, key=code, scancode=scancode, mod=mod)


class Driver:
    """`clicks` counts clicks and drags. Time is simulated, so nothing waits."""

    def __init__(self, size=(1280, 720), seed=1, pace=Pace.EVERY_CHOICE):
        self.app = open_app(size)
        self.app.reviews = False
        self.app.seed, self.app.pace = seed, pace
        self.now = self.clicks = 0
        self.pixel = (0, 0)
        pygame.event.clear()
        self.send()

    @property
    def screen(self):
        return self.app.screen

    @property
    def battle(self):
        return next(s for s in reversed(self.app.screens) if isinstance(s, BattleScreen))

    @property
    def session(self):
        return self.battle.session

    @property
    def chooser(self):
        return self.battle.controller.chooser

    @property
    def view(self):
        return self.chooser.view

    @property
    def camera(self):
        return self.battle.controller.map.camera

    @property
    def match(self):
        return self.session.match

    @property
    def texts(self):
        return [each.text for each in self.app.canvas.lettered if each.rect.colliderect(each.clip)]

    def sees(self, words):
        return words in " ".join(self.texts)

    def send(self, *events, wait=300):
        for event in events:
            pygame.event.post(event)
        self.now += wait
        return self.app.tick(pygame.event.get(), self.now)

    def settle(self, frames=200):
        """Until nothing moves."""
        for _ in range(frames):
            if not self.send():
                return

    def wait_until(self, ready, seconds=60):
        """For work in the background."""
        deadline = time.monotonic() + seconds
        while not ready():
            assert time.monotonic() < deadline, "it never happened"
            self.send()
            time.sleep(0.001)
        # Time to read whatever has appeared.
        self.send(wait=1000)

    def move(self, pixel, buttons=(0, 0, 0)):
        pixel = round(pixel[0]), round(pixel[1])
        moved, self.pixel = (pixel[0] - self.pixel[0], pixel[1] - self.pixel[1]), pixel
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=moved, buttons=buttons))

    def button(self, kind, button=1, wait=0):
        self.send(pygame.Event(kind, pos=self.pixel, button=button), wait=wait)

    def click(self, pixel, button=1):
        self.drag(pixel, button=button)

    def drag(self, start, *rest, button=1):
        self.clicks += 1
        self.move(start)
        self.button(pygame.MOUSEBUTTONDOWN, button)
        for pixel in rest:
            self.move(pixel, (1, 0, 0))
        self.button(pygame.MOUSEBUTTONUP, button)

    def wheel(self, up, right=0, wait=300):
        turn = {"x": int(right), "y": int(up), "precise_x": right, "precise_y": up}
        self.send(pygame.Event(pygame.MOUSEWHEEL, turn), wait=wait)

    def hold(self, key, down=True):
        self.send(key_event(pygame.KEYDOWN if down else pygame.KEYUP, key))

    def key(self, *keys):
        for key in keys:
            self.send(key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key))

    def type(self, text):
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def retype(self, text):
        self.send(*[key_event(pygame.KEYDOWN, "backspace")] * len(self.app.inputs.box.typing[0]))
        self.type(text)

    def resize(self, size):
        self.app.desktop.window.size = size
        self.send()

    def spot(self, id):
        """The spot with this id, or else the first whose id starts with it."""
        spots = self.app.canvas.spots
        near = (spot for spot in spots if spot.id.startswith(id))
        return next((spot for spot in spots if spot.id == id), None) or next(near, None)

    def press(self, *ids):
        """Click buttons by their ids, scrolling to them if need be."""
        for id in ids:
            assert self.spot(id), f"no {id} among {[s.id for s in self.app.canvas.spots]}"
            for _ in range(40):
                spot = self.spot(id)
                if spot.shown.height >= min(10, spot.rect.height):
                    break
                areas = [s for s in self.app.canvas.spots if s.wheel]
                area = next(s for s in areas if s.rect.left <= spot.rect.centerx <= s.rect.right)
                self.move(self.app.canvas.pixels(area.rect).move(-4, 0).midright)
                self.wheel(-1 if spot.rect.centery > area.rect.centery else 1)
            self.click(self.app.canvas.pixels(spot.shown).center)

    def place(self, target):
        """The pixel of a hex or a piece, having panned to it if anything is in the way."""
        camera, canvas = self.camera, self.app.canvas

        def pixel():
            if isinstance(target, PieceId):
                token = self.battle.controller.map.pieces.look.tokens(self.view)[target]
                return (
                    camera.at(token.piece.hex)
                    if token.piece.pose.wide
                    else camera.pixel(token.point)
                )
            return camera.at(target)

        def clear(at):
            covered = any(
                spot.shown.inflate(8, 8).collidepoint(canvas.points(at))
                for spot in canvas.spots
                if not spot.id.startswith("face-")
            )
            return camera.rect.collidepoint(at) and not covered

        for _ in range(12):
            if clear(pixel()):
                break
            (x, y), (cx, cy) = pixel(), camera.rect.center
            end = cx + max(-250, min(250, cx - x)), cy + max(-150, min(150, cy - y))
            self.drag((cx, cy), end, button=pygame.BUTTON_MIDDLE)
            self.clicks -= 1
        return pixel()

    def select(self, piece):
        """Click a piece, and again until its turn in the stack comes."""
        chooser = self.chooser
        if chooser.selected != piece:
            while chooser.selected is not None or chooser.armed:
                self.click(self.place(piece), pygame.BUTTON_RIGHT)
        for _ in range(6):
            if chooser.selected != piece:
                self.click(self.place(piece))
        assert chooser.selected == piece

    def give(self, answer):
        """Reach a listed answer with the mouse. A composed decision is confirmed as proposed."""
        decision, battle, entries = self.match.pending, self.battle, len(self.match.history.nodes)
        if battle.session.curtain:
            self.key("space")
        elif isinstance(decision, Composed):
            self.press("finish")
        else:
            self._reach(decision, answer)
            if self.chooser.warning:
                self.clicks -= 1
                self.click(self.pixel)
            given = self.match.history.nodes[entries].entry.answer
            assert given == answer, f"the mouse gave {given} for {answer}"

    def _reach(self, decision, answer):
        piece = parts_of(answer)[0]
        if piece is not None and piece not in self.view.pieces:
            self.press("own-view", "curtain")
        menu, option = listed(decision, answer)
        if piece is not None:
            self.select(piece)
        if menu.minor and self.spot("more-orders") and not self.chooser.shows_all:
            self.press("more-orders")
        aimed = option.target is not None and (menu.direct or len(menu.options) > 1)
        if not menu.direct or (piece is not None and option.target is None):
            self.press(button_of(menu))
        if aimed:
            self._aim(option)
        picks = [s for s in self.app.canvas.spots if s.id.startswith("pick-")]
        for spot in picks:
            if spot.about.menu.answer(spot.about.option) == answer:
                self.press(spot.id)
                return

    def _aim(self, option):
        at = self.chooser.hexes_of(option.target)[0]
        self.move(self.place(at))
        self.turn_to(option, at)
        self.click(self.camera.at(at))

    def turn_to(self, option, at):
        chooser = self.chooser
        own = chooser.selected in self.view.occupants.get(at, ())
        for _ in range(6):
            if option.facing is not None and (
                (own and chooser.facing is None)
                or option not in [p.option for p in chooser.picks(at)]
            ):
                self.key("e")

    def screenshot(self, path):
        pygame.image.save(self.app.canvas.surface, path)

    def close(self):
        self.app.close()
