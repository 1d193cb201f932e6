"""A scrolling list of words, pictures and small buttons. Only the lines in view are drawn."""

# mypy: allow-untyped-calls
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from pygame import FRect
from pygame.math import clamp

from game.ui.dev import look
from game.ui.dev.form import Form
from game.ui.kit.canvas import Align
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.text import wrap
from game.ui.kit.theme import Plate, Type

_PADDING, _CELL_GAP = 5, 3
_BAR_WIDTH = 8
_WHEEL_STEP = 60
_NOTE_HEIGHT = 19

Action = Callable[[], object]


@dataclass
class Words:
    text: str
    style: Type = look.TEXT
    width: float = 0
    """Zero takes a share of what the other cells leave."""
    align: Align = "left"
    below: tuple[str, Type] | None = None
    """A second row."""
    tip: str = ""


@dataclass
class Picture:
    drawing: str
    width: float = 26
    name: str = ""
    on_click: Action | None = None
    picked: bool = False
    tip: str = ""


@dataclass
class Chip:
    name: str
    label: str
    on_click: Action
    width: float = 44
    lit: Plate | None = None
    tip: str = ""


Cell = Words | Picture | Chip


@dataclass
class Line:
    cells: Sequence[Cell] = ()
    height: float = 24
    plate: Plate | None = None
    share: float = 1
    """Of its width, how much the plate covers."""
    name: str = ""
    on_click: Action | None = None
    tip: str = ""


SPACE = Line(height=6)


def heading(text: str, *more: Cell) -> Line:
    return Line([Words(text, look.HEADING), *more], 28, look.BAND)


class Sheet:
    def __init__(self, form: Form, *, from_the_end: bool = False) -> None:
        """`from_the_end` keeps the last line in view, until the list is scrolled away from it."""
        self._form, self._canvas, self._from_the_end = form, form.canvas, from_the_end
        self._lines: Sequence[Line] = ()
        self._tops = [0.0]
        self._offset, self._at_end = 0.0, from_the_end

    def place(self, rect: FRect) -> None:
        inside = Cutter(inset(rect, _PADDING))
        self._rect, self._bar = rect, self._form.scroll_bar(inside.right(_BAR_WIDTH, 3))
        self._view = inside.rest

    def note(self, text: str, style: Type = look.SOFT, hang: float = 0) -> list[Line]:
        """As many lines as it needs. Those after the first are indented by `hang`."""
        scale, width = self._canvas.scale, self._view.width - 2 * _PADDING - 2 - hang
        rows = wrap(text, style.heading, round(style.size * scale), int(width * scale))
        indent = [Words("", style, hang - _CELL_GAP)] if hang else []
        return [
            Line([*(indent if number else ()), Words(row, style)], _NOTE_HEIGHT)
            for number, row in enumerate(rows)
        ]

    def show(self, lines: Sequence[Line]) -> None:
        self._lines, self._tops = lines, [0, *accumulate(line.height for line in lines)]
        visible = min(1, self._view.height / max(1, self._tops[-1]))
        if visible != self._bar.visible_percentage:
            self._bar.set_visible_percentage(visible)
        (self._bar.show if visible < 1 else self._bar.hide)()
        if not self._is_dragged():
            self.scroll_to(self._hidden if self._at_end else self._offset)

    def scroll_to(self, offset: float) -> None:
        self._move_to(offset)
        self._bar.set_scroll_from_start_percentage(self._offset / max(1, self._tops[-1]))

    def draw(self) -> None:
        canvas, controls, view = self._canvas, self._form.controls, self._view
        if self._is_dragged():
            self._move_to(self._bar.start_percentage * self._tops[-1])
        canvas.plate(self._rect, look.PAPER)
        controls.add(Control("sheet", self._rect, on_step=self._step))
        first, last = (bisect(self._tops, self._offset + y) for y in (0, view.height))
        controls.clip = view
        with canvas.clipped(view):
            for index, line in enumerate(self._lines[first - 1 : last], first - 1):
                top = view.top + self._tops[index] - self._offset
                self._draw_line(line, FRect(view.x, top, view.width, line.height), index)
        controls.clip = None

    @property
    def _hidden(self) -> float:
        return max(0, self._tops[-1] - self._view.height)

    def _is_dragged(self) -> bool:
        return bool(self._bar.sliding_button and self._bar.sliding_button.held)

    def _move_to(self, offset: float) -> None:
        self._offset = clamp(offset, 0, self._hidden)
        self._at_end = self._from_the_end and self._offset >= self._hidden - _NOTE_HEIGHT

    def _step(self, steps: int) -> None:
        self.scroll_to(self._offset - steps * _WHEEL_STEP)

    def _draw_line(self, line: Line, rect: FRect, index: int) -> None:
        canvas, controls, name = self._canvas, self._form.controls, line.name or f"line.{index}"
        face = inset(rect, 0, 1)
        if line.plate and line.share > 0:
            canvas.plate(FRect(face.topleft, (face.width * line.share, face.height)), line.plate)
        if line.on_click and controls.is_hovered(name):
            canvas.plate(face, look.HOVER)
        controls.add(whole := Control(name, rect, line.on_click, line.tip))
        rest = Cutter(inset(rect, _PADDING, 0))
        spare = rest.rest.width - sum(cell.width + _CELL_GAP for cell in line.cells) + _CELL_GAP
        share = spare / max(1, sum(not cell.width for cell in line.cells))
        for number, cell in enumerate(line.cells):
            place = rest.left(cell.width or share, _CELL_GAP)
            match cell:
                case Words():
                    cut_short = self._draw_words(cell, place, f"{name}.{number}")
                    whole.tooltip = whole.tooltip or cut_short
                case Picture():
                    self._draw_picture(cell, place)
                case Chip():
                    self._draw_chip(cell, centred(place.center, place.width, 22))

    def _draw_words(self, words: Words, rect: FRect, name: str) -> str:
        """Returns whatever did not fit, in full."""
        rows = [(words.text, words.style), *filter(None, [words.below])]
        cut_short = []
        for number, (text, style) in enumerate(rows):
            shown = self._canvas.elided(text, style, rect.width)
            place = rect.move(0, (number + 0.5 - len(rows) / 2) * 17)
            self._canvas.text(shown, style, place, words.align)
            cut_short += [text] * (shown.endswith("…") and shown != text)
        if words.tip:
            self._form.controls.add(Control(name, rect, tooltip=words.tip))
        return "\n".join(cut_short)

    def _draw_picture(self, picture: Picture, rect: FRect) -> None:
        if picture.picked:
            self._canvas.plate(centred(rect.center, rect.width + 2), look.PICKED)
        self._canvas.icon(picture.drawing, rect.center, min(rect.size))
        if picture.name:
            self._form.controls.add(Control(picture.name, rect, picture.on_click, picture.tip))

    def _draw_chip(self, chip: Chip, rect: FRect) -> None:
        controls = self._form.controls
        controls.add(Control(chip.name, rect, chip.on_click, chip.tip))
        resting = look.HOVERED_CHIP if controls.is_hovered(chip.name) else look.CHIP
        self._canvas.plate(rect, chip.lit or resting)
        self._canvas.text(chip.label, look.ON_LIT if chip.lit else look.ON_CHIP, inset(rect, 2, 0))
