"""A popup in which an event's host stands in its scene and speaks."""

from pygame import FRect

from game.content.dialogue import Mood
from game.ui.events.fittings import draw_bubble
from game.ui.events.style import BANNER_HEIGHT, HOST_SIZE, Style
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.popups.scenic import ScenicPopup


class Poster(ScenicPopup):
    style: Style

    @property
    def title(self) -> str:
        return self.kit.say(self.style.title)

    def wear(self, style: Style) -> None:
        self.style, self.scene = style, style.scene
        self.frame, self.ribbon, self.heading = style.dress

    def draw_host(self, words: str) -> FRect:
        """Returns the room that is left beside the host."""
        kit, inside = self.kit, Cutter(inset(self.scene_rect, 20, 0))
        inside.top(BANNER_HEIGHT + 10)
        column = Cutter(inside.left(264, 18))
        host = column.bottom(HOST_SIZE, 16)
        kit.canvas.icon(self.style.host(Mood.HAPPY), host.center, HOST_SIZE)
        name = centred((host.centerx, host.bottom - 13), 170, 34)
        kit.canvas.plate(name, self.style.band)
        kit.canvas.text(kit.say(self.style.host_name), self.style.name, inset(name, 10, 0))
        height = kit.canvas.paragraph_size(words, theme.LARGE_BODY, column.rest.width - 36).y
        bubble = column.bottom(min(column.rest.height, height + 36))
        draw_bubble(kit, bubble)
        kit.canvas.paragraph(words, theme.LARGE_BODY, inset(bubble, 18, 10))
        inside.bottom(16)
        return inside.rest
