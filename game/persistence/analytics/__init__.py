"""Each profile's log of play, which stays on the player's disk."""
