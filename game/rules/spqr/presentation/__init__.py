"""How an SPQR battle looks: counters, cards, the order of play and forecasts, all as data."""
