"""Build points, chapters and the levels that building earns."""
