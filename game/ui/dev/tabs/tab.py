"""What every tab has: a few widgets, and a sheet in the room that they leave."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect, Vector2

from game.base.units import Millis, iso
from game.ui.dev import look
from game.ui.dev.desk import Desk
from game.ui.dev.form import Form
from game.ui.dev.sheet import Line, Sheet
from game.ui.kit.layout import Cutter


class Tab:
    name: str
    first_field: str | None = None
    """It has the caret as the tab opens."""
    reads_from_the_end = False

    def __init__(self, desk: Desk, form: Form) -> None:
        self.desk, self.form, self.say = desk, form, form.say
        self.sheet = Sheet(form, from_the_end=self.reads_from_the_end)

    def build(self, area: Cutter) -> None:
        """Makes its widgets, in strips that it cuts from the area."""

    def lines(self) -> Iterable[Line]:
        """Asked for after any change, and once a second."""
        return ()

    def press_on_board(self, at: Vector2) -> bool:
        """True if the game must not have the press."""
        return False

    def running(self, line: str) -> Callable[[], None]:
        return partial(self.desk.run, line)


def row(area: Cutter) -> FRect:
    return area.top(look.CONTROL_HEIGHT, look.GAP)


def time_of_day(utc: Millis) -> str:
    return iso(utc)[11:19]


def matches(query: str, *texts: str) -> bool:
    """Each word must be found, but for one after a minus sign, which must not."""
    whole = " ".join(texts).casefold()
    return all(
        word[1:] not in whole if word.startswith("-") and len(word) > 1 else word in whole
        for word in query.casefold().split()
    )
