"""A run as lines of JSON: `recording` makes them, and `reel` and `bundle` store them."""
