"""The room of the current chapter, where coins are spent."""
