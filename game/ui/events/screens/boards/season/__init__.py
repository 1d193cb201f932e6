"""What a story season has around its board."""
