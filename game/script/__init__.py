"""The text language that plays the game without a window."""
