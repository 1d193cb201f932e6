"""One module or package for each room."""
