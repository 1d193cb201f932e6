"""The report of a playtest, from the logs that its testers send in."""
