"""Pieces that hold other pieces."""
