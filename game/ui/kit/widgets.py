"""Widgets. Each draws itself and, if it answers to input, declares a control under its name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect, Vector2
from pygame.math import clamp
from pygame.typing import Point

from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit, abbreviated
from game.ui.kit.layout import Cutter, centred, centred_row, inset, split
from game.ui.kit.theme import ButtonLook, Plate, Type

T = TypeVar("T")

SNOWCAP = "backdrops/snowcap"
SNOWCAP_MASTER = 600
RAYS = "icons/rays"
RAYS_MASTER = 360

_PRESS_DEPTH = 2
_ICON_GAP = 5
_SLIDER_STEP = 5
_WHEEL_STEP = 60
_LAST_NUMBER_KEY = 9


class Icon(NamedTuple):
    """A picture in a line of text."""

    name: str


Label = str | Sequence[str | Icon]


def label_row(kit: Kit, label: Label, style: Type, rect: FRect, icon_size: float = 0) -> None:
    """Words and icons side by side, centred. The words give way if room is short."""
    canvas, parts = kit.canvas, [label] if isinstance(label, str) else label
    icon_size = icon_size or style.size * 1.4
    fixed = _ICON_GAP * (len(parts) - 1) + icon_size * sum(isinstance(p, Icon) for p in parts)
    words = sum(canvas.measure(part, style) for part in parts if isinstance(part, str))
    squeeze = min(1, (rect.width - fixed) / words) if words else 1
    x = rect.centerx - (fixed + words * squeeze) / 2
    for part in parts:
        if isinstance(part, Icon):
            width = icon_size
            canvas.icon(part.name, (x + width / 2, rect.centery), icon_size)
        else:
            width = canvas.measure(part, style) * squeeze
            canvas.text(part, style, FRect(x, rect.y, width, rect.height))
        x += width + _ICON_GAP


def button(
    kit: Kit,
    name: str,
    rect: FRect,
    label: Label,
    on_click: Callable[[], object],
    look: ButtonLook = theme.GREEN,
    *,
    tooltip: str = "",
    repeats: bool = False,
    beckons: bool = False,
    icon_size: float = 0,
) -> None:
    """One that `beckons` bobs, to show that it is the next thing to do."""
    controls = kit.controls
    controls.add(Control(name, rect, on_click, tooltip, repeats=repeats))
    if controls.is_held(name):
        rect = rect.move(0, _PRESS_DEPTH)
    elif beckons:
        rect = rect.move(0, -1.5 - 1.5 * kit.motion.wave(0.9))
    kit.canvas.plate(rect, look.hovered if controls.is_hovered(name) else look.plate)
    face = inset(rect, 0 if icon_size else 10, 0).move(0, -look.plate.lip_height / 2)
    label_row(kit, label, look.label, face, icon_size)


def tile_button(
    kit: Kit, name: str, rect: FRect, icon: str, caption: str, on_click: Callable[[], object]
) -> None:
    """A picture over a word."""
    button(kit, name, rect, (), on_click, theme.CREAM)
    inside = Cutter(inset(rect, 5).move(0, -1 if kit.controls.is_held(name) else -3))
    kit.canvas.text(caption, theme.CAPTION, inside.bottom(22))
    kit.canvas.icon(
        icon, inside.rest.center, inside.rest.height, 1.08 if kit.controls.is_hovered(name) else 1
    )


def icon_button(
    kit: Kit,
    name: str,
    centre: Point,
    size: float,
    icon: str,
    on_click: Callable[[], object],
    tooltip: str = "",
) -> None:
    controls = kit.controls
    controls.add(Control(name, centred(centre, size), on_click, tooltip))
    zoom = 0.92 if controls.is_held(name) else 1.1 if controls.is_hovered(name) else 1
    kit.canvas.icon(icon, centre, size, zoom)


def bar(
    kit: Kit, rect: FRect, share: float, text: str = "", fill: Plate = theme.GREEN_FILL
) -> None:
    kit.canvas.plate(rect, theme.TRACK)
    if share > 0:
        filled = inset(rect, 2.5)
        filled.width = max(filled.height, filled.width * min(1, share))
        kit.canvas.plate(filled, fill)
    if text:
        kit.canvas.text(text, theme.ON_BAR, inset(rect, 6, 0))


def badge(kit: Kit, centre: Point, text: str) -> None:
    rect = centred(centre, max(25, kit.canvas.measure(text, theme.ON_BADGE) + 14), 25)
    kit.canvas.plate(rect, theme.BADGE)
    kit.canvas.text(text, theme.ON_BADGE, rect)


def key_hint(kit: Kit, centre: Point, number: int) -> None:
    """The number key that would act here. Only someone using the keyboard sees it."""
    if kit.controls.keyboard_in_use and number <= _LAST_NUMBER_KEY:
        cap = centred(centre, 28)
        kit.canvas.plate(cap, theme.KEYCAP)
        kit.canvas.text(str(number), theme.CAPTION, cap.move(0, -2))


def header(kit: Kit, panel: FRect, title: str) -> None:
    """A name plate on the top edge of a panel."""
    width = min(panel.width - 40, kit.canvas.measure(title, theme.ON_HEADER) + 36)
    rect = centred((panel.centerx, panel.top + 4), width, 28)
    kit.canvas.plate(rect, theme.HEADER)
    kit.canvas.text(title, theme.ON_HEADER, inset(rect, 10, 0))


def snowcap(kit: Kit, panel: FRect, height: float = 44) -> None:
    rect = FRect(panel.x - 4, panel.y - height * 0.42, panel.width + 8, height)
    kit.canvas.picture(SNOWCAP, rect, SNOWCAP_MASTER)


def rays(kit: Kit, centre: Point, size: float = RAYS_MASTER, alpha: float = 1) -> None:
    """It turns by half degrees, so that the slow turning is done in every other frame only."""
    degrees = 0 if kit.motion.reduced else round(-28 * kit.motion.now) / 2
    kit.canvas.turned_icon(RAYS, centre, size, degrees, alpha)


def slot(kit: Kit, rect: FRect, picture: str, well: Plate = theme.WELL) -> None:
    kit.canvas.plate(rect, well)
    kit.canvas.icon(picture, rect.center, min(rect.size) * 0.9)


class Reward(NamedTuple):
    picture: str
    name: str
    amount: int


def reward_row(kit: Kit, rect: FRect, rewards: Sequence[Reward]) -> list[FRect]:
    """Returns the place of each reward, for it to fly from."""
    places = []
    for column, reward in zip(centred_row(rect, len(rewards), 128, 8), rewards, strict=True):
        side = min(column.width, rect.height - 46)
        place = centred((column.centerx, rect.top + side / 2), side)
        slot(kit, place, reward.picture)
        amount = FRect(place.x, place.bottom - 24, place.width - 2, 26)
        if reward.amount < 0:
            kit.canvas.text(f"-{abbreviated(-reward.amount)}", theme.DEDUCTION, amount, "right")
        else:
            kit.canvas.text(f"×{abbreviated(reward.amount)}", theme.ON_PICTURE, amount, "right")
        caption = FRect(column.x, place.bottom + 4, column.width, 42)
        kit.canvas.paragraph(reward.name, theme.SMALL_LABEL, caption)
        places.append(place)
    return places


def tabs(
    kit: Kit,
    rect: FRect,
    labels: Mapping[str, Label],
    chosen: str,
    on_choose: Callable[[str], None],
    *,
    waiting: Mapping[str, int] | None = None,
    icon_size: float = 0,
) -> None:
    """`waiting` are the counts for their badges."""
    for place, (name, label) in zip(split(rect, len(labels), 8), labels.items(), strict=True):
        look, choose = theme.BLUE if name == chosen else theme.CREAM, partial(on_choose, name)
        button(kit, f"tab.{name}", place, label, choose, look, icon_size=icon_size)
        if waiting and waiting[name]:
            tab_badge(kit, place, str(waiting[name]))


def tab_badge(kit: Kit, tab: FRect, text: str) -> None:
    badge(kit, (tab.right - 12, tab.top + 4), text)


def toggle(kit: Kit, name: str, row: FRect, on: bool, on_change: Callable[[bool], None]) -> None:
    """A switch at the right end of a row, all of which answers to a click."""
    kit.controls.add(Control(name, row, lambda: on_change(not on)))
    rect = centred((row.right - 48, row.centery), 68, 30)
    bar(kit, rect, on)
    reach = rect.width / 2 - rect.height / 2
    knob = centred((rect.centerx + (reach if on else -reach), rect.centery), rect.height + 6)
    kit.canvas.plate(knob, theme.KNOB)


def slider(
    kit: Kit, name: str, rect: FRect, percent: int, on_change: Callable[[int], None]
) -> None:
    def set_to(value: float) -> None:
        snapped = round(clamp(value, 0, 100) / _SLIDER_STEP) * _SLIDER_STEP
        if snapped != percent:
            on_change(snapped)

    def drag(pointer: Vector2) -> None:
        set_to(100 * (pointer.x - rect.x) / rect.width)

    def step(steps: int) -> None:
        set_to(percent + steps * _SLIDER_STEP)

    kit.controls.add(Control(name, rect.inflate(28, 16), on_drag=drag, on_step=step))
    bar(kit, rect, percent / 100, fill=theme.BLUE_FILL)
    kit.canvas.plate(centred((rect.x + rect.width * percent / 100, rect.centery), 30), theme.KNOB)


class Scroller:
    """A list that the wheel or its bar scrolls when it is taller than its place."""

    def __init__(self, kit: Kit, name: str) -> None:
        self._kit, self._name = kit, name
        self._offset = self._goal = 0.0

    @contextmanager
    def view(self, rect: FRect, content_height: float) -> Iterator[float]:
        """Yields the y at which the content starts."""
        kit, hidden = self._kit, max(0, content_height - rect.height)
        self._goal = clamp(self._goal, 0, hidden)
        self._offset = kit.motion.approach(self._offset, self._goal, 18)
        if hidden < 1 and self._offset < 1:
            yield rect.top
            return
        kit.controls.add(Control(self._name, rect, on_step=self._step))
        window = kit.controls.clip = rect.inflate(2 * theme.GAP, 8)
        with kit.canvas.clipped(window):
            yield rect.top - self._offset
        kit.controls.clip = None
        self._draw_bar(rect, max(1, content_height), max(1, hidden))

    @contextmanager
    def rows(
        self, rect: FRect, items: Sequence[T], pitch: float, gap: float
    ) -> Iterator[list[tuple[FRect, T]]]:
        """Yields the items that are in sight, each with its place."""
        with self.view(rect, len(items) * pitch - gap) as top:
            first = FRect(rect.x, top, rect.width, pitch - gap)
            placed = ((first.move(0, index * pitch), item) for index, item in enumerate(items))
            yield [(place, item) for place, item in placed if place.colliderect(rect)]

    def reveal(self, top: float, bottom: float, height: float) -> None:
        """Scrolls as little as brings this stretch of the content into a place so high."""
        self._goal = max(min(self._goal, top), bottom - height)

    def _step(self, steps: int) -> None:
        self._goal -= steps * _WHEEL_STEP

    def _draw_bar(self, rect: FRect, content_height: float, hidden: float) -> None:
        def drag(pointer: Vector2) -> None:
            self._goal = hidden * (pointer.y - rect.top) / rect.height

        track = FRect(rect.right + 1, rect.top, 12, rect.height)
        thumb = FRect(
            track.topleft, (track.width, track.height * min(1, rect.height / content_height))
        )
        thumb.y += (track.height - thumb.height) * min(1, self._offset / hidden)
        self._kit.controls.add(
            Control(f"{self._name}.bar", track.inflate(4, 0), on_drag=drag, on_step=self._step)
        )
        self._kit.canvas.plate(thumb, theme.KNOB)
