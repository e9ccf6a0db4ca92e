"""How the rule set looks: its counters, cards, stages and previews, all as data."""
