"""What the save holds of the activities, whose rules are in `liveops`."""
