"""A12. Parleys."""
