"""Puts the rules together into one Game that takes commands and gives events."""
