"""Where the tables come from, what lies over them, and what is wrong with them."""

import json
from collections.abc import Iterator
from contextlib import suppress

import pygame

from game.ui.dev import look
from game.ui.dev.desk import Desk
from game.ui.dev.form import Form
from game.ui.dev.reloading import Reloader
from game.ui.dev.sheet import SPACE, Chip, Line, Words, heading
from game.ui.dev.tabs.tab import Tab, row
from game.ui.kit.layout import Cutter

_MOST_PROBLEMS = 50


class TablesTab(Tab):
    name = "tables"

    def __init__(self, desk: Desk, form: Form, reloader: Reloader) -> None:
        super().__init__(desk, form)
        self._reloader = reloader
        self.folder = str(reloader.source.folder.resolve())

    def build(self, area: Cutter) -> None:
        strip = Cutter(row(area))
        self.form.button("tables.set", strip.right(52, 4), self._set, kind="@main")
        self.form.field("tables.value", strip.right(70, 4), self._set)
        self.form.field("tables.address", strip.rest, lambda: self.form.focus("tables.value"))

    def lines(self) -> Iterator[Line]:
        say, reloader = self.say, self._reloader
        copy = Chip("tables.copy", say("panel.tables.copy"), self._copy, 84)
        yield heading(say("panel.tables.folder"), copy)
        yield from self.sheet.note(self.folder, look.TEXT)
        yield from self.sheet.note(say("panel.tables.watched"))
        if problems := [*reloader.faults, *reloader.gaps][:_MOST_PROBLEMS]:
            lines = [line for one in problems for line in self.sheet.note(one, look.BAD)]
            yield from self._section("problems", lines)
        reset = Chip("tables.reset", say("panel.tables.reset"), self.running("unset"), 84)
        tweaks = list(self._tweaks())
        yield from self._section("tweaks", tweaks, *[reset] * bool(tweaks))
        overlays = [Line([Words(one.name)], tip=str(one)) for one in reloader.source.overlays]
        yield from self._section("overlays", overlays)
        groups = self.desk.game.content.groups.items()
        yield from self._section(
            "groups", [Line([Words(test), Words(own, look.TYPED)]) for test, own in groups]
        )
        reloads = [Line([Words(at, look.SOFT, 64), Words(files)]) for at, files in reloader.recent]
        yield from self._section("reloads", reloads)

    def _section(self, name: str, lines: list[Line], *chips: Chip) -> Iterator[Line]:
        yield from (SPACE, heading(self.say(f"panel.tables.{name}"), *chips))
        yield from lines or self.sheet.note(self.say(f"panel.tables.{name}.none"))

    def _tweaks(self) -> Iterator[Line]:
        tweaks = self.desk.session.tweaks
        for address, value in tweaks.values.items():
            yield self._tweak(address, json.dumps(value, ensure_ascii=False), f"unset {address}")
        for activity, on in tweaks.forced.items():
            word = self.say("panel.on" if on else "panel.off")
            yield self._tweak(activity, word, f"force {activity} auto")

    def _tweak(self, subject: str, value: str, undoing: str) -> Line:
        undo = Chip(f"undo.{subject}", self.say("panel.tables.undo"), self.running(undoing), 48)
        return Line([Words(subject), Words(value, look.TYPED, 56, "right"), undo], 26)

    def _set(self) -> None:
        self.desk.run(f"set {self.form.text('tables.address')} {self.form.text('tables.value')}")

    def _copy(self) -> None:
        with suppress(pygame.error):  # Not every desktop has a clipboard.
            pygame.scrap.put_text(self.folder)
            self.desk.tell(self.say("panel.tables.copied"))
