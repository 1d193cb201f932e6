"""Turns the project's SVG drawings into PNG bytes."""

import re
from typing import NamedTuple
from xml.parsers import expat

from game.ui.kit.palette import Palette, is_painted

_NAMESPACE = "http://www.w3.org/2000/svg"
_ROOT_TAG = re.compile(r"<svg\b[^>]*>")
_VIEW_BOX = re.compile(r"""viewBox\s*=\s*["']([^"']+)["']""")
_SIZE_ATTRIBUTE = re.compile(r"""\s(?:width|height|preserveAspectRatio)\s*=\s*["'][^"']*["']""")
_DEFS = re.compile(r"<defs>.*</defs>", re.DOTALL)


class ViewBox(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def view_box(drawing: str) -> ViewBox:
    """The drawing's box. For an object of a story scene it is also its place in the scene."""
    root = _ROOT_TAG.search(drawing)
    found = _VIEW_BOX.search(root.group()) if root else None
    numbers = found.group(1).replace(",", " ").split() if found else []
    if len(numbers) != len(ViewBox._fields):
        raise ValueError("the <svg> element needs a viewBox of four numbers")
    box = ViewBox(*map(float, numbers))
    if box.width <= 0 or box.height <= 0:
        raise ValueError("the viewBox needs a width and a height above zero")
    return box


def rasterise(drawing: str, shared: str, size: tuple[int, int], palette: Palette) -> bytes:
    """Renders a drawing at this size, with the materials and filters of the shared file."""
    from resvg import render, usvg  # Late, as a warm start renders nothing.

    check_syntax(drawing)
    root, defs = _ROOT_TAG.search(drawing), _DEFS.search(shared)
    if root is None or _NAMESPACE not in root.group():
        raise ValueError(f'it needs an <svg> element with xmlns="{_NAMESPACE}"')
    opening = _SIZE_ATTRIBUTE.sub("", root.group())[:-1]
    sized = f'{opening} width="{size[0]}" height="{size[1]}" preserveAspectRatio="none">'
    paints = f"<defs>{palette.defs()}</defs>" if is_painted(drawing) else ""
    common = (defs.group() if defs else "") + paints
    whole = drawing[: root.start()] + sized + common + drawing[root.end() :]
    check_syntax(whole, "with shared.svg, ")
    tree = usvg.Tree.from_str(whole, usvg.Options.default())
    return bytes(render(tree, (1, 0, 0, 0, 1, 0)))


def check_syntax(svg: str, context: str = "") -> None:
    """The renderer panics on bad XML, with no line number that a person could use."""
    try:
        expat.ParserCreate("utf-8", " ").Parse(svg, True)
    except expat.ExpatError as error:
        raise ValueError(f"{context}{error}") from None
