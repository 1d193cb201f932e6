"""The ring of tiles, and the pawn that hops round it."""

from functools import lru_cache
from math import ceil

from pygame import FRect, Surface, Vector2
from pygame.transform import flip, smoothscale

from game.content.liveops.dice import TileKind, TileRow
from game.liveops.events import Rolled
from game.liveops.mechanics.dice import Dice
from game.ui.events.screen import EventScreen
from game.ui.events.screens.dice import look
from game.ui.events.screens.dice.throw import Standing
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import abbreviated, percent
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import ease_out, hump
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, Label, label_row

_TILE = Vector2(96, 59)
_RIM = 9
_PAWN = 80
_HOP_HEIGHT = 30
_ROOMY = 76
"""A narrower tile has room for its points alone."""


def middle_of(board: FRect) -> FRect:
    return inset(board, _RIM + _TILE.x + 2, _RIM + _TILE.y + 2)


def times(live: Dice) -> str:
    """What a super bonus multiplies by."""
    return f"{live.rules.super_percent / 100:g}"


@lru_cache(maxsize=2)
def _places(box: tuple[float, ...], count: int) -> list[FRect]:
    """Clockwise from the top left, with a quarter of the tiles to each side."""
    way = inset(FRect(box), _RIM + _TILE.x / 2, _RIM + _TILE.y / 2)
    corners = way.topleft, way.topright, way.bottomright, way.bottomleft, way.topleft
    most = ceil(count / 4)
    size = min(_TILE.x, way.width / most) - 3, min(_TILE.y, way.height / most) - 3
    places: list[FRect] = []
    for side in range(4):
        tiles = ceil(count * (side + 1) / 4) - len(places)
        start, end = Vector2(corners[side]), corners[side + 1]
        places += (centred(start.lerp(end, n / tiles), *size) for n in range(tiles))
    return places


class Ring:
    """For one frame."""

    def __init__(self, screen: EventScreen[Dice], board: FRect) -> None:
        self._screen, self._kit, self._live, self._board = screen, screen.kit, screen.live, board
        self._places = _places(tuple(board), len(screen.live.tiles))

    def place_of(self, steps: int) -> FRect:
        return self._places[steps % len(self._places)]

    def draw(self, standing: Standing, bet: int, *, with_odds: bool) -> None:
        canvas, live = self._kit.canvas, self._live
        canvas.plate(self._board, look.BOARD)
        canvas.plate(middle_of(self._board), self._screen.style.band)
        if standing.charged:
            self._draw_halos()
        odds = self._odds() if with_odds else {}
        for place, tile, points in zip(self._places, live.tiles, standing.tile_points, strict=True):
            plate, caption = self._dress(tile, charged=standing.charged)
            canvas.plate(place, plate)
            self._draw_face(place, tile, points * bet, odds.get(tile.tile, caption))

    def draw_score(self, rolled: Rolled, age: float) -> None:
        """`age` runs from 0 to 1."""
        kit, tile = self._kit, self.place_of(rolled.tile - 1)
        rise = 0 if kit.motion.reduced else 22 * ease_out(age)
        words = f"+{rolled.points}"
        width = kit.canvas.measure(words, theme.FLOATING) + 60
        pill = centred((tile.centerx, tile.top - 36 - rise), width, 38)
        with kit.canvas.group(pill.inflate(16, 16), alpha=5 * (1 - age)):
            kit.canvas.plate(pill, theme.TIP)
            label_row(kit, [Icon(self._screen.style.token), words], theme.FLOATING, pill, 30)

    def draw_pawn(self, pictures: look.Pictures, steps: float) -> None:
        """Between two whole steps, it is in the air."""
        canvas, (step, share) = self._kit.canvas, divmod(steps, 1)
        start, end = self.place_of(int(step)), self.place_of(int(step) + 1)
        canvas.plate(start, look.FOOTFALL, 1 - share)
        canvas.plate(end, look.FOOTFALL, share**3)
        ground = Vector2(start.center).lerp(end.center, share) + Vector2(0, 14)
        canvas.plate(centred(ground, 46, 14), look.PAWN_SHADOW)
        rise = _HOP_HEIGHT * hump(share) if share else 1 + self._kit.motion.wave(1.6)
        picture = pictures.hopping if share else pictures.pawn
        spot = ground - Vector2(0, _PAWN * 0.42 + rise)

        def turned_round(size: tuple[int, int]) -> Surface:
            return flip(smoothscale(canvas.master(picture, _PAWN), size), True, False)

        if end.x < start.x or end.y > start.y:
            canvas.custom((picture, "left"), centred(spot, _PAWN), 0, turned_round)
        else:
            canvas.icon(picture, spot, _PAWN)

    def _odds(self) -> dict[int, Label]:
        """By tile."""
        live, odds = self._live, self._live.odds
        return {
            live.tile_ahead(pips).tile: (Icon(look.die_picture(pips)), percent(odds.share(pips)))
            for pips in odds.outcomes
        }

    def _draw_halos(self) -> None:
        glow = 0.7 + 0.3 * self._kit.motion.wave(0.9)
        for place, tile in zip(self._places, self._live.tiles, strict=True):
            if tile.kind is TileKind.BONUS:
                self._kit.canvas.plate(place.inflate(16, 16), look.HALO, glow)

    def _draw_face(self, rect: FRect, tile: TileRow, points: int, caption: Label) -> None:
        kit, is_roomy = self._kit, rect.width >= _ROOMY
        tooltip = kit.say(f"dice.tile.{tile.kind}.tip", points=points, times=times(self._live))
        kit.controls.add(Control(f"tile.{tile.tile}", rect, tooltip=tooltip))
        face = Cutter(inset(rect, 3, 4).move(0, -2))
        if not isinstance(caption, str):
            tag(kit, face.top(20).center, caption, theme.TIP)
        elif caption and is_roomy:
            kit.canvas.text(caption, look.OVER_POINTS, face.top(20))
        if is_roomy:
            style = theme.HEADING if tile.kind is TileKind.PLAIN else look.ON_TILE
            label = Icon(self._screen.style.token), abbreviated(points)
            label_row(kit, label, style, face.rest, 26)
        else:
            kit.canvas.text(abbreviated(points), look.OVER_POINTS, face.rest)

    def _dress(self, tile: TileRow, *, charged: bool) -> tuple[theme.Plate, str]:
        say = self._kit.say
        match tile.kind:
            case TileKind.DOUBLE:
                return look.DOUBLE_TILE, say("dice.tile.double")
            case TileKind.BONUS if charged:
                return look.SUPER_TILE, say("dice.tile.super")
            case TileKind.BONUS:
                return look.BONUS_TILE, say("dice.tile.bonus")
        return look.PLAIN_TILES[tile.tile % 2], ""
