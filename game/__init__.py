"""Hearthvale, a merge story game. Programs drive it through the command line and its scripts."""

__version__ = "0.1.0"
__all__ = ["__version__"]
