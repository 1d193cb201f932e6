"""Plays the real screens with mouse and key events, and reports on what it saw."""
