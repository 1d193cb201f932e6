"""Bots, and the presets that they make."""
