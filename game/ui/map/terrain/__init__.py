"""Paints the ground."""
