"""Quick battles: two armies, a fresh field and a reason to fight, as an ordinary scenario."""
