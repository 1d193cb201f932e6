"""The live events: when they run, what scores in them, and their mechanics."""
