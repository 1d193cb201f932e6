"""What concerns the person playing: profile, inbox, rating and reminders."""
