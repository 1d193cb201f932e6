"""The prizes on the lanes, and the endless chest after them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.content.liveops.passes import PassStageRow
from game.core.economy.rewards import total_of
from game.liveops.lanes import Lanes
from game.ui.events.heap import draw_heap
from game.ui.events.parts import draw_chips
from game.ui.events.screen import EventScreen
from game.ui.events.screens.passes import look
from game.ui.events.screens.passes.reel import Reel
from game.ui.events.screens.passes.sheet import Berth, Standing
from game.ui.events.style import CLAIM_TAG
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, badge, bar, button, rays
from game.ui.pictures import reward_picture

_MARKS = {
    Standing.LOCKED: "icons/lock",
    Standing.WITHHELD: "icons/lock",
    Standing.TAKEN: "icons/tick",
}
_CARD_WITH_A_LABEL = 84
_CARD_WITH_A_CAPTION = 150


class Berths:
    def __init__(self, screen: EventScreen[Any], reel: Reel, on_buy: Callable[[], None]) -> None:
        self._screen, self._kit, self._reel, self._on_buy = screen, screen.kit, reel, on_buy

    def draw(self, rect: FRect, berth: Berth, livery: look.Livery) -> None:
        kit, stage, (key, rewards, standing) = self._kit, self._screen.stage, berth
        if not rewards:
            kit.canvas.plate(centred(rect.center, 12), look.BLANK)
            return
        card, plate = rect, livery.card
        if standing is Standing.READY:
            card = rect.move(0, -1 - 1.5 * kit.motion.wave(0.9))
            plate = look.HOVERED if kit.controls.is_hovered(key) else look.READY
        kit.canvas.plate(card, plate)
        self._draw_rewards(card, berth)
        if standing is Standing.TAKEN:
            kit.canvas.plate(card, look.VEIL)
        _draw_mark(kit, card, standing)
        self._reel.add(key, rect, self._action(berth), stage.describe(rewards))

    def _draw_rewards(self, card: FRect, berth: Berth) -> None:
        inside, rewards = Cutter(inset(card, 3, 5).move(0, -2)), berth.rewards
        if card.height >= _CARD_WITH_A_CAPTION and len(rewards) == 1:
            [(item, amount)] = rewards.items()
            self._kit.canvas.text(f"×{amount}", theme.PAGE_TITLE, inside.bottom(56).move(0, -8))
            picture = reward_picture(self._screen.game.content, item)
            self._kit.canvas.icon(picture, inside.rest.center, min(inside.rest.size) / 1.1)
            return
        width, height = inside.rest.size
        side = min(height, width / max(1.1, 0.81 * len(rewards)))
        draw_chips(self._screen.stage, berth.key, centred(inside.rest.center, width, side), rewards)

    def draw_endless(
        self, rect: FRect, lanes: Lanes, row: PassStageRow, column: list[Berth]
    ) -> None:
        kit, berths = self._kit, [berth for berth in column if berth.rewards]
        kit.canvas.plate(rect, look.SHOWCASE)
        inside = Cutter(inset(rect, 14, 10).move(0, -2))
        kit.canvas.text(kit.say("pass.endless"), look.ON_SHOWCASE, inset(inside.top(28), 22, 0))
        self._draw_endless_foot(inside.bottom(42, 4), lanes, row, berths)
        words = kit.say("pass.endless.rule", points=row.points, stage=len(lanes.rows))
        kit.canvas.paragraph(words, theme.ON_DARK, inside.bottom(46))
        with kit.canvas.clipped(inset(rect, 4)):
            rays(kit, inside.rest.center, min(inside.rest.size) * 1.3)
        rewards = total_of(berth.rewards for berth in berths)
        draw_heap(self._screen.stage, "pass.endless", inside.rest, rewards, largest=130)
        if all(berth.standing is Standing.LOCKED for berth in berths):
            kit.canvas.icon("icons/lock", (inside.rest.right - 14, inside.rest.top + 18), 36)
        if lanes.progress.repeats:
            label = Icon("icons/refresh"), f"×{lanes.progress.repeats}"
            tag(kit, (inside.rest.left + 22, inside.rest.top + 12), label, theme.TIP)

    def _draw_endless_foot(
        self, rect: FRect, lanes: Lanes, row: PassStageRow, berths: list[Berth]
    ) -> None:
        kit, screen = self._kit, self._screen
        keys = {berth.key for berth in berths}
        if due := [prize.key for prize in screen.live.run.unclaimed if prize.key in keys]:
            place, claim = inset(rect, 24, 0), partial(screen.claim, due[0])
            button(kit, due[0], place, kit.say("event.claim"), claim, beckons=True)
            badge(kit, place.topright, str(len(due)))
        else:
            have = gauge.have if lanes.next is row and (gauge := lanes.gauge) else 0
            track = inset(rect, 8, 7).move(8, 0)
            bar(kit, track, have / row.points, f"{have} / {row.points}")
            kit.canvas.icon(screen.style.token, track.midleft, 38)

    def _action(self, berth: Berth) -> Callable[[], None] | None:
        if berth.standing is Standing.READY:
            return partial(self._screen.claim, berth.key)
        return self._on_buy if berth.standing is Standing.WITHHELD else None


def _draw_mark(kit: Kit, card: FRect, standing: Standing) -> None:
    corner = card.right - 7, card.top + 9
    if standing is Standing.READY and card.height >= _CARD_WITH_A_LABEL:
        tag(kit, card.move(0, -4).midbottom, kit.say("event.claim"), CLAIM_TAG)
    elif standing is Standing.READY:
        badge(kit, corner, "!")
    elif standing in _MARKS:
        zoom = 1.15 + 0.08 * kit.motion.wave(1.4) if standing is Standing.WITHHELD else 1
        kit.canvas.icon(_MARKS[standing], corner, 22 if card.height < 64 else 28, zoom)
