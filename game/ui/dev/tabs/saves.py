"""Rewinding, named snapshots, and the presets that ship with the game."""

from collections.abc import Iterator

from game.base.units import iso
from game.persistence.presets import preset_names
from game.script.arguments import NEW_GAME
from game.ui.dev import look
from game.ui.dev.desk import Desk, Tone
from game.ui.dev.form import Form
from game.ui.dev.sheet import Chip, Line, Words
from game.ui.dev.tabs.tab import Tab, row, time_of_day
from game.ui.kit.layout import Cutter, split


class SavesTab(Tab):
    name = "saves"

    def __init__(self, desk: Desk, form: Form) -> None:
        super().__init__(desk, form)
        self._lists = {"moments": self._moments, "named": self._named, "presets": self._presets}
        self._list = "moments"

    def build(self, area: Cutter) -> None:
        form, desk, strip = self.form, self.desk, Cutter(row(area))
        form.button("saves.save", strip.right(120, 4), self._save, kind="@main")
        form.field("saves.name", strip.rest, self._save)
        left, right = split(row(area), 2, 4)
        back, forward = self.running("rewind"), self.running("forward")
        form.button("saves.back", left, back, enabled=lambda: desk.timeline.behind)
        form.button("saves.forward", right, forward, enabled=lambda: desk.timeline.ahead)
        lists = {f"saves.{name}": name for name in self._lists}
        form.choice(row(area), lists, lambda: self._list, self._turn_to)

    def lines(self) -> list[Line]:
        lines = list(self._lists[self._list]())
        return lines or self.sheet.note(self.say(f"panel.saves.{self._list}.none"))

    def _turn_to(self, name: str) -> None:
        self._list = name
        self.sheet.scroll_to(0)

    def _save(self) -> None:
        state = self.desk.game.state
        stamp = iso(state.utc)[5:19].replace("T", " ").replace(":", "")
        name = self.form.text("saves.name") or f"L{state.story.level} {stamp}"
        self.desk.run(f'snapshot save "{name}"')
        if self.desk.status and self.desk.status.tone is not Tone.BAD:
            self.form.set_text("saves.name", "")
            self._turn_to("named")

    def _moments(self) -> Iterator[Line]:
        timeline, say = self.desk.timeline, self.say
        for index, moment in reversed([*enumerate(timeline.moments)]):
            key = "panel.saves.before" if moment.next_deed else "panel.saves.latest"
            steps = index - timeline.behind
            yield Line(
                [
                    Words(time_of_day(moment.utc), look.SOFT, 64),
                    Words(say(key, deed=moment.next_deed)),
                ],
                plate=look.PICKED if index == timeline.place else None,
                name=f"moment.{index}",
                on_click=self.running(f"forward {steps}" if steps > 0 else f"rewind {-steps}"),
            )

    def _named(self) -> Iterator[Line]:
        snapshots = self.desk.interpreter.snapshots
        for name in snapshots.names():
            tip = f'--from "{snapshots.path(name)}"'
            yield self._loader(name, name, f'snapshot load "{name}"', tip)

    def _presets(self) -> Iterator[Line]:
        yield self._loader(NEW_GAME, self.say("panel.saves.new"), f"preset {NEW_GAME}")
        for name in preset_names():
            yield self._loader(name, name, f"preset {name}", f"--from {name}")

    def _loader(self, name: str, title: str, line: str, tip: str = "") -> Line:
        load = Chip(f"load.{name}", self.say("panel.saves.load"), self.running(line), 52)
        return Line([Words(title), load], 28, tip=tip)
