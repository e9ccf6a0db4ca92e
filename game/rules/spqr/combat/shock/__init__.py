"""Shock combat (S9-S11): pairings, the checks before the clash, the clash, and what follows."""
