"""What the window shows of a battle, as data."""
