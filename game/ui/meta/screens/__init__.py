"""A package for each room, beside the modules that several of them share."""
