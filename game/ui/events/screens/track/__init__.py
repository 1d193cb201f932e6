"""A reward track's screen, and its three layouts."""
