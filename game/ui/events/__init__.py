"""The live events on screen: their icons, their screens and the calendar."""
