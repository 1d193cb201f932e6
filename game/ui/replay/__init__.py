"""`replay --watch`: the real screens, moved on by a replay instead of a player."""
