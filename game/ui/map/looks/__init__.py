"""How pieces are drawn."""
