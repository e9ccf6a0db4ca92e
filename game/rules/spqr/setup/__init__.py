"""From what an author placed on a map to the pieces that a battle starts with."""
