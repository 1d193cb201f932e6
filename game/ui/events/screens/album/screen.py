"""The album: its contents, a page for each set, the star chests and the packs."""

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent

from game.base.units import DAY
from game.content.economy import Rewards
from game.core.event import Event
from game.liveops.events import StarChestOpened
from game.liveops.mechanics.cards.album import Album
from game.ui.events.screen import EventScreen
from game.ui.events.screens.album.cards import STAR
from game.ui.events.screens.album.chests import ChestsPage, can_open_a_chest, chest_picture
from game.ui.events.screens.album.contents import ContentsPage
from game.ui.events.screens.album.deck import Deck
from game.ui.events.screens.album.easel import Easel
from game.ui.events.screens.album.packs import PacksPage
from game.ui.events.screens.album.page import STEP_KEYS, Page
from game.ui.events.screens.album.set_page import SetPage
from game.ui.events.style import BANNER_HEIGHT, SCENE_SIZE
from game.ui.kit import theme
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, badge, button, label_row
from game.ui.scene import Scene
from game.ui.stage import Stage

_DOOR_WIDTH = 186


class AlbumScreen(EventScreen[Album]):
    prize_caption = "album.prize"

    def __init__(self, stage: Stage, live: Album) -> None:
        super().__init__(stage, live)
        self.deck, self.easel = Deck(live), Easel(self.kit, self.style)
        self._contents = ContentsPage(self)
        self.page: Page = self._contents

    @property
    def remark(self) -> str:
        progress, ends_at = self.live.progress, self.live.run.ends_at
        if progress.full:
            return self.kit.say("album.filled")
        if ends_at is not None and ends_at - self.live.now < DAY:
            return self.kit.say("album.last_day")
        if progress.albums:
            return self.kit.say("album.again", number=progress.albums + 1)
        return super().remark

    @property
    def next_prize(self) -> Rewards:
        return self.live.album_prize

    def successor(self) -> Scene | None:
        if not (live := self.reloaded):
            return None
        screen, page = AlbumScreen(self.stage, live), self.page
        screen.skip_entrance()
        if isinstance(page, SetPage) and page.row.set <= len(live.sets):
            screen.page = SetPage(screen, page.row.set)
        elif isinstance(page, PacksPage | ChestsPage):
            screen.page = type(page)(screen)
        return screen

    def open_set(self, number: int) -> None:
        self._turn_to(SetPage(self, number))

    def claim(self, prize: str | None = None) -> None:
        was_full = self.live.progress.full
        super().claim(prize)
        if was_full and not (self.live.progress.full or self.is_over):
            self.kit.sound.play("victory")
            self.kit.toasts.show(self.kit.say("album.begun"), self.style.icon)

    def accept(self) -> None:
        if self.page is self._contents:
            super().accept()
        elif not self.page.accept():
            self._go_back()

    def key_down(self, key: InputEvent) -> None:
        if key.key == pygame.K_ESCAPE and self.page is not self._contents:
            self._go_back()
        elif key.key in STEP_KEYS:
            self.page.step(STEP_KEYS[key.key])
        elif pygame.K_1 <= key.key <= pygame.K_9:
            self.page.choose(key.key - pygame.K_1)
        else:
            super().key_down(key)

    def show(self, event: Event) -> None:
        super().show(event)
        if isinstance(event, StarChestOpened) and isinstance(self.page, ChestsPage):
            self.page.celebrate(event)

    def update(self) -> None:
        super().update()
        if self._entrance.done:  # Until then, the frames have enough to paint.
            self.easel.work()

    def draw_body(self, body: FRect) -> None:
        scene = centred(self.rect.center, *SCENE_SIZE).move(0, -2)
        inside = Cutter(inset(scene, 20, 14))
        if self.page is self._contents:
            super().draw_body(body)
            self._draw_doors(FRect(scene.x + 14, scene.y + 132, scene.width - 28, 46))
            return
        if isinstance(self.page, SetPage):
            inside.top(22)
            top = inset(FRect(inside.rest.topleft, (inside.rest.width, 94)), 22, 22)
        else:
            top = Cutter(inside.top(BANNER_HEIGHT - 20, 14)).bottom(50)
        self.page.draw(inside.rest)
        self._draw_way_back(Cutter(top))

    def draw_field(self, rect: FRect) -> None:
        self._contents.draw(rect)

    def _draw_doors(self, rect: FRect) -> None:
        kit, line = self.kit, Cutter(rect)
        label = Icon("icons/cards"), kit.say("album.packs")
        button(kit, "packs", line.left(206), label, self._open_packs, theme.PURPLE)
        place, label = line.right(_DOOR_WIDTH), (Icon(chest_picture(3)), kit.say("album.chests"))
        button(kit, "chests", place, label, self._open_chests, theme.BLUE)
        self._draw_purse(centred(place.move(0, -26).midtop, 120, 40))
        if self.stage.ask(can_open_a_chest):
            badge(kit, place.move(-6, 4).topright, "!")

    def _draw_way_back(self, line: Cutter) -> None:
        kit = self.kit
        label = Icon("icons/undo"), kit.say("album.back")
        button(kit, "back", line.left(160), label, self._go_back, theme.CREAM)
        self._draw_purse(inset(line.right(160), 0, 3))

    def _draw_purse(self, rect: FRect) -> None:
        stars = abbreviated(self.game.state.activities.stars)
        self.kit.canvas.plate(rect, theme.PILL)
        label_row(self.kit, (Icon(STAR), stars), theme.COUNTER, rect.move(0, -1), 32)

    def _open_packs(self) -> None:
        self._turn_to(PacksPage(self))

    def _open_chests(self) -> None:
        self._turn_to(ChestsPage(self))

    def _go_back(self) -> None:
        self._turn_to(self._contents)

    def _turn_to(self, page: Page) -> None:
        if type(page) is not type(self.page):
            # The old page's controls must not answer the rest of this frame's input.
            self.kit.controls.clear()
            self.kit.controls.focused = None
        self.page = page
        self.kit.sound.play("page")
