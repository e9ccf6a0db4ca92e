"""What every rule set needs and none owns: turns, victory, objectives, forces and terrain."""
