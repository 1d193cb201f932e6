"""The store's second room: one module for each stall, and the screen that lays them out."""

from game.ui.meta.screens.market.screen import MarketScreen

__all__ = ["MarketScreen"]
