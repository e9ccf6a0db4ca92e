"""Who acts, and who wins."""
