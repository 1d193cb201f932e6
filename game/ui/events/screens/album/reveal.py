"""Opening a pack. Its cards and stars have been granted already, so this is all for show."""

from functools import partial
from typing import NamedTuple

from pygame import Color, FRect, Vector2

from game.core.economy.rewards import total_of
from game.core.state import DuePopup
from game.liveops.mechanics.cards.album import Album
from game.liveops.roster import roster
from game.ui.events.parts import draw_chips
from game.ui.events.screens.album import look
from game.ui.events.screens.album.cards import STAR
from game.ui.events.screens.album.deck import Card
from game.ui.events.screens.album.opening import Opening
from game.ui.events.screens.album.screen import AlbumScreen
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import Icon, button, label_row
from game.ui.popups.popup import Popup
from game.ui.popups.queued import QueuedPopup
from game.ui.stage import Stage


class _Layout(NamedTuple):
    heading: FRect
    purse: FRect
    table: FRect
    news: FRect
    buttons: FRect


class RevealPopup(QueuedPopup):
    size = (1220, 740)
    sound = "whoosh"

    def __init__(self, stage: Stage, due: DuePopup) -> None:
        Popup.__init__(self, stage)  # The other queued popups open on confetti. Here it is earned.
        self.due, self.rewards, self.places = due, {}, []
        albums = (
            live for live in roster(self.game.world).lives.values() if isinstance(live, Album)
        )
        album, pack = next(albums, None), self.game.content.card_packs.get(due.subject)
        self.opening = Opening(self.kit, album, pack, due) if album and pack else None

    def accept(self) -> None:
        if self.opening and not self.opening.show.done:
            self.opening.show.hurry()
        else:
            self.close()

    def press(self, at: Vector2) -> None:
        """The steady clicks that hurry the show must not also dismiss what it has shown."""
        if not self._listening:
            super().press(at)
        if self.opening and not self.opening.show.done:
            self.opening.show.hurry()

    def update(self) -> None:
        super().update()
        if self.opening and self.due in self.game.state.popups:
            layout = self._layout()
            self.opening.update(layout.table, Vector2(layout.purse.center))
        else:
            self.close()

    def draw(self) -> None:
        canvas, leaving = self.kit.canvas, self._exit.progress if self._exit else 0
        presence = min(1, 2.5 * self._entrance.progress) * (1 - leaving)
        canvas.tint(Color(theme.WHITE).lerp(look.STAGE_DIM, presence))
        if self.opening and presence and not self._exit:
            layout = self._layout()
            self._draw_heading(self.opening, layout)
            self.opening.draw(layout.table)
            self._draw_outcome(self.opening, layout)
        if not self._listening:
            self.kit.controls.clear()

    def _layout(self) -> _Layout:
        inside = Cutter(self.rect.move(0, -16))
        heading, buttons = inside.top(64, 22), inside.bottom(60, 14)
        news = inside.bottom(68, 6)
        return _Layout(heading, inset(Cutter(heading).right(150), 0, 9), inside.rest, news, buttons)

    def _draw_heading(self, opening: Opening, layout: _Layout) -> None:
        kit, name = self.kit, self.stage.name_of(self.due.subject)
        _, plate, style = style_of(opening.album).dress
        ribbon = centred(layout.heading.center, max(280, kit.canvas.measure(name, style) + 70), 60)
        kit.canvas.plate(ribbon, plate)
        kit.canvas.text(name, style, inset(ribbon, 18, 0).move(0, -3))
        kit.canvas.plate(layout.purse, theme.PILL)
        label = Icon(STAR), abbreviated(opening.stars)
        label_row(kit, label, theme.COUNTER, layout.purse.move(0, -1), 34)

    def _draw_outcome(self, opening: Opening, layout: _Layout) -> None:
        kit = self.kit
        if not opening.show.done:
            kit.canvas.text(kit.say("album.hurry"), theme.ON_DARK, layout.buttons, alpha=0.7)
            return
        if completed := opening.completed:
            self._draw_news(opening.album, completed, centred(layout.news.center, 640, 68))
        album, keep = centred_row(layout.buttons, 2, 250, 16)
        label, visit = (Icon("icons/cards"), kit.say("album.look")), partial(self._visit, opening)
        button(kit, "album", album, label, visit, theme.BLUE, beckons=bool(completed))
        button(kit, "confirm", keep, kit.say("album.keep"), self.close, beckons=not completed)

    def _draw_news(self, album: Album, completed: list[Card], rect: FRect) -> None:
        kit, say = self.kit, self.kit.say
        prize = total_of(album.sets[card.row.set - 1].rewards for card in completed)
        if album.progress.full:
            words, prize = say("album.full"), album.album_prize
        elif len(completed) > 1:
            words = say("album.completed_many", count=len(completed))
        else:
            words = say("album.completed", name=say(completed[0].set_title))
        kit.canvas.plate(rect, theme.OWN_CARD)
        inside = Cutter(inset(rect, 16, 8).move(0, -2))
        kit.canvas.icon("icons/trophy", inside.left(54, 8).center, 54)
        draw_chips(self.stage, "prize", inside.right(min(220, 56 * len(prize) + 10), 8), prize)
        kit.canvas.text(words, theme.HEADING, inside.rest)

    def _visit(self, opening: Opening) -> None:
        """At the set that has been filled, if there is one to claim."""
        self.close()
        screen = AlbumScreen(self.stage, opening.album)
        if len(completed := opening.completed) == 1 and not opening.album.progress.full:
            screen.open_set(completed[0].row.set)
        self.stage.scenes.push(screen)
