"""After the battle: how it went, where it turned, and who had the luck."""
