"""The daily systems round the core loop. None changes play until the player takes it up."""
