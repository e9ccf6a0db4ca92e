"""Turns a Tiled map into a scenario, and tells its author everything that is wrong with it."""
