"""The wishing well: the well on the left, and its pools and wishes on the right."""

from functools import partial

from pygame import FRect

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.content.meta.well import WishPoolRow
from game.core.event import Event
from game.core.meta.events import Wished
from game.core.unlocks import bar_on, is_on
from game.meta.well import TEN, FreeWish, Wish, open_pools, price_of
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred_row, inset, split
from game.ui.kit.widgets import Icon, button
from game.ui.meta.parts import draw_balance, draw_how
from game.ui.meta.rooms import Room
from game.ui.meta.screens.reveal import RevealingRoom
from game.ui.meta.screens.well import grove, style
from game.ui.meta.screens.well.showcase import Showcase
from game.ui.meta.screens.well.wish import WishReveal
from game.ui.meta.screens.well.wishing import draw_wish_buttons, pay_for, wish_look
from game.ui.pictures import pool_picture
from game.ui.popups.paying import price_label
from game.ui.stage import Stage

_TABS = 3


class WellScreen(RevealingRoom):
    room, livery = Room.WELL, style.LIVERY

    def __init__(self, stage: Stage, subject: str = "") -> None:
        super().__init__(stage, subject)
        self._showcase, self._turns = Showcase(stage), 0

    @property
    def pool(self) -> WishPoolRow | None:
        pools = self.stage.ask(open_pools)
        return next((row for row in pools if row.id == self.subject), pools[0] if pools else None)

    def do_the_obvious(self) -> None:
        if pool := self.pool:
            self.stage.attempt(FreeWish(pool.id))

    def show(self, event: Event) -> None:
        if isinstance(event, Wished):
            self.begin(WishReveal(self.stage, event))
        else:
            super().show(event)

    def draw_room(self, scene: FRect) -> None:
        kit, stage, inside = self.kit, self.stage, Cutter(inset(scene, 20, 0))
        grove.draw_well(kit, grove.mouth_at_rest(scene))
        inside.top(42)
        inside.bottom(18)
        counter, left = Cutter(inside.right(520, 30)), Cutter(inset(inside.rest, 20, 0).move(12, 0))
        balances = self.game.content.tables.well.ticket, Currency.GEM
        for place, item in zip(centred_row(left.top(42, 10), 2, 140, 14), balances, strict=True):
            draw_balance(stage, place, item)
        draw_how(kit, left.top(80), kit.say("well.how"), is_dark=True)
        if (pool := self.pool) is None:
            self.draw_vacant(counter.rest, "well.no_pools")
            return
        self._draw_tabs(Cutter(counter.top(104, 10)), pool)
        buttons = counter.bottom(150, 22)
        self._showcase.draw(counter.rest, pool)
        draw_wish_buttons(stage, buttons, pool)

    def draw_ways_on(self, rect: FRect) -> None:
        """Wishing again is offered only to those who can pay for it."""
        pool, reveal = self.pool, self.reveal
        ten = isinstance(reveal, WishReveal) and len(reveal.wished.prizes) == TEN
        if pool is None or isinstance(self.stage.preview(wish := Wish(pool.id, ten)), Refusal):
            super().draw_ways_on(rect)
            return
        again, keep = centred_row(rect, 2, 260, 16)
        price = price_label(self.stage, price_of(self.game.world, pool, ten=ten))
        label, look = [self.kit.say("well.again"), *price], wish_look(self.stage, wish)
        button(self.kit, "again", again, label, partial(self._wish_again, wish), look)
        super().draw_ways_on(keep)

    def _wish_again(self, wish: Wish) -> None:
        self.keep()
        pay_for(self.stage, wish)

    def _draw_tabs(self, strip: Cutter, chosen: WishPoolRow) -> None:
        """Those still locked are shown too. With many, an arrow turns to the next few."""
        kit, world = self.kit, self.game.world
        rows = world.content.tables.wish_pools
        pools = [row for row in rows if row.unlock is None or is_on(world, row.unlock)]
        if len(pools) > _TABS:
            turn, arrow = partial(setattr, self, "_turns", self._turns + 1), [Icon("icons/arrow")]
            button(kit, "more", strip.right(48, 8), arrow, turn, theme.CREAM, icon_size=32)
            firsts = range(0, len(pools), _TABS)
            pools = pools[firsts[self._turns % len(firsts)] :][:_TABS]
        for place, pool in zip(split(strip.rest, len(pools), 8), pools, strict=True):
            refusal, is_chosen = bar_on(world, pool.unlock) if pool.unlock else None, pool is chosen
            choose = partial(self.stage.explain, refusal) if refusal else partial(self._pick, pool)
            look = theme.GREY if refusal else theme.ORANGE if is_chosen else theme.CREAM
            why = self.stage.reason(refusal) if refusal else ""
            button(kit, f"tab.{pool.id}", place, (), choose, look, tooltip=why)
            inside = Cutter(inset(place, 8, 6).move(0, -3))
            name = kit.say(f"well.pool.{pool.id}")
            kit.canvas.text(name, theme.LABEL, inside.bottom(24))
            emblem = inside.rest.move(0, 2 * kit.motion.wave(1.6) * is_chosen).center
            kit.canvas.icon(pool_picture(pool.id), emblem, 70, alpha=0.5 if refusal else 1)
            if refusal:
                kit.canvas.icon("icons/lock", emblem, 40)

    def _pick(self, pool: WishPoolRow) -> None:
        self.subject = pool.id
        self._showcase.feature(0)
        self.kit.sound.play("page")
