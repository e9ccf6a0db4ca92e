"""A11. Personal combat."""
