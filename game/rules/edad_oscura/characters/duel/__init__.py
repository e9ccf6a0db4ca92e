"""E10: duels between heroes."""
