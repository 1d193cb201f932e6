"""One card at a size to be enjoyed, with what it is worth and where it is found."""

from pygame import FRect
from pygame.event import Event as InputEvent

from game.ui.events.parts import draw_chips
from game.ui.events.screens.album.cards import card_rect, draw_card, draw_gap
from game.ui.events.screens.album.deck import Card
from game.ui.events.screens.album.page import STEP_KEYS, Binder, draw_arrows
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Icon, label_row
from game.ui.popups.popup import Popup


class CloseUpPopup(Popup):
    """The album beneath keeps the easel at work."""

    size = (820, 610)
    sound = "card_flip"

    def __init__(self, binder: Binder, cards: list[Card], index: int) -> None:
        super().__init__(binder.stage)
        self._binder, self._cards, self._index = binder, cards, index
        self.frame, self.ribbon, self.heading = binder.style.dress

    @property
    def card(self) -> Card:
        return self._cards[self._index]

    @property
    def title(self) -> str:
        return self.kit.say(self.card.set_title)

    def key_down(self, key: InputEvent) -> None:
        if key.key in STEP_KEYS:
            self._step(STEP_KEYS[key.key])
        else:
            super().key_down(key)

    def draw_body(self, body: FRect) -> None:
        inside, is_owned = Cutter(inset(body, 10, 0)), self._binder.live.owns(self.card.row)
        place = card_rect(inside.left(360, 28).move(0, 14).center, 480)
        (draw_card if is_owned else draw_gap)(self.kit, self._binder.easel, self.card, place)
        turner = inset(inside.bottom(60, 24), 50, 0)
        draw_arrows(self.kit, turner, self._step)
        self.kit.canvas.text(f"{self._index + 1} / {len(self._cards)}", theme.HEADING, turner)
        inside.top(30)
        self._draw_facts(inside, is_owned)

    def _draw_facts(self, inside: Cutter, is_owned: bool) -> None:
        kit, row = self.kit, self.card.row
        kit.canvas.text(kit.say(self.card.title), theme.PAGE_TITLE, inside.top(46))
        kind = inside.top(36, 14)
        if row.gold:
            label_row(kit, (Icon("icons/crown"), kit.say("album.gold")), theme.LABEL, kind, 32)
        status = inside.top(54, 14)
        kit.canvas.plate(status, theme.GOOD_WELL if is_owned else theme.WELL)
        icon, words = ("tick", "album.owned") if is_owned else ("question", "album.missing")
        label_row(kit, (Icon(f"icons/{icon}"), kit.say(words)), theme.LABEL, status, 32)
        kit.canvas.paragraph(
            kit.say("album.worth", count=row.stars), theme.BODY, inside.top(56, 14)
        )
        well = Cutter(inside.top(120))
        kit.canvas.plate(well.rest, theme.WELL)
        kit.canvas.text(kit.say("album.found_in"), theme.SMALL_LABEL, well.top(42))
        packs = self.game.content.card_packs.values()
        sources = {pack.id: 1 for pack in packs if pack.gold or not row.gold}
        draw_chips(self.stage, "packs", inset(well.top(62), 8, 0), sources)

    def _step(self, steps: int) -> None:
        self._index = (self._index + steps) % len(self._cards)
        self.kit.sound.play("card_flip")
