"""The tiers on sale, side by side."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.content.economy import Rewards
from game.content.liveops.passes import PassTierRow
from game.core.activities.state import Status
from game.liveops.lanes import Lanes
from game.liveops.live import Ware, total_of
from game.ui.events.screen import EventScreen
from game.ui.events.screens.passes.bought import BoughtPopup
from game.ui.events.screens.passes.goods import draw_heap, draw_value, picture_of, price_of, times
from game.ui.events.screens.passes.look import Livery, livery_of
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset, split, stack
from game.ui.kit.widgets import button, header, rays
from game.ui.pictures import reward_picture
from game.ui.popups.checkout import begin_checkout, draw_sandbox_notice, product_name
from game.ui.popups.popup import Popup

_CARD_WIDTH = 470
_PERK_HEIGHT = 31


class TiersPopup(Popup):
    ways_on = ("close",)

    def __init__(self, screen: EventScreen[Any], lanes: Lanes) -> None:
        super().__init__(screen.stage)
        self._screen, self._lanes, self._held = screen, lanes, lanes.tier
        self.frame, self.ribbon, self.heading = screen.style.dress
        # Kept, so that the cards do not change beneath the checkout as it pays.
        self._wares = lanes.wares()
        self._perks = [list(self._perks_of(ware)) for ware in self._wares]
        self.size = max(600, min(1200, 72 + _CARD_WIDTH * len(self._wares))), 700

    @property
    def title(self) -> str:
        return self._screen.title

    def update(self) -> None:
        super().update()
        scenes, run = self.stage.scenes, self._screen.live.run
        if scenes.top is not self:
            return
        is_present = run is self.game.state.activities.runs.get(run.activity)
        if run.status is not Status.RUNNING or not is_present:
            self.close()
        elif (tier := self._lanes.tier) and tier is not self._held:
            self.close()
            scenes.push(BoughtPopup(self._screen, tier))

    def draw_body(self, body: FRect) -> None:
        inside = Cutter(body)
        draw_sandbox_notice(self.kit, inside.bottom(42, 10))
        places = split(inside.rest, len(self._wares), 14)
        for place, ware, perks in zip(places, self._wares, self._perks, strict=True):
            self._draw_card(place, ware, perks)

    def _draw_card(self, rect: FRect, ware: Ware, perks: list[tuple[str, str]]) -> None:
        kit, tier = self.kit, self._lanes.tiers[ware.item]
        livery = livery_of(tier.lanes)
        kit.canvas.plate(rect, livery.band)
        inside = Cutter(inset(rect, 10))
        self._draw_crest(inside.top(148, 6), tier, livery)
        place = centred(inside.bottom(54, 8).center, min(240, rect.width - 40), 54)
        buy = partial(begin_checkout, self.stage, ware.product, ware.item)
        button(kit, f"buy.{ware.item}", place, price_of(self.stage, ware.product), buy)
        most = max(map(len, self._perks))
        lines = stack(inset(inside.top(min(most, 5) * _PERK_HEIGHT, 18), 14, 0), most, 0)
        for line, (picture, words) in zip(lines, perks, strict=False):
            row = Cutter(line)
            kit.canvas.icon(picture, row.left(32, 8).center, line.height)
            kit.canvas.text(words, theme.LABEL, row.rest, "left")
        self._draw_backlog(inside.rest, ware, livery)

    def _draw_crest(self, rect: FRect, tier: PassTierRow, livery: Livery) -> None:
        kit, inside = self.kit, Cutter(inset(rect, 10, 6))
        kit.canvas.plate(rect, livery.head)
        title = inside.bottom(28).move(0, -2)
        with kit.canvas.clipped(inset(rect, 4, 5)):
            rays(kit, inside.rest.center, 260)
        centre = inside.rest.move(0, 2 * kit.motion.wave(2.4)).center
        kit.canvas.icon(picture_of(self.stage, tier.id), centre, 120)
        kit.canvas.text(product_name(self.stage, tier.id), livery.title, title)
        if tier.value_percent:
            draw_value(kit, (rect.right - 56, rect.top + 56), tier.value_percent)

    def _draw_backlog(self, rect: FRect, ware: Ware, livery: Livery) -> None:
        kit, count = self.kit, sum(map(bool, ware.backlog))
        kit.canvas.plate(rect, livery.card)
        header(
            kit, rect, kit.say("pass.opens_now", count=count) if count else kit.say("pass.ahead")
        )
        prizes = ware.backlog if count else self._prizes_of(self._lanes.tiers[ware.item])
        draw_heap(self.stage, ware.item, inset(rect, 8, 13).move(0, 6), total_of(prizes))

    def _prizes_of(self, tier: PassTierRow) -> list[Rewards]:
        """All that it adds to the track."""
        lanes = self._lanes
        opened = range(self._held.lanes + 1 if self._held else 1, tier.lanes + 1)
        return [
            lanes.prize(row, lane, tier) for row in lanes.rows for lane in opened if row.lanes[lane]
        ]

    def _perks_of(self, ware: Ware) -> Iterator[tuple[str, str]]:
        say, tier, content = self.kit.say, self._lanes.tiers[ware.item], self.game.content
        yield "icons/key", say("pass.perk.prizes", count=len(self._prizes_of(tier)))
        if points := self._lanes.points_of(tier):
            yield self._screen.style.token, say("pass.perk.points", count=points)
        for item, amount in ware.rewards.items():
            words = say("pass.perk.gift", name=self.stage.name_of(item), count=amount)
            yield reward_picture(content, item), words
        if tier.points_percent != 100:
            yield "icons/boost", say("pass.perk.faster", times=times(tier.points_percent))
        if tier.prize_percent != 100:
            yield "icons/boost", say("pass.perk.richer", times=times(tier.prize_percent))
