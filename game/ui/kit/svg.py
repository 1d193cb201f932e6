"""Turns the project's SVG drawings into PNG bytes. It needs no pygame, so workers start fast."""

import re
from typing import NamedTuple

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


def rasterise(drawing: str, shared: str, size: tuple[int, int]) -> bytes:
    """Renders a drawing at this size, with the palette and filters of the shared file."""
    from resvg import render, usvg  # Late, as a warm start renders nothing.

    root, defs = _ROOT_TAG.search(drawing), _DEFS.search(shared)
    if root is None:
        raise ValueError("there is no <svg> element")
    opening = _SIZE_ATTRIBUTE.sub("", root.group())[:-1]
    sized = f'{opening} width="{size[0]}" height="{size[1]}" preserveAspectRatio="none">'
    whole = drawing[: root.start()] + sized + (defs.group() if defs else "") + drawing[root.end() :]
    tree = usvg.Tree.from_str(whole, usvg.Options.default())
    return bytes(render(tree, (1, 0, 0, 0, 1, 0)))
