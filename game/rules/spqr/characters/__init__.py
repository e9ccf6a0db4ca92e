"""Leaders and heroes."""
