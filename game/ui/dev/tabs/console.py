"""The script language, on the live game."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

import pygame

from game.script.completion import completions
from game.ui.dev import look
from game.ui.dev.desk import Desk, Remark, Tone
from game.ui.dev.form import Form
from game.ui.dev.sheet import SPACE, Action, Line, Words
from game.ui.dev.tabs.tab import Tab
from game.ui.kit.layout import Cutter

_FIELD = "console.line"
_EXAMPLES = ("help", "give Energy 500", "bot 200", "why drop", "set wallet.energy_cap 200")
_STYLES = {Tone.TYPED: look.TYPED, Tone.PLAIN: look.SOFT, Tone.BAD: look.BAD}
_LONGEST_REPLY = 6000
_HANG = 14
_REMARKS_SHOWN = 80
_MOST_SUGGESTIONS = 12


class ConsoleTab(Tab):
    name = "console"
    first_field = _FIELD
    reads_from_the_end = True

    def __init__(self, desk: Desk, form: Form) -> None:
        super().__init__(desk, form)
        self._history: list[str] = []
        self._recalled = 0
        self._wrapped: dict[Remark, list[Line]] = {}

    def build(self, area: Cutter) -> None:
        self._wrapped = {}
        keys: dict[int, Action] = {
            pygame.K_UP: partial(self._recall, -1),
            pygame.K_DOWN: partial(self._recall, 1),
            pygame.K_TAB: self._complete,
        }
        self.form.field(_FIELD, area.bottom(look.CONTROL_HEIGHT, look.GAP), self._enter, keys)

    def lines(self) -> Iterator[Line]:
        yield from self.sheet.note(self.say("panel.console.intro"))
        for example in _EXAMPLES:
            yield Line([Words(example, look.TYPED)], 20, on_click=partial(self._offer, example))
        remarks, known = [*self.desk.transcript][-_REMARKS_SHOWN:], self._wrapped
        self._wrapped = {one: known.get(one) or self._wrap(one) for one in remarks}
        for remark in remarks:
            yield from self._wrapped[remark]

    def _wrap(self, remark: Remark) -> list[Line]:
        """Columns that were lined up with spaces would run together in this type."""
        text = remark.text[:_LONGEST_REPLY] + "…" * (len(remark.text) > _LONGEST_REPLY)
        if remark.tone is Tone.TYPED:
            return [SPACE, *self.sheet.note(f"> {text}", _STYLES[remark.tone])]
        replies = re.sub(r"(?<=\S) {2,}", " · ", text).split("\n")
        style = _STYLES[remark.tone]
        return [line for reply in replies for line in self.sheet.note(reply, style, _HANG)]

    def _offer(self, line: str) -> None:
        self.form.set_text(_FIELD, line)
        self.form.focus(_FIELD)

    def _enter(self) -> None:
        if line := self.form.text(_FIELD):
            self._history += [line] * (self._history[-1:] != [line])
            self._recalled = len(self._history)
            self.form.set_text(_FIELD, "")
            self.desk.run(line)
            self.sheet.scroll_to(float("inf"))

    def _recall(self, step: int) -> None:
        self._recalled = min(max(0, self._recalled + step), len(self._history))
        self.form.set_text(_FIELD, [*self._history, ""][self._recalled])

    def _complete(self) -> None:
        *before, start = re.split(r"\s+", self.form.typed(_FIELD).lstrip())
        found = completions(self.desk.interpreter, before, start)
        if len(found) > 1:
            self.desk.tell(
                " ".join(found[:_MOST_SUGGESTIONS]) + " …" * (len(found) > _MOST_SUGGESTIONS)
            )
        if found:
            shared = max(_shared_start(found), start, key=len)
            ending = " " * (len(found) == 1 and not shared.endswith("."))
            self.form.set_text(_FIELD, " ".join((*before, shared)) + ending)


def _shared_start(words: list[str]) -> str:
    alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in alike)
