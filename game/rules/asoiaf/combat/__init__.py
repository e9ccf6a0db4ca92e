"""Fighting between units, and their morale."""
