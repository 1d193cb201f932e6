"""Contests against rivals, who are simulated on this computer."""
