"""Currencies, energy and rewards."""
