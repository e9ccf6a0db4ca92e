"""Armies and characters outside any battle: their lists, files, prices and line of battle."""
