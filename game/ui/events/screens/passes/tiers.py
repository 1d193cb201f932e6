"""The tiers on sale, side by side."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.content.economy import Rewards
from game.content.liveops.passes import PassTierRow
from game.core.activities.state import Status
from game.core.economy.rewards import total_of
from game.liveops.lanes import Lanes
from game.liveops.terms import Ware
from game.ui.events.heap import draw_heap
from game.ui.events.parts import draw_value
from game.ui.events.screen import EventScreen
from game.ui.events.screens.passes.bought import BoughtPopup
from game.ui.events.screens.passes.goods import picture_of, times
from game.ui.events.screens.passes.look import livery_of
from game.ui.events.screens.passes.stall import Stall
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset, stack
from game.ui.kit.widgets import button, header, rays
from game.ui.pictures import reward_picture
from game.ui.popups.checkout import draw_sandbox_notice, price_of, product_name

_CARD_WIDTH = 470
_PERK_HEIGHT = 31
_PRIZES_IN_A_LINE = 6


class _Card(NamedTuple):
    tier: PassTierRow
    perks: list[tuple[str, str]]
    """A picture and words for each."""
    opens: int
    """The count of prizes that it would open now."""
    prizes: Rewards
    """Those, or with none, all that lie ahead."""


class TiersPopup(Stall):
    def __init__(self, screen: EventScreen[Any], lanes: Lanes) -> None:
        super().__init__(screen.stage)
        self._screen, self._lanes, self._held = screen, lanes, lanes.tier
        self.frame, self.ribbon, self.heading = screen.style.dress
        self.size = max(600, min(1200, 72 + _CARD_WIDTH * len(lanes.on_sale()))), 700

    @property
    def title(self) -> str:
        return self._screen.title

    @property
    def has_wares(self) -> bool:
        run = self._screen.live.run
        is_present = run is self.game.state.activities.runs.get(run.activity)
        return is_present and run.status is Status.RUNNING and self._lanes.tier is self._held

    def sold_out(self) -> None:
        if (tier := self._lanes.tier) and tier is not self._held:
            self.stage.scenes.push(BoughtPopup(self._screen, tier))

    def draw_paper(self, rect: FRect) -> None:
        """The cards lie on the bare frame."""

    def draw_body(self, body: FRect) -> None:
        inside, cards = Cutter(body), self.stage.recall((self, self.kit.say.language), self._cards)
        draw_sandbox_notice(self.kit, inside.bottom(42, 10))
        for place, card in zip(centred_row(inside.rest, len(cards), 530, 14), cards, strict=True):
            self._draw_card(place, card, cards)

    def _cards(self) -> list[_Card]:
        cards = []
        for ware in self._lanes.wares():
            tier, opened = self._lanes.tiers[ware.item], list(filter(None, ware.backlog))
            prizes = total_of(opened or self._prizes_of(tier))
            cards.append(_Card(tier, list(self._perks_of(tier, ware)), len(opened), prizes))
        return cards

    def _draw_card(self, rect: FRect, card: _Card, all_cards: list[_Card]) -> None:
        """The cards share their measures, so that like stands beside like."""
        kit, tier, inside = self.kit, card.tier, Cutter(inset(rect, 10))
        kit.canvas.plate(rect, livery_of(tier.lanes).band)
        place = centred(inside.bottom(54, 8).center, min(240, rect.width - 40), 54)
        buy = partial(self.sell, tier.id, tier.id)
        button(kit, f"buy.{tier.id}", place, price_of(self.stage, tier.id), buy)
        is_heaped = any(len(one.prizes) > _PRIZES_IN_A_LINE for one in all_cards)
        self._draw_prizes(inside.bottom(170 if is_heaped else 120, 18), card)
        most = max(len(one.perks) for one in all_cards)
        lines = stack(inset(inside.bottom(min(most, 5) * _PERK_HEIGHT, 6), 14, 0), most, 0)
        for line, (picture, words) in zip(lines, card.perks, strict=False):
            row = Cutter(line)
            kit.canvas.icon(picture, row.left(32, 8).center, line.height)
            kit.canvas.text(words, theme.LABEL, row.rest, "left")
        self._draw_crest(inside.rest, tier)

    def _draw_crest(self, rect: FRect, tier: PassTierRow) -> None:
        kit, inside, livery = self.kit, Cutter(inset(rect, 10, 6)), livery_of(tier.lanes)
        kit.canvas.plate(rect, livery.head)
        title = inside.bottom(28).move(0, -2)
        with kit.canvas.clipped(inset(rect, 4, 5)):
            rays(kit, inside.rest.center)
        centre = inside.rest.move(0, 2 * kit.motion.wave(2.4)).center
        size = min(inside.rest.height + 6, theme.HERO_ICON)
        kit.canvas.icon(picture_of(self.stage, tier.id), centre, size)
        kit.canvas.text(product_name(self.stage, tier.id), livery.title, title)
        if tier.value_percent:
            draw_value(kit, (rect.right - 56, rect.top + 56), 92, tier.value_percent)

    def _draw_prizes(self, rect: FRect, card: _Card) -> None:
        kit = self.kit
        kit.canvas.plate(rect, livery_of(card.tier.lanes).card)
        heading = "pass.opens_now" if card.opens else "pass.ahead"
        header(kit, rect, kit.say(heading, count=card.opens))
        draw_heap(self.stage, card.tier.id, inset(rect, 8, 13).move(0, 6), card.prizes)

    def _prizes_of(self, tier: PassTierRow) -> list[Rewards]:
        """All that it adds to the track."""
        lanes = self._lanes
        opened = range(self._held.lanes + 1 if self._held else 1, tier.lanes + 1)
        return [
            lanes.prize(row, lane, tier) for row in lanes.rows for lane in opened if row.lanes[lane]
        ]

    def _perks_of(self, tier: PassTierRow, ware: Ware) -> Iterator[tuple[str, str]]:
        say, content = self.kit.say, self.game.content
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
