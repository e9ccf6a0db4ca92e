"""Reads any hexagonal map that Tiled can save, knowing nothing of battles."""

from game.scenario.tiled.model import Sprite, TiledMap, TiledObject
from game.scenario.tiled.reader import read_map

__all__ = ["Sprite", "TiledMap", "TiledObject", "read_map"]
