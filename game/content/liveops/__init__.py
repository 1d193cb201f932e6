"""Tables of the live events, which the rules call activities."""
