"""Dialogs that open over a page."""
