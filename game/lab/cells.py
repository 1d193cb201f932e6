"""What the workbook, the CSV files and the terminal all need to know of a text in a cell."""

from unicodedata import east_asian_width

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
"""A spreadsheet would run a text that starts with one of these."""


def text_width(text: str) -> int:
    """In characters, of which a Chinese one takes two."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(one) in "WF" else 1 for one in text)
