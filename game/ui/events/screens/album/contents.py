"""The album's first page: every set with its cover, or the prize of a full album."""

from functools import cached_property, partial

from pygame import FRect

from game.base.units import ceil_div
from game.content.liveops.cards import CardSetRow
from game.ui.events.parts import CARDS, Goal
from game.ui.events.screens.album import look
from game.ui.events.screens.album.deck import count_owned
from game.ui.events.screens.album.page import Page, goal_of_set
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset, split
from game.ui.kit.widgets import Icon, Scroller, bar, label_row, rays
from game.ui.pictures import reward_picture
from game.ui.popups.queued import draw_rewards

_COLUMNS = 5
_TILE_HEIGHT = 106
_GAP = 9


class ContentsPage(Page):
    @cached_property
    def _scroller(self) -> Scroller:
        return Scroller(self.kit, "sets")

    def step(self, steps: int) -> None:
        self.binder.open_set(1 if steps > 0 else len(self.album.sets))

    def draw(self, rect: FRect) -> None:
        if self.album.progress.full:
            self._draw_triumph(rect)
            return
        sets, pitch = self.album.sets, _TILE_HEIGHT + _GAP
        with self._scroller.view(rect, ceil_div(len(sets), _COLUMNS) * pitch - _GAP) as top:
            columns = split(FRect(rect.x, top, rect.width, _TILE_HEIGHT), _COLUMNS, _GAP)
            for index, row in enumerate(sets):
                line, column = divmod(index, _COLUMNS)
                if (tile := columns[column].move(0, line * pitch)).colliderect(rect):
                    self._draw_set(tile, row)

    def _draw_set(self, rect: FRect, row: CardSetRow) -> None:
        kit, name, goal = self.kit, f"set.{row.set}", goal_of_set(self.album, row.set)
        cards, have = self.binder.deck.sets[row.set], count_owned(self.album, row.set)
        kit.controls.add(Control(name, rect, partial(self.binder.open_set, row.set)))
        rect = rect.move(0, -3 * kit.controls.is_hovered(name))
        kit.canvas.plate(rect, theme.OWN_CARD if goal is Goal.TAKEN else CARDS[goal])
        inside = Cutter(inset(rect, 8, 9).move(0, -2))
        cover = inside.left(78, 6)
        kit.canvas.plate(cover.inflate(4, 4), look.COVER_EDGE)
        if picture := self.binder.easel.cover(cards[-1], cover):
            kit.canvas.stamp(picture, cover.center)
        fill = theme.GOLD_FILL if have == len(cards) else self.binder.style.fill
        bar(kit, inside.bottom(21), have / len(cards), f"{have} / {len(cards)}", fill)
        self._draw_prize(inside.bottom(28), row, goal)
        kit.canvas.paragraph(kit.say(cards[0].set_title), look.SET_NAME, inside.rest.inflate(4, 4))

    def _draw_prize(self, rect: FRect, row: CardSetRow, goal: Goal) -> None:
        kit = self.kit
        if goal is Goal.TAKEN:
            kit.canvas.icon("icons/tick", rect.center, 27)
        elif goal is Goal.READY:
            label = Icon("icons/gift"), kit.say("event.claim")
            label_row(kit, label, look.READY, rect.move(0, -1 - 2 * kit.motion.wave(0.9)), 26)
        else:
            item, amount = next(iter(row.rewards.items()), ("", 0))
            more = " …" if len(row.rewards) > 1 else ""
            if item:
                picture = Icon(reward_picture(self.stage.game.content, item))
                label_row(kit, (picture, f"{amount}{more}"), theme.SMALL_LABEL, rect, 24)

    def _draw_triumph(self, rect: FRect) -> None:
        kit, content, prize = self.kit, self.stage.game.content, self.album.album_prize
        kit.canvas.plate(rect, theme.OWN_CARD)
        inside = Cutter(inset(rect, 30, 20))
        emblem = inside.left(340, 20).center
        with kit.canvas.clipped(inset(rect, 4)):
            rays(kit, emblem)
        badges = (reward_picture(content, item) for item in prize if item in content.looks)
        picture = next(badges, self.binder.style.icon)
        kit.canvas.icon(picture, emblem, 230, 1 + 0.03 * kit.motion.wave(1.6))
        kit.canvas.text(kit.say("album.full"), look.HEADLINE, inside.top(84, 20))
        draw_rewards(self.stage, inside.top(170), prize)
