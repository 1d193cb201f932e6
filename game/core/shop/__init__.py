"""Pieces for gems: slots that are restocked, and deals that return each day."""
