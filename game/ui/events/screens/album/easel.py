"""Keeps the pictures of the cards on show, and paints the missing ones a little in each frame."""

from collections.abc import Callable, Hashable
from time import perf_counter

from pygame import FRect, Surface

from game.ui.events.screens.album import painting
from game.ui.events.screens.album.deck import Card
from game.ui.events.screens.album.painting import Painter, Size
from game.ui.events.style import Style
from game.ui.kit.cache import SurfaceCache
from game.ui.kit.drawings import painted
from game.ui.kit.kit import Kit
from game.ui.kit.palette import Palette

_SECONDS_A_FRAME = 0.008
_MEGABYTES_AT_DESIGN_SIZE = 7, 2

_Key = tuple[Hashable, Size]


class Easel:
    """Each picture is None until it is ready. What is no longer asked for is not finished."""

    def __init__(self, kit: Kit, style: Style) -> None:
        self._canvas = kit.canvas
        palette = Palette(main=style.row.colour)
        self._frame, self._back = (painted(f"cards/{part}", palette) for part in ("frame", "back"))
        self._sprites = SurfaceCache(*_MEGABYTES_AT_DESIGN_SIZE)
        self._painters: dict[_Key, Painter] = {}
        self._asked: set[_Key] = set()
        self._rough: set[_Key] = set()
        """Begun while workers were rendering, and so perhaps from drawings of another size."""

    @property
    def busy(self) -> bool:
        return bool(self._painters)

    def face(self, card: Card, rect: FRect) -> Surface | None:
        frame = "cards/frame_gold" if card.row.gold else self._frame
        return self._sprite(("face", card.row.key), rect, painting.paint_card, card, frame)

    def gap(self, card: Card, rect: FRect) -> Surface | None:
        return self._sprite(("gap", card.row.key), rect, painting.paint_gap, card)

    def cover(self, card: Card, rect: FRect) -> Surface | None:
        return self._sprite(("cover", card.row.key), rect, painting.paint_cover, card)

    def back(self, rect: FRect) -> Surface | None:
        return self._sprite("back", rect, painting.paint_back, self._back)

    def work(self, seconds: float = _SECONDS_A_FRAME) -> None:
        """Call it once a frame."""
        self._sprites.scale = self._canvas.scale
        self._painters = {key: one for key, one in self._painters.items() if key in self._asked}
        self._asked = set()
        deadline = perf_counter() + seconds
        while self._painters and perf_counter() < deadline:
            key, painter = next(iter(self._painters.items()))
            try:
                next(painter)
            except StopIteration as finished:
                self._sprites.put(key, finished.value)
                del self._painters[key]
            if self._canvas.art.pending:
                self._rough.add(key)

    def _sprite(
        self, name: Hashable, rect: FRect, paint: Callable[..., Painter], *subject: object
    ) -> Surface | None:
        size = self._canvas.pixels(rect).size
        key = name, size
        self._asked.add(key)
        sprite = self._sprites.get(key)
        could_be_finer = key in self._rough and not self._canvas.art.pending
        if (sprite is None or could_be_finer) and key not in self._painters:
            self._rough.discard(key)
            self._painters[key] = paint(self._canvas, *subject, size)
        return sprite
