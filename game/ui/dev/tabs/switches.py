"""Every field of the switches' table, whatever fields it has."""

from collections.abc import Iterator

from game.ui.dev import look
from game.ui.dev.form import text_or
from game.ui.dev.sheet import Chip, Line, Words, heading
from game.ui.dev.tabs.tab import Tab


class SwitchesTab(Tab):
    name = "switches"

    def lines(self) -> Iterator[Line]:
        """A switch with the text panel.switches.from.NAME starts a group under that heading."""
        game = self.desk.game
        untweaked = self.desk.session.tables.for_seed(game.state.chance.seed).tables.switches
        for name, on in game.content.tables.switches:
            if group := text_or(self.say, f"panel.switches.from.{name}", ""):
                yield heading(group)
            yield self._line(name, on, getattr(untweaked, name))

    def _line(self, name: str, on: bool, in_tables: bool) -> Line:
        """A flip back to what the tables say lets go of the switch, so it follows them again."""
        chips = [
            Chip(
                f"switch.{name}.{word}",
                self.say(f"panel.{word}"),
                self.running(f"switch {name} {'auto' if value == in_tables else word}"),
                36,
                plate if value == on else None,
            )
            for word, value, plate in (("on", True, look.LIT_ON), ("off", False, look.LIT_OFF))
        ]
        meaning = text_or(self.say, f"panel.switch.{name}", "")
        words = Words(name, look.HEADING, below=(meaning, look.SOFT) if meaning else None)
        held = f"switches.{name}" in self.desk.session.tweaks.values
        return Line([words, *chips], 40, look.PICKED if held else None)
