"""A4.5, A4.6, A5. Which orders are legal, how one is given, and what the unit then does."""
