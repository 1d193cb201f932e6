"""Bots that play for days, as personas, and what they write down."""
