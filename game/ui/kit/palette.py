"""Turns a palette's three colours into the classes that scenery is painted with."""

import colorsys
import re
from typing import NamedTuple

_PAINTED = re.compile(r"""(?:class=["'][^"']*\b|url\(#)(?:wall|main|accent)\b""")
_FROST = (0.45, 0.49, 0.62)

_Rgb = tuple[float, float, float]


class Palette(NamedTuple):
    """Each colour is written #rrggbb."""

    wall: str = "#f2cf9b"
    main: str = "#d8434f"
    accent: str = "#3aa9a4"

    def defs(self) -> str:
        return "".join(_role(role, colour) for role, colour in self._asdict().items())


def is_painted(drawing: str) -> bool:
    return _PAINTED.search(drawing) is not None


def _role(role: str, colour: str) -> str:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    base = red, green, blue
    shades = {
        "light": _mix(base, (1, 0.98, 0.9), 0.45),
        "flat": base,
        "dark": _darken(base, 0.7),
        "deep": _darken(base, 0.36),
        "faded": _mix(base, _FROST, 0.75),
    }
    light, flat, dark, deep, _ = (_written(shade) for shade in shades.values())
    flats = "".join(
        f".{role}-{name} {{ fill: {_written(shade)}; stop-color: {_written(shade)} }}"
        for name, shade in shades.items()
    )
    return (
        f"<style>{flats}"
        f".{role} {{ fill: url(#{role}); stroke: {deep}; stroke-linejoin: round;"
        f" stroke-linecap: round; paint-order: stroke }}"
        f".{role}-line {{ stroke: {deep} }}</style>"
        f'<radialGradient id="{role}" cx="36%" cy="26%" r="85%"><stop stop-color="{light}"/>'
        f'<stop offset=".5" stop-color="{flat}"/><stop offset="1" stop-color="{dark}"/>'
        "</radialGradient>"
    )


def _mix(colour: _Rgb, other: _Rgb, share: float) -> _Rgb:
    red, green, blue = (a + (b - a) * share for a, b in zip(colour, other, strict=True))
    return red, green, blue


def _darken(colour: _Rgb, brightness: float) -> _Rgb:
    """Shadows gain saturation, or pale colours would go grey."""
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    richer = min(1, saturation * (1 + (1 - brightness)))
    return colorsys.hsv_to_rgb(hue, richer, value * brightness)


def _written(colour: _Rgb) -> str:
    return "#" + bytes(round(part * 255) for part in colour).hex()
