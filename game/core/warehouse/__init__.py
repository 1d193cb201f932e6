"""Room off the board."""
