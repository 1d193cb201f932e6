"""What is counted by the UTC day, and the measures of a game that tables can name."""
