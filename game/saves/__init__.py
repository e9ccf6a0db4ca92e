"""Battles on disk. `docs/saves.md` describes the format."""
