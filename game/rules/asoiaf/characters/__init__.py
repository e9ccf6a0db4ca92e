"""A9. The step of the round in which characters move and act."""
