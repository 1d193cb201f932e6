"""Offers, which sell products of the sandbox store."""
