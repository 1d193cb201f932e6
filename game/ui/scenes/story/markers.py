"""The bubbles that stand over the build points on offer."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from game.content.economy import Currency
from game.content.story import BuildPointRow
from game.core.story.building import Build
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import Tween
from game.ui.kit.widgets import Icon, button
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.stage import Stage

_SIZE = (156, 194)
_STALK = 44
_ASIDE = (0, -1, 1, -2, 2, -3, 3)


def place_markers(spots: Sequence[Vector2], area: FRect) -> list[FRect]:
    """Over its spot if it can be; else below it, or shifted aside, so that no two overlap."""
    placed: list[FRect] = []
    for spot in spots:
        choices = [
            centred(spot + Vector2(aside * 55, side * (_SIZE[1] / 2 + _STALK)), *_SIZE).clamp(area)
            for aside in _ASIDE
            for side in (-1, 1)
        ]
        taken = [other.inflate(8, 8) for other in placed] + [centred(one, 24) for one in spots]
        placed.append(next((c for c in choices if c.collidelist(taken) < 0), choices[0]))
    return placed


def draw_marker(
    stage: Stage,
    point: BuildPointRow,
    rect: FRect,
    spot: Vector2,
    entrance: Tween,
    on_click: Callable[[], None],
) -> None:
    kit, game = stage.kit, stage.game
    canvas, affordable = kit.canvas, game.allows(Build(point.id))
    kit.controls.add(Control(f"marker.{point.id}", rect, on_click))
    _draw_pin(stage, rect, spot, entrance.progress)
    rect = rect.move(0, 3 * kit.motion.wave(2.2, point.sort / 3))
    with canvas.group(rect.inflate(24, 24), entrance.value, entrance.progress * 2):
        canvas.plate(rect, theme.READY_PANEL if affordable else theme.PANEL)
        inside = Cutter(inset(rect, 10, 9))
        well = centred(inside.top(84, 2).center, 100, 84)
        canvas.plate(well, theme.SKY_WELL)
        draw_thumbnail(canvas, game.content, point, well)
        price, coins = game.state.story.prices[point.id], game.state.wallet[Currency.COIN]
        amount = Icon("icons/coin"), str(price) if affordable else f"{coins}/{price}"
        label = (Icon("icons/hammer"), *amount) if affordable else amount
        look = theme.GREEN if affordable else theme.ORANGE
        button(kit, f"build.{point.id}", inside.bottom(42, 4).move(0, -2), label, on_click, look)
        canvas.paragraph(kit.say(f"point.{point.id}"), theme.CAPTION, inside.rest.move(0, -1))


def _draw_pin(stage: Stage, rect: FRect, spot: Vector2, alpha: float) -> None:
    """A trail of dots from the bubble to the thing that it means."""
    canvas, pulse = stage.kit.canvas, stage.kit.motion.wave(1.3)
    edge = Vector2(centred(spot, 0).clamp(inset(rect, 16, 0)).center)
    for along, size in ((0.78, 17), (0.44, 12)):
        canvas.plate(centred(spot.lerp(edge, along), size), theme.KNOB, alpha)
    canvas.icon("icons/sparkle", spot, 54, (1 + 0.15 * pulse) * alpha)
