"""Hexes, facing, terrain, sight and paths. Pure geometry that knows no rule set."""

from game.board.board import Board, Cell, Crossing, Edge, Hexside, Terrain
from game.board.hexes import DIRECTIONS, Hex, turns_between
from game.board.layout import Layout
from game.board.paths import Route, Step, reach, routes, spread
from game.board.pose import Arc, Pose
from game.board.sight import hexes_between, in_sight
from game.board.zones import holders

__all__ = [
    "DIRECTIONS",
    "Arc",
    "Board",
    "Cell",
    "Crossing",
    "Edge",
    "Hex",
    "Hexside",
    "Layout",
    "Pose",
    "Route",
    "Step",
    "Terrain",
    "hexes_between",
    "holders",
    "in_sight",
    "reach",
    "routes",
    "spread",
    "turns_between",
]
