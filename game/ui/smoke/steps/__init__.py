"""The steps, by what they cover. A module lists its own in STEPS, and `tours` runs those."""
