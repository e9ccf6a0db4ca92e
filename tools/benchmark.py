"""Measures each speed figure beside its baseline in the same run. See docs/performance.md.

python tools/benchmark.py [NAME]... [--json]
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from random import Random
from statistics import fmean, median, quantiles

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.board import Board, Hex
from game.engine.events import ACTIONS
from game.engine.ids import PieceId, Side
from game.engine.match import Match
from game.players.player import ask, fight, player
from game.saves.saved import Saved
from game.scenario.catalogue import load_scenario
from game.ui.battle.chooser import Chooser
from game.ui.battle.screen import BattleScreen
from game.ui.launch import open_app
from game.ui.map.motion import LONGEST_MS, Motion, Stop

SCREEN = (1920, 1080)
TARGETS = {
    "pan_frame": "at most 8",
    "pan_frame_cold": "",
    "march_frame": "at most 20",
    "hover": "at most 20",
    "seek": "at most 40",
    "launch": "at most 5.5",
    "playout": "at least 0.05",
    "actions_a_second": "",
    "fork": "at most 5",
    "growth": "at most 2.5",
    "think": "at most 200",
    "idle_cpu": "at most 0.03",
    "memory_mb": "at most 160",
    "think_general": "at most 2,000",
    "longest_thought": "",
    "general_turn": "at most 30",
}
# These share one long battle, so they come last and are measured in the first process.
OF_THE_GENERAL = "think_general", "longest_thought", "general_turn"
LAUNCH = """
import os, pygame
from game.cli import main
from game.ui.battle.screen import BattleScreen
from game.ui.desktop import DesktopWindow
def begin(*_):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0))
def draw(*arguments, draw=BattleScreen.draw):
    draw(*arguments)
    DesktopWindow.show = lambda *_: os._exit(0)
DesktopWindow.show, BattleScreen.draw = begin, draw
main(["play", "bagradas"])
"""


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def p95(times):
    return quantiles(times, n=20)[-1]


def blit():
    """Seconds to copy one full screen."""
    source, target = pygame.Surface(SCREEN), pygame.Surface(SCREEN)
    source.fill("tan")
    return median(timed(target.blit, source) for _ in range(300))


def on_screen(match, live=True):
    app = open_app(SCREEN)
    # Its process would take the other core from under the figures.
    app.reviews = False
    app.push(BattleScreen(app, Saved.of(match), live=live))
    app.tick([], 0)
    return app


@cache
def fought_cannae():
    """Two computers' battle, and the seconds that each decision took them."""
    match, times = Match.start(load_scenario("cannae"), 1), []
    computer = player("computer", match.scenario.rules)
    while match.pending is not None:
        start = time.perf_counter()
        answer = ask(computer, match.state, match.pending)
        times.append(time.perf_counter() - start)
        match.answer(answer)
    return match, times


@cache
def pans():
    """The frames of a first sweep across Cannae, which paints it, and of a sweep back."""
    app = on_screen(Match.start(load_scenario("cannae"), 1))
    camera = app.screen.controller.map.camera
    camera.size = 64
    camera.pan(-960, 0)
    while app.tick([], app.now + 16):
        pass
    app.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(800, 500), button=2)], app.now)

    def frame(dx):
        event = pygame.Event(pygame.MOUSEMOTION, pos=(900, 500), rel=(dx, 0), buttons=(0, 1, 0))
        return timed(app.tick, [event], app.now + 16)

    return [fmean(frame(dx) for _ in range(160)) / blit() for dx in (-12, 12)]


def pan_frame():
    return pans()[1]


def pan_frame_cold():
    return pans()[0]


