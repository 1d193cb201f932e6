"""Build points, chapters, their dialogue and minigames, and the levels that building earns."""
