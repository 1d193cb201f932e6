"""Tables of the systems round the core loop that give reasons to come back."""
