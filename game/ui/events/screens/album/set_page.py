"""The page of one set: its cards, their gaps and its prize."""

from functools import partial

from pygame import FRect

from game.liveops.mechanics.cards.album import set_key
from game.ui.events.parts import CARDS, Goal, draw_chips
from game.ui.events.screens.album.cards import card_rect, draw_card, draw_gap
from game.ui.events.screens.album.close_up import CloseUpPopup
from game.ui.events.screens.album.deck import Card, count_owned
from game.ui.events.screens.album.page import Binder, Page, draw_arrows, goal_of_set
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset, split, stack
from game.ui.kit.motion import overshoot
from game.ui.kit.widgets import bar, button, key_hint

_COLUMNS = 5
_DEAL_PAUSE = 0.025
_CAPTIONS = {Goal.READY: "album.set_won", Goal.TAKEN: "album.set_taken"}


class SetPage(Page):
    def __init__(self, binder: Binder, number: int) -> None:
        super().__init__(binder)
        self.row, self._cards = self.album.sets[number - 1], binder.deck.sets[number]
        self._arrivals = [
            self.kit.motion.tween(theme.POP, overshoot, index * _DEAL_PAUSE)
            for index in range(len(self._cards))
        ]

    def step(self, steps: int) -> None:
        self.binder.open_set((self.row.set - 1 + steps) % len(self.album.sets) + 1)

    def accept(self) -> bool:
        if is_due := goal_of_set(self.album, self.row.set) is Goal.READY:
            self.binder.claim(set_key(self.row))
        return is_due

    def choose(self, index: int) -> None:
        if index < len(self._cards):
            self.stage.scenes.push(CloseUpPopup(self.binder, self._cards, index))

    def draw(self, rect: FRect) -> None:
        kit = self.kit
        kit.canvas.plate(rect, self.binder.style.panel)
        kit.controls.add(Control("leaves", rect, on_step=lambda steps: self.step(-steps)))
        inside = Cutter(inset(rect, 22, 16))
        self._draw_heading(inside.top(62, 20))
        places = [place for line in stack(inside.rest, 2, 22) for place in split(line, _COLUMNS, 8)]
        for index, (card, place) in enumerate(zip(self._cards, places, strict=False)):
            self._draw_card(index, card, card_rect(place.center, place.height))
        self._draw_prize(card_rect(places[-1].center, places[-1].height))

    def _draw_heading(self, rect: FRect) -> None:
        kit, middle = self.kit, centred(rect.center, 520, rect.height)
        draw_arrows(kit, middle, self.step)
        words = Cutter(inset(middle, 60, 0))
        kit.canvas.text(kit.say(self._cards[0].set_title), theme.PAGE_TITLE, words.top(42))
        place = kit.say("album.set_of", number=self.row.set, sets=len(self.album.sets))
        kit.canvas.text(place, theme.SMALL_LABEL, words.rest)

    def _draw_card(self, index: int, card: Card, rect: FRect) -> None:
        kit, name = self.kit, f"card.{card.row.card}"
        kit.controls.add(Control(name, rect, partial(self.choose, index)))
        lift = 5 * kit.controls.is_hovered(name) - 14 * (1 - self._arrivals[index].value)
        draw = draw_card if self.album.owns(card.row) else draw_gap
        draw(kit, self.binder.easel, card, rect.move(0, -lift))
        key_hint(kit, rect.topleft, index + 1)

    def _draw_prize(self, rect: FRect) -> None:
        kit, goal = self.kit, goal_of_set(self.album, self.row.set)
        kit.canvas.plate(rect, CARDS[goal])
        inside = Cutter(inset(rect, 12, 16))
        kit.canvas.text(
            kit.say(_CAPTIONS.get(goal, "album.set_prize")), theme.LABEL, inside.top(28)
        )
        foot, chips = inside.bottom(theme.BUTTON_HEIGHT, 6), inside.rest
        side = 96 if len(self.row.rewards) == 1 else 60
        draw_chips(self.stage, "prize", centred(chips.center, chips.width, side), self.row.rewards)
        if goal is Goal.READY:
            button(kit, "claim", foot, kit.say("event.claim"), self.accept, beckons=True)
            return
        have, need = count_owned(self.album, self.row.set), len(self._cards)
        fill = theme.GOLD_FILL if have == need else self.binder.style.fill
        bar(kit, inset(foot, 0, 12), have / need, f"{have} / {need}", fill)
        if goal is Goal.TAKEN:
            kit.canvas.icon("icons/tick", (chips.right - 26, chips.top + 32), 44)
