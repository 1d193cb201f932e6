"""The rules of the game, by domain. They know no window, no file and no wall clock."""
