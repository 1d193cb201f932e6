from game.ui.meta.screens.friends.screen import FriendsScreen

__all__ = ["FriendsScreen"]
