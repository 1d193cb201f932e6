"""The daily systems on screen."""
