"""A pass that has ended, and can still be bought for all that it would have given."""

from functools import partial

from pygame import FRect, Rect, Surface
from pygame.transform import smoothscale

from game.core.activities.state import LastChance
from game.core.popups import Dismiss
from game.core.state import DuePopup
from game.liveops.sales import LATE, last_chances
from game.ui.events.heap import draw_heap
from game.ui.events.parts import draw_pill
from game.ui.events.screens.passes.goods import picture_of
from game.ui.events.screens.passes.look import GOLDEN, ON_SHOWCASE, SHOWCASE
from game.ui.events.screens.passes.stall import Stall
from game.ui.events.style import BANNER_HEIGHT, SCENE_SIZE, Style, style_named
from game.ui.kit import theme
from game.ui.kit.kit import Kit, time_left
from game.ui.kit.layout import Cutter, centred, inset, split
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import button, header, rays
from game.ui.popups.checkout import draw_sandbox_notice, price_of, product_name
from game.ui.stage import Stage


class LastChancePopup(Stall):
    size = (860, 700)

    def __init__(self, stage: Stage, due: DuePopup) -> None:
        self.due, self.chance = due, last_chances(stage.game.world).get(due.subject)
        # One that has lapsed in the queue goes without a sight or a sound.
        self.in_sight, self.sound = (True, "reminder") if self.chance else (False, "")
        super().__init__(stage)
        if self.chance:
            self.frame, self.ribbon, self.heading = self._style_of(self.chance).dress

    @property
    def title(self) -> str:
        return self.kit.say("pass.last.title")

    @property
    def has_wares(self) -> bool:
        return self.due.subject in last_chances(self.game.world)

    def leave(self) -> None:
        super().leave()
        self.stage.run(Dismiss(popup=self.due))

    def draw_body(self, body: FRect) -> None:
        if (chance := self.chance) is None:
            return
        kit, inside, style = self.kit, Cutter(body), self._style_of(chance)
        banner = inside.top(150, 14)
        _draw_banner(kit, banner, style)
        self._draw_time(centred(banner.move(-108, -26).bottomright, 200, 40), chance)
        tier = product_name(self.stage, chance.product)
        words = kit.say("pass.last.text", name=kit.say(style.title), tier=tier)
        speech(kit, inside.top(76, 16), style.host(), words)
        draw_sandbox_notice(kit, inside.bottom(42, 10))
        self._draw_buttons(inside.bottom(56, 10), chance)
        self._draw_tier(inside.left(200, 10), chance.product)
        kit.canvas.plate(inside.rest, GOLDEN.band)
        header(kit, inside.rest, kit.say("pass.last.rewards"))
        draw_heap(self.stage, LATE, inset(inside.rest, 10, 14).move(0, 6), chance.rewards)

    def _style_of(self, chance: LastChance) -> Style:
        return style_named(self.game.content, chance.theme)

    def _draw_time(self, rect: FRect, chance: LastChance) -> None:
        kit = self.kit
        left = time_left(kit.say, max(0, chance.until - self.game.state.now))
        draw_pill(kit, rect, "icons/hourglass", kit.say("pass.last.left", time=left))

    def _draw_tier(self, rect: FRect, product: str) -> None:
        kit, inside = self.kit, Cutter(inset(rect, 10))
        kit.canvas.plate(rect, SHOWCASE)
        title = inside.bottom(34)
        with kit.canvas.clipped(inset(rect, 4, 5)):
            rays(kit, inside.rest.center, 240)
        kit.canvas.icon(picture_of(self.stage, product), inside.rest.center, 150)
        kit.canvas.text(product_name(self.stage, product), ON_SHOWCASE, title)

    def _draw_buttons(self, rect: FRect, chance: LastChance) -> None:
        kit, (other, place) = self.kit, split(centred(rect.center, 476, rect.height), 2, 16)
        button(kit, "later", other, kit.say("pass.later"), self.close, theme.CREAM)
        buy = partial(self.sell, chance.product, LATE)
        button(kit, f"buy.{LATE}", place, price_of(self.stage, chance.product), buy)


def _draw_banner(kit: Kit, rect: FRect, style: Style) -> None:
    """The top of the theme's scene."""

    def paint(size: tuple[int, int]) -> Surface:
        scene = kit.canvas.master(style.scene, SCENE_SIZE[0])
        strip = Rect(0, 0, scene.width, scene.height * BANNER_HEIGHT // SCENE_SIZE[1])
        return smoothscale(scene.subsurface(Rect((0, 0), size).fit(strip).clip(strip)), size)

    kit.canvas.plate(rect.inflate(6, 6), style.band)
    kit.canvas.custom(("banner", style.scene), rect, 9, paint)
