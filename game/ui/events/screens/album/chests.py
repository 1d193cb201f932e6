"""The chests that the stars of duplicates buy."""

from functools import partial

from pygame import FRect, Vector2

from game.base.refusal import Refusal
from game.content.liveops.cards import StarChestRow
from game.core.world import World
from game.liveops.album_commands import OpenStarChest
from game.liveops.events import StarChestOpened
from game.ui.events.parts import draw_chips
from game.ui.events.screens.album.cards import STAR
from game.ui.events.screens.album.page import Binder, Page, draw_arrows
from game.ui.kit import theme
from game.ui.kit.effects import CONFETTI
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.motion import Tween, hump, wobble
from game.ui.kit.widgets import Icon, bar, button, rays
from game.ui.popups.queued import fly_rewards

_DRAWN = 3
_MOST_ON_SHOW = 5
_OPEN_SECONDS = 1.6


def chest_picture(number: int) -> str:
    return f"cards/chest{min(number, _DRAWN)}"


def can_open_a_chest(world: World) -> bool:
    chests = world.content.liveops.star_chests
    return any(not isinstance(OpenStarChest(one).check(world), Refusal) for one in chests)


class ChestsPage(Page):
    def __init__(self, binder: Binder) -> None:
        super().__init__(binder)
        self._chests = sorted(self.album.index.star_chests.values(), key=lambda row: row.chest)
        self._first = 0
        self._places: dict[int, FRect] = {}
        self._opened: dict[int, Tween] = {}

    def step(self, steps: int) -> None:
        self._first = max(0, min(self._first + steps, len(self._chests) - _MOST_ON_SHOW))

    def celebrate(self, event: StarChestOpened) -> None:
        kit, place = self.kit, self._places.get(event.chest)
        if place:
            self._opened[event.chest] = kit.motion.timer(_OPEN_SECONDS)
            kit.sound.play("chest")
            kit.effects.spray(CONFETTI, place.center, 0.8)
            fly_rewards(self.stage, dict(event.rewards), [place] * len(event.rewards))

    def draw(self, rect: FRect) -> None:
        inside = Cutter(rect)
        self.draw_note(inside.bottom(44, 10), STAR, self.kit.say("album.chests.note"))
        if len(self._chests) > _MOST_ON_SHOW:
            draw_arrows(self.kit, inside.rest, self.step)
            inside.rest = inset(inside.rest, 60, 0)
        shown = self._chests[self._first :][:_MOST_ON_SHOW]
        for place, chest in zip(centred_row(inside.rest, len(shown), 336, 16), shown, strict=True):
            self._draw_offer(place, chest)

    def _draw_offer(self, rect: FRect, chest: StarChestRow) -> None:
        kit, command = self.kit, OpenStarChest(chest.chest)
        can_open = not isinstance(self.stage.preview(command), Refusal)
        kit.canvas.plate(rect, theme.READY_CARD if can_open else theme.CARD)
        inside = Cutter(inset(rect, 16, 14).move(0, -2))
        label = kit.say("album.chests.open"), Icon(STAR), str(chest.stars)
        foot, colour = (
            inside.bottom(theme.BUTTON_HEIGHT, 8),
            theme.GREEN if can_open else theme.GREY,
        )
        button(
            kit, f"chest.{chest.chest}", foot, label, partial(self.stage.attempt, command), colour
        )
        stars = min(self.album.state.activities.stars, chest.stars)
        count = f"{stars} / {chest.stars}"
        bar(kit, inside.bottom(24, 8), stars / chest.stars, count, theme.GOLD_FILL)
        well = inside.bottom(68, 2)
        kit.canvas.plate(well, theme.GOOD_WELL if can_open else theme.WELL)
        draw_chips(self.stage, f"inside.{chest.chest}", inset(well, 5), chest.rewards)
        self._places[chest.chest] = centred(inside.rest.center, min(inside.rest.size))
        with kit.canvas.clipped(inset(rect, 4)):
            self._draw_chest(chest.chest, can_open)

    def _draw_chest(self, number: int, can_open: bool) -> None:
        kit, place, opened = self.kit, self._places[number], self._opened.get(number)
        picture, centre, zoom = chest_picture(number), Vector2(place.center), 1.0
        if opened and not opened.done:
            jolt = 0 if kit.motion.reduced else min(1, 3 * opened.progress)
            rays(kit, centre, alpha=4 * (1 - opened.progress))
            picture, zoom = f"{picture}_open", 1 + 0.14 * hump(jolt)
            centre.x += 8 * wobble(jolt)
        elif can_open:
            centre.y -= 3 + 3 * kit.motion.wave(1.1, number / 4)
        kit.canvas.icon(picture, centre, place.width, zoom)
