"""What several steps do alike. The tests of the screens use these too."""
