"""Players that are not people, and battles fought between them."""
