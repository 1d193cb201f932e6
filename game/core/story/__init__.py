"""Build points, chapters, their dialogue and minigames, and the levels that building earns.

`building` has the commands. `route` says which chapters a player gets, and `chapters` where they
stand in them.
"""
