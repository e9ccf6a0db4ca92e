"""The muster roll: the player's own armies and characters, and their editors."""
