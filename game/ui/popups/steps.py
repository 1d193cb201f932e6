"""A row of illustrated steps, for popups that explain how to get something."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, split
from game.ui.kit.widgets import slot

_PICTURE = 108
_GAP = 26


def draw_steps(kit: Kit, rect: FRect, steps: Sequence[tuple[str, str]], *, arrows: bool) -> None:
    """Each step is a picture and its caption."""
    for index, column in enumerate(split(rect, len(steps), _GAP)):
        (picture, caption), inside = steps[index], Cutter(column)
        well = centred(inside.top(_PICTURE, 6).center, _PICTURE)
        slot(kit, well, picture)
        height = kit.canvas.paragraph_size(caption, theme.BODY, column.width).y
        kit.canvas.paragraph(caption, theme.BODY, inside.top(min(height + 4, inside.rest.height)))
        if arrows and index:
            sway = 3 * kit.motion.wave(1)
            kit.canvas.icon("icons/arrow", (column.left - _GAP / 2 + sway, well.centery), 44)
