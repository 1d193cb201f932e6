"""The rules of each kind of activity. None imports another."""
