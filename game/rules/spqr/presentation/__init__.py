"""How an SPQR battle looks: counters, cards, the order of play and forecasts, all as data."""

from game.rules.spqr.presentation.presenter import SpqrPresenter

__all__ = ["SpqrPresenter"]
