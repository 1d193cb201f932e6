"""Reward tracks."""
