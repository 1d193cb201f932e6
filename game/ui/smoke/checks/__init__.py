"""The faults that a run finds by itself, whatever its steps expect."""
