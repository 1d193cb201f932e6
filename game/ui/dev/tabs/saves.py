"""Rewinding, named snapshots, and the presets that ship with the game."""

from collections.abc import Callable, Iterator
from functools import partial

from game.base.errors import InputError
from game.base.units import iso
from game.core.state import GameState
from game.engine.new_game import new_game
from game.persistence.presets import load_preset, preset_names
from game.persistence.snapshots import Snapshots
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
        self.snapshots = Snapshots(desk.app.stage.folders)
        self._lists = {"moments": self._moments, "named": self._named, "presets": self._presets}
        self._list = "moments"

    def build(self, area: Cutter) -> None:
        form, strip = self.form, Cutter(row(area))
        form.button("saves.save", strip.right(120, 4), self._save, kind="@main")
        form.field("saves.name", strip.rest, self._save)
        back, forward = split(row(area), 2, 4)
        for name, place, step in (("back", back, -1), ("forward", forward, 1)):
            possible = partial(lambda by: self.desk.timeline.neighbour(by) is not None, step)
            form.button(f"saves.{name}", place, partial(self._step, step), enabled=possible)
        for name, place in zip(self._lists, split(row(area), len(self._lists), 2), strict=True):
            lit = partial(lambda own: self._list == own, name)
            form.button(f"saves.{name}", place, partial(self._turn_to, name), kind="@tab", lit=lit)

    def lines(self) -> list[Line]:
        lines = list(self._lists[self._list]())
        return lines or self.sheet.note(self.say(f"panel.saves.{self._list}.none"))

    def _turn_to(self, name: str) -> None:
        self._list = name
        self.sheet.scroll_to(0)

    def _step(self, step: int) -> None:
        self.desk.rewind(self.desk.timeline.neighbour(step))

    def _save(self) -> None:
        state = self.desk.game.state
        stamp = iso(state.utc)[5:19].replace("T", " ").replace(":", "")
        name = self.form.text("saves.name") or f"L{state.story.level} {stamp}"
        try:
            self.snapshots.save(name, state)
        except InputError as error:
            self.desk.tell(str(error), Tone.BAD)
            return
        self.form.set_text("saves.name", "")
        self._turn_to("named")
        self.desk.tell(self.say("panel.saves.saved", path=self.snapshots.path(name)))

    def _moments(self) -> Iterator[Line]:
        timeline, say = self.desk.timeline, self.say
        for index, moment in reversed([*enumerate(timeline.moments)]):
            key = "panel.saves.before" if moment.next_deed else "panel.saves.latest"
            yield Line(
                [
                    Words(time_of_day(moment.utc), look.SOFT, 64),
                    Words(say(key, deed=moment.next_deed)),
                ],
                plate=look.PICKED if index == timeline.place else None,
                name=f"moment.{index}",
                on_click=partial(self.desk.rewind, index),
            )

    def _named(self) -> Iterator[Line]:
        for name in self.snapshots.names():
            tip = f'--from "{self.snapshots.path(name)}"'
            yield self._loader(name, name, partial(self.snapshots.load, name), tip)

    def _presets(self) -> Iterator[Line]:
        yield self._loader("new", self.say("panel.saves.new"), self._new_game)
        for name in preset_names():
            yield self._loader(name, name, partial(self._preset, name), f"--from {name}")

    def _loader(self, name: str, title: str, read: Callable[[], GameState], tip: str = "") -> Line:
        load = partial(self.desk.load, title, read)
        return Line(
            [Words(title), Chip(f"load.{name}", self.say("panel.saves.load"), load, 52)],
            28,
            tip=tip,
        )

    def _preset(self, name: str) -> GameState:
        state = load_preset(name)
        state.move_to(self.desk.game.state.utc)
        return state

    def _new_game(self) -> GameState:
        game = self.desk.game
        return new_game(game.content, game.state.chance.seed, game.state.utc).state
