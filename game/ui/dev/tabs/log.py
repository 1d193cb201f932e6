"""The latest events, as a script would print them."""

from collections.abc import Iterator

from game.core.board.state import MAIN
from game.ui.dev import look
from game.ui.dev.sheet import Line, Words
from game.ui.dev.tabs.tab import Tab, matches, row, time_of_day
from game.ui.kit.layout import Cutter


class LogTab(Tab):
    name = "log"
    reads_from_the_end = True

    def build(self, area: Cutter) -> None:
        strip = Cutter(row(area))
        self.form.button(
            "log.clear", strip.right(64, 4), lambda: self.desk.chronicle.entries.clear()
        )
        self.form.field("log.filter", strip.rest)

    def lines(self) -> list[Line]:
        return list(self._entries()) or self.sheet.note(self.say("panel.log.none"))

    def _entries(self) -> Iterator[Line]:
        query = self.form.text("log.filter")
        for entry in self.desk.chronicle.entries:
            if matches(query, entry.text):
                kind, _, details = entry.text.replace(f" board={MAIN}", "").partition(" ")
                words = Words(kind, look.TYPED, below=(details, look.SOFT) if details else None)
                yield Line([Words(time_of_day(entry.utc), look.SOFT, 60), words], 38)
