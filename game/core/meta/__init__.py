"""What the core must know of the daily systems: their state, and the events that are deeds."""