def march_frame():
    """Twelve units abreast march three hexes and wheel, again and again, as a line command does."""
    app = on_screen(Match.start(load_scenario("cannae"), 1))
    controller, frames = app.screen.controller, []
    view, look, camera = controller.chooser.view, controller.map.pieces.look, controller.map.camera
    units = [token for token in look.tokens(view).values() if not token.counter.medallion]
    rows = Counter(token.piece.hex.r for token in units)
    line = [token for token in units if token.piece.hex.r == rows.most_common(1)[0][0]][:12]
    camera.size = 96
    camera.look_at(line[6].point)
    while app.tick([], app.now + 16):
        pass
    for _ in range(5):
        marches = {
            token.piece.id: [
                Stop((token.point[0], token.point[1] - 0.87 * back), (token.degrees + turn) % 360)
                for back, turn in ((3, 60), (3, 0), (2, 0), (1, 0), (0, 0))
            ]
            for token in line
        }
        controller.map.motion = Motion(app.now, LONGEST_MS, marches)
        frames += [timed(app.tick, [], app.now + 16) for _ in range(LONGEST_MS // 16)]
    return fmean(frames) / blit()


def hovers(name):
    """Seconds for a piece's reach, and for the forecasts of its options, through a battle."""
    match, random = Match.start(load_scenario(name), 1), Random(1)
    presenter, times = match.scenario.rules.presenter, []
    for _ in islice(fight(match, [player("charger", match.scenario.rules)] * 2), 500):
        if (decision := match.pending) is None:
            break
        chooser = Chooser(decision, match.state.view(decision.side))
        if chooser.actors:
            chooser.select(random.choice(chooser.actors))
            times.append(
                timed(lambda c: (c.targets, [menu.options for menu in c.own_menus]), chooser)
            )
        menus = [menu for menu in (*chooser.own_menus, *chooser.menus(None)) if menu.options]
        for menu in random.sample(menus, min(2, len(menus))):
            times.append(
                timed(presenter.preview, chooser.view, decision, random.choice(menu.options).value)
            )
    return times


def hover():
    return max(p95(hovers(name)) for name in ("cannae", "sarnholt", "valcarce")) / blit()


def seek():
    """A jump, and the frame that shows it."""
    app, random = on_screen(fought_cannae()[0], live=False), Random(1)

    def jump():
        app.screen.controller.seek(random.randrange(app.screen.session.playback.last))
        app.tick([], app.now + 16)

    return p95([timed(jump) for _ in range(200)]) / blit()


def launch():
    """Through the briefing to the drawn battle. The first launch, which compiles, is left out."""
    cached = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": os.environ["TRIARII_HOME"]}

    def process(code):
        command = [sys.executable, "-c", code]
        return timed(lambda: subprocess.run(command, check=True, env=os.environ | cached))

    _, *pairs = [(process(LAUNCH), process("import pygame, pydantic.main")) for _ in range(8)]
    return median(ours for ours, _ in pairs) / median(bare for _, bare in pairs)


def at_random(scenario, seed, decisions=None):
    """The seconds that a random battle takes, and its actions."""
    match = Match.start(scenario, seed)
    battle = fight(match, [player("random", scenario.rules, seed)] * 2)
    seconds = timed(list, islice(battle, decisions))
    lines = (line for node in match.history.line for line in node.entry.lines)
    return seconds, sum(line.mark in ACTIONS for line in lines)


@cache
def rates():
    """Plies and actions a second. They take turns, so that both meet the same load."""
    import chess

    def seconds_a_ply(random):
        plies, start = 0, time.perf_counter()
        while plies < 10_000:
            board = chess.Board()
            while (moves := list(board.legal_moves)) and board.ply() < 200:
                board.push(random.choice(moves))
            plies += board.ply()
        return (time.perf_counter() - start) / plies

    scenario = load_scenario("bagradas")
    rounds = [(seconds_a_ply(Random(seed)), *at_random(scenario, seed)) for seed in range(6)]
    ply, seconds, actions = map(fmean, zip(*rounds, strict=True))
    return 1 / ply, actions / seconds


def playout():
    plies, actions = rates()
    return actions / plies


def actions_a_second():
    return rates()[1]


def fork():
    """At every decision of random Bagradas, from the view of the side that is asked."""
    scenario, times = load_scenario("bagradas"), []
    seconds, actions = map(sum, zip(*(at_random(scenario, s) for s in range(3)), strict=True))
    for seed in range(3):
        match = Match.start(scenario, seed)
        for _ in fight(match, [player("random", scenario.rules, seed)] * 2):
            if match.pending is not None:
                times.append(timed(match.fork, seed, match.pending.side))
    return fmean(times) / (seconds / actions)


def growth():
    """Ten Cannaes side by side, against one."""
    one = load_scenario("cannae")
    shifts = [Hex(copy * len(one.board.columns), 0) for copy in range(10)]
    cells = {at.plus(shift): cell for shift in shifts for at, cell in one.board.cells.items()}
    placements = tuple(
        each.model_copy(update={"id": PieceId(each.id + 1000 * copy), "hex": each.hex.plus(shift)})
        for copy, shift in enumerate(shifts)
        for each in one.placements
    )
    ten = replace(one, board=Board(one.board.layout, cells), placements=placements)

    def seconds_an_action(scenario):
        seconds, actions = zip(*(at_random(scenario, seed, 600) for seed in range(3)), strict=True)
        return sum(seconds) / sum(actions)

    return seconds_an_action(ten) / seconds_an_action(one)


def think():
    return p95(fought_cannae()[1]) / blit()


@cache
def general_at_cannae():
    """The seconds of each of Hannibal's decisions against a captain, by turn."""
    match, times = Match.start(load_scenario("cannae"), 1), defaultdict(list)
    battle = fight(match, [player(name, match.scenario.rules) for name in ("captain", "general")])
    while match.pending is not None:
        turn, side, seconds = match.state.turn, match.pending.side, timed(next, battle)
        if side is Side.SECOND:
            times[turn].append(seconds)
    return list(times.values())


def think_general():
    return p95([*chain(*general_at_cannae())]) / blit()


def longest_thought():
    return max(chain(*general_at_cannae())) / blit()


def general_turn():
    return max(map(sum, general_at_cannae()))


def idle_cpu():
    app = on_screen(Match.start(load_scenario("cannae"), 1))
    app.screen.session.autosave.flush()
    app.on_drop = lambda _: app.stop()
    pygame.time.set_timer(pygame.Event(pygame.DROPFILE, file=""), 5000, 1)
    wall, cpu = time.perf_counter(), time.process_time()
    app.run()
    return (time.process_time() - cpu) / (time.perf_counter() - wall)


def memory_mb():
    app = on_screen(Match.start(load_scenario("cannae"), 1))
    session = app.screen.session
    computer = player("computer", session.match.scenario.rules)
    while session.match.pending is not None:
        session.answer(ask(computer, session.match.state, session.match.pending))
        app.tick([], app.now + 600)
    app.close()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 2 ** (20 if sys.platform == "darwin" else 10)


def in_own_process(name):
    """A peak never comes down, and one figure's garbage would slow the next."""
    return json.loads(subprocess.check_output([sys.executable, __file__, name, "--json"]))[name]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=list(TARGETS))
    parser.add_argument("--json", action="store_true")
    arguments, figures = parser.parse_args(), {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TRIARII_HOME"] = home
        for name in arguments.names:
            here = len(arguments.names) == 1 or name in OF_THE_GENERAL
            figures[name] = round(globals()[name](), 4) if here else in_own_process(name)
            if not arguments.json:
                print(f"{name:16} {figures[name]:10.4g}   {TARGETS.get(name, '')}", flush=True)
    print(json.dumps(figures) if arguments.json else f"one blit: {blit() * 1000:.2f} ms")


if __name__ == "__main__":
    main()
