"""The boards of events."""
