"""Plays the real screens with mouse and key events, and reports on what it saw.

To cover a new screen, write a step in `steps` that declares it with `@shows` and photographs it.
"""
