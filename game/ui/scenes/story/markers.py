"""The bubbles over the build points on offer, and the grey locks on those that come next."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

from pygame import FRect, Vector2

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.content.story import BuildPointRow
from game.core.story.building import Build
from game.core.story.chapters import locked_markers, markers, prerequisites_left, rewards_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import Tween, overshoot
from game.ui.kit.widgets import Icon, button, key_hint
from game.ui.pictures import reward_picture
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.stage import Stage

_SIZE = (156, 194)
_LOCKED_SIZE = 54
_STALK = 44
_ASIDE = sorted(range(-9, 10), key=abs)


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


class Markers:
    def __init__(
        self, stage: Stage, room: Room, on_choose: Callable[[BuildPointRow], None]
    ) -> None:
        self._stage, self._kit, self._room, self._on_choose = stage, stage.kit, room, on_choose
        self._entrances: dict[str, Tween] = {}

    def on_offer(self) -> list[BuildPointRow]:
        """From left to right, which is how the number keys count them."""
        # A finished room stays on show after the rules have gone on to the next.
        here = (point for point in self._stage.ask(markers) if point.id in self._room.objects)
        return sorted(here, key=lambda point: self._room.spot(point.id).x)

    def hide(self) -> None:
        self._entrances.clear()

    def draw(self, area: FRect) -> None:
        points = self.on_offer()
        places = place_markers([self._room.spot(point.id) for point in points], area)
        taken = [place.inflate(0, 8) for place in places]
        for point in self._stage.ask(locked_markers):
            rect = centred(self._room.spot(point.id), _LOCKED_SIZE).clamp(area)
            if rect.collidelist(taken) < 0:
                taken.append(rect)
                self._draw_locked(point, rect)
        for number, (point, rect) in enumerate(zip(points, places, strict=True), 1):
            self._draw_open(point, rect)
            key_hint(self._kit, (rect.left + 12, rect.top + 12), number)

    def _entrance(self, point: BuildPointRow) -> Tween:
        if point.id not in self._entrances:
            delay = 0.05 * len(self._entrances)
            self._entrances[point.id] = self._kit.motion.tween(0.3, overshoot, delay)
        return self._entrances[point.id]

    def _task(self, point: BuildPointRow) -> str:
        return self._kit.say(self._stage.game.content.story.task_key(point))

    def _draw_locked(self, point: BuildPointRow, rect: FRect) -> None:
        kit, shown = self._kit, self._entrance(point).progress
        explain = partial(self._explain, point, rect)
        kit.controls.add(Control(f"locked.{point.id}", rect, explain, self._task(point)))
        kit.canvas.plate(rect, theme.LOCKED_DISC, shown)
        kit.canvas.icon("icons/lock", rect.move(0, -2).center, 36, alpha=shown, tint=theme.RESTING)

    def _explain(self, point: BuildPointRow, rect: FRect) -> None:
        kit, first = self._kit, prerequisites_left(self._stage.game.world, point)
        tasks = reduce(lambda a, b: kit.say("story.list", some=a, more=b), map(self._task, first))
        kit.sound.play("refuse")
        kit.toasts.show(kit.say("story.first", tasks=tasks), "icons/lock", rect.midtop)

    def _draw_open(self, point: BuildPointRow, rect: FRect) -> None:
        kit, game, entrance = self._kit, self._stage.game, self._entrance(point)
        canvas, choose = kit.canvas, partial(self._on_choose, point)
        affordable = not isinstance(self._stage.preview(Build(point.id)), Refusal)
        kit.controls.add(Control(f"marker.{point.id}", rect, choose))
        _draw_pin(self._stage, rect, self._room.spot(point.id), entrance.progress)
        rect = rect.move(0, 3 * kit.motion.wave(2.2, point.sort / 3))
        with canvas.group(rect.inflate(30, 30), entrance.value, entrance.progress * 2):
            canvas.plate(rect, theme.READY_PANEL if affordable else theme.PANEL)
            inside = Cutter(inset(rect, 10, 9))
            well = centred(inside.top(84, 2).center, 100, 84)
            canvas.plate(well, theme.SKY_WELL)
            draw_thumbnail(canvas, self._room.objects[point.id], well)
            self._draw_rewards(point, rect)
            price, coins = game.state.story.prices[point.id], game.state.wallet[Currency.COIN]
            amount = Icon("icons/coin"), str(price) if affordable else f"{coins}/{price}"
            label = (Icon("icons/hammer"), *amount) if affordable else amount
            look = theme.GREEN if affordable else theme.ORANGE
            button(kit, f"build.{point.id}", inside.bottom(42, 4).move(0, -2), label, choose, look)
            canvas.paragraph(self._task(point), theme.CAPTION, inside.rest.move(0, -1))

    def _draw_rewards(self, point: BuildPointRow, rect: FRect) -> None:
        game, canvas = self._stage.game, self._kit.canvas
        for index, item in enumerate(list(rewards_of(game.world, point))[:2]):
            corner = centred((rect.right - 12, rect.top + 22 + 44 * index), 42)
            canvas.plate(corner, theme.MARKED_WELL)
            canvas.icon(reward_picture(game.content, item), corner.center, 36)


def _draw_pin(stage: Stage, rect: FRect, spot: Vector2, alpha: float) -> None:
    """A trail of dots from the bubble to the thing that it means."""
    canvas, pulse = stage.kit.canvas, stage.kit.motion.wave(1.3)
    edge = Vector2(centred(spot, 0).clamp(inset(rect, 16, 0)).center)
    for along, size in ((0.78, 17), (0.44, 12)):
        canvas.plate(centred(spot.lerp(edge, along), size), theme.KNOB, alpha)
    canvas.icon("icons/sparkle", spot, 54, (1 + 0.15 * pulse) * alpha)
