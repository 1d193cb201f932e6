"""The steps of the daily systems."""
