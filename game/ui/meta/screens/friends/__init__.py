"""The friends' room: the friends themselves, their teatime and their favours."""

from game.ui.meta.screens.friends.screen import FriendsScreen

__all__ = ["FriendsScreen"]
