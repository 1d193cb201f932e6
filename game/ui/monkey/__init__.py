"""Seeded random input into the real scenes, with checks as it goes."""
