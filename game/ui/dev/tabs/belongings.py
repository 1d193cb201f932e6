"""The lines of the Give tab for what takes no cell: supplies, pets and looks."""

from collections.abc import Iterator
from functools import partial

from game.content.locale import Locale
from game.core.player.looks import owns
from game.ui.dev import look
from game.ui.dev.desk import Desk
from game.ui.dev.form import text_or
from game.ui.dev.sheet import Cell, Chip, Line, Picture, Words
from game.ui.dev.tabs.tab import matches
from game.ui.pictures import reward_picture

_AMOUNTS = (1, 10, 100)


class Belongings:
    def __init__(self, desk: Desk, say: Locale, query: str) -> None:
        self._desk, self._say, self._query = desk, say, query
        self._world = desk.game.world

    def supplies(self) -> Iterator[Line]:
        for supply in self._world.content.meta.supplies:
            held = self._world.state.meta.pouch.get(supply, 0)
            chips = (self._chip(supply, amount, f"+{amount}") for amount in _AMOUNTS)
            yield from self._line("supply", supply, f"×{held}", *chips)

    def pets(self) -> Iterator[Line]:
        for pet in self._world.content.meta.companions:
            level = self._world.state.meta.pets.levels.get(pet)
            note = self._say("profile.level", level=level) if level else ""
            chip = self._chip(
                pet, 1, self._say("panel.give.grant"), self._say("panel.give.pet.tip")
            )
            yield from self._line("pet", pet, note, chip)

    def looks(self) -> Iterator[Line]:
        """But for those that every player has."""
        owned = Words(self._say("panel.give.owned"), look.GOOD, 52, "centre")
        for row in (row for row in self._world.content.tables.looks if row.builds != 0):
            chip = self._chip(row.id, 1, self._say("panel.give.grant"))
            yield from self._line(
                "look", row.id, row.kind, owned if owns(self._world, row) else chip
            )

    def _chip(self, item: str, amount: int, label: str, tip: str = "") -> Chip:
        give = partial(self._desk.run, f"give {item} {amount}")
        return Chip(f"give.{item}.{amount}", label, give, tip=tip)

    def _line(self, prefix: str, item: str, note: str, *ends: Cell) -> Iterator[Line]:
        """None at all unless it matches the search."""
        name = text_or(self._say, f"{prefix}.{item}", item)
        below = f"{item} · {note}" if note else item
        if matches(self._query, name, item):
            picture = Picture(reward_picture(self._world.content, item), 38)
            yield Line((picture, Words(name, look.HEADING, below=(below, look.SOFT)), *ends), 42)
