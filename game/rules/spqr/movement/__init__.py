"""Terrain, paths, and carrying out a move."""
