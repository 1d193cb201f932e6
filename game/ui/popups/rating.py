"""Asks for stars. They go into the save, and nowhere else."""

from functools import partial

from pygame import FRect

from game.content.dialogue import Mood
from game.core.player.rating import Rate
from game.core.player.state import MOST_STARS
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred_row, split
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import button, icon_button
from game.ui.pictures import GUIDE, portrait
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_MOODS = (Mood.NEUTRAL, Mood.SAD, Mood.SAD, Mood.NEUTRAL, Mood.HAPPY, Mood.HAPPY)
"""By the number of stars."""


class RatingPopup(Popup):
    size = (620, 450)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stars, self._sent = 0, False

    @property
    def title(self) -> str:
        return self.kit.say("rating.title")

    def accept(self) -> None:
        self._sent = bool(self._stars)
        self.close()
        if self._sent:
            self.kit.toasts.show(self.kit.say("rating.thanks"), "icons/heart")

    def leave(self) -> None:
        super().leave()
        self.stage.run(Rate(self._stars if self._sent else 0))

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        speech(
            kit, inside.top(110, 16), portrait(GUIDE, _MOODS[self._stars]), kit.say("rating.text")
        )
        for stars, place in enumerate(centred_row(inside.top(90), MOST_STARS, 84, 10), 1):
            icon = "icons/star" if stars <= self._stars else "icons/star_empty"
            icon_button(kit, f"star.{stars}", place.center, 84, icon, partial(self._choose, stars))
        later, send = split(inside.bottom(58, 8), 2, 16)
        kit.canvas.text(kit.say(f"rating.{self._stars}"), theme.HEADING, inside.rest)
        button(kit, "cancel", later, kit.say("rating.later"), self.close, theme.CREAM)
        if self._stars:
            button(kit, "confirm", send, kit.say("rating.send"), self.accept)
        else:
            button(
                kit,
                "confirm",
                send,
                kit.say("rating.send"),
                partial(kit.sound.play, "refuse"),
                theme.GREY,
            )

    def _choose(self, stars: int) -> None:
        self._stars = stars
        self.kit.sound.play(f"merge{2 * stars}")
