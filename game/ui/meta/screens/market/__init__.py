from game.ui.meta.screens.market.screen import MarketScreen

__all__ = ["MarketScreen"]
