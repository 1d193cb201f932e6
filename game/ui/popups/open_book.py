"""A popup that is a drawing of an open book."""

from pygame import FRect

from game.ui.kit.widgets import icon_button
from game.ui.pictures import BOOK_MASTER
from game.ui.popups.popup import Popup

_PAGES = FRect(64, 50, 500, 652), FRect(640, 50, 494, 652)
"""The writing areas, from the corner of the drawing."""


class OpenBook(Popup):
    ways_on = ("close",)
    size = (1200, 760)
    sound = "page"
    binding: str

    @property
    def rect(self) -> FRect:
        return super().rect.move(0, -12)

    @property
    def pages(self) -> list[FRect]:
        return [page.move(self.rect.topleft) for page in _PAGES]

    def draw_frame(self, rect: FRect) -> None:
        self.kit.canvas.picture(self.binding, rect, BOOK_MASTER)
        icon_button(
            self.kit, "close", (rect.right - 26, rect.top + 26), 50, "icons/close", self.close
        )
