"""Triarii."""
