"""The card album."""
