"""Reads a number as people write it: 1,200, 1 200, 1.200,0 or in full-width digits."""

import re
import unicodedata

_GAP = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
_COMMA_GROUPS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_POINT_GROUPS = re.compile(r"[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?")
_ONE_MARK = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")


def narrow(text: str) -> str:
    """With full-width forms as plain ones, and no spaces around it."""
    return unicodedata.normalize("NFKC", text).strip()


def has_thousands_commas(text: str) -> bool:
    return bool(_COMMA_GROUPS.fullmatch(text.strip()))


def read_number(text: str, decimal_mark: str = ".") -> float | None:
    """None for what is no number. Raises ValueError for one that could be read in two ways."""
    digits = _GAP.sub("", narrow(text)).replace("−", "-")
    if (found := _ONE_MARK.fullmatch(digits)) and found[1] == decimal_mark:
        thousands = digits.replace(decimal_mark, "")
        raise ValueError(f"could be a fraction or {thousands}; write it in digits alone")
    if _COMMA_GROUPS.fullmatch(digits):
        digits = digits.replace(",", "")
    elif _POINT_GROUPS.fullmatch(digits):
        digits = digits.replace(".", "")
    try:
        return float(digits.replace(",", "."))
    except ValueError:
        return None
