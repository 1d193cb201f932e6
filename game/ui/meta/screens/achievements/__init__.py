from game.ui.meta.screens.achievements.screen import AchievementsScreen

__all__ = ["AchievementsScreen"]
