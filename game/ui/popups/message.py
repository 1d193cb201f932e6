"""Tells the player about their saves, their mail and their bug reports."""

from pygame import FRect

from game.content.dialogue import Mood
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.ornaments import banner, speech
from game.ui.kit.widgets import Scroller, button
from game.ui.pictures import GUIDE, NOOK, NOOK_MASTER, portrait
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_WIDTH, _LOWEST, _TALLEST = 820, 340, 640
_TEXT_WIDTH = 540
_AROUND_THE_TEXT = 88 + theme.BUTTON_HEIGHT + 16
_SLIP_MARGIN = 14


class MessagePopup(Popup):
    """The first line is said. Any others, such as a path or an error, are on a slip beneath it."""

    picture, mood = "icons/warning", Mood.SURPRISED

    def __init__(self, stage: Stage, title: str, message: str) -> None:
        super().__init__(stage)
        self._title, self.message = title, message
        self._words, _, details = message.partition("\n")
        self.details = details.strip()
        self._scroller = Scroller(self.kit, "message")
        self.size = (
            _WIDTH,
            min(_TALLEST, max(_LOWEST, int(sum(self._heights())) + _AROUND_THE_TEXT)),
        )

    @property
    def title(self) -> str:
        return self._title

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        column = Cutter(inside.right(_TEXT_WIDTH, 24))
        self._draw_messenger(inside.rest)
        place = centred(column.bottom(theme.BUTTON_HEIGHT, 16).center, 220, theme.BUTTON_HEIGHT)
        self._draw_message(column.rest)
        button(kit, "confirm", place, kit.say("ok"), self.accept)

    def _heights(self) -> tuple[float, float]:
        """Of what is said, and of the slip."""
        measure = self.kit.canvas.paragraph_size
        slip = measure(self.details, theme.BODY, _TEXT_WIDTH - 2 * _SLIP_MARGIN).y
        said = measure(self._words, theme.LARGE_BODY, _TEXT_WIDTH).y + 2 * theme.GAP
        return said, slip + 2 * _SLIP_MARGIN if self.details else 0

    def _draw_messenger(self, rect: FRect) -> None:
        canvas, inside = self.kit.canvas, Cutter(rect)
        banner(self.kit, inset(rect, 2), NOOK, NOOK_MASTER)
        canvas.icon(
            portrait(GUIDE, self.mood), inside.bottom(theme.HERO_ICON + 4).center, theme.HERO_ICON
        )
        canvas.icon(self.picture, (rect.right - 42, inside.rest.bottom - 26), 72)

    def _draw_message(self, rect: FRect) -> None:
        canvas, (said, slip) = self.kit.canvas, self._heights()
        with self._scroller.view(rect, said + slip) as top:
            page = Cutter(rect.move(0, top - rect.top + max(0, rect.height - said - slip) / 2))
            canvas.paragraph(self._words, theme.LARGE_BODY, page.top(said), "left")
            if self.details:
                paper = page.top(slip)
                canvas.plate(paper.clip(rect.inflate(0, 60)), theme.LETTER_PAPER)
                canvas.paragraph(self.details, theme.BODY, inset(paper, _SLIP_MARGIN), "left")


class LastSavePopup(Popup):
    """`play` opens the default save, which is not what someone who has chosen another expects."""

    size = (600, 320)

    def __init__(self, stage: Stage, profile: str) -> None:
        super().__init__(stage)
        self._profile = profile

    @property
    def title(self) -> str:
        return self.kit.say("games.last_title")

    def accept(self) -> None:
        self.stage.next_profile = self._profile

    def draw_body(self, body: FRect) -> None:
        kit, inside = self.kit, Cutter(body)
        stay, go = split(inside.bottom(theme.BUTTON_HEIGHT + 4, theme.GAP), 2, 16)
        speech(kit, inside.rest, portrait(GUIDE), kit.say("games.last", name=self._profile))
        button(kit, "cancel", stay, kit.say("games.stay"), self.close, theme.CREAM)
        button(kit, "confirm", go, kit.say("games.open"), self.accept)
