"""The season's own screen, over its board: a tab for each of its parts."""

from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent

from game.liveops.mechanics.boards.season import Season
from game.ui.events.parts import play_button
from game.ui.events.screen import EventScreen
from game.ui.events.screens.boards.season import tabs
from game.ui.events.screens.boards.season.levels import draw_experience, draw_levels
from game.ui.events.screens.boards.season.story import draw_story
from game.ui.events.screens.boards.season.trophies import draw_trophies
from game.ui.events.screens.offers.chain import ChainPanel
from game.ui.events.screens.passes.lanes import LanesPanel
from game.ui.events.style import BANNER_HEIGHT, SCENE_SIZE
from game.ui.kit import theme
from game.ui.kit.layout import centred, centred_row
from game.ui.kit.widgets import Icon, Scroller, badge, button
from game.ui.scene import Scene
from game.ui.stage import Stage

_TABS_WIDTH = 640
_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


def open_season(stage: Stage, live: Season, tab: tabs.Tab | None = None) -> None:
    stage.scenes.push(SeasonScreen(stage, live, tab))


class SeasonScreen(EventScreen[Season]):
    def __init__(self, stage: Stage, live: Season, tab: tabs.Tab | None = None) -> None:
        """With no tab named, the first in which a prize waits."""
        super().__init__(stage, live)
        self._tabs = tabs.tabs_of(live)
        fallback = max(self._tabs, key=lambda one: tabs.news_in(live, one) > 0)
        self.tab = tab if tab and tab in self._tabs else fallback
        self._lanes, self._chain = LanesPanel(self), ChainPanel(stage)
        self._scroller = Scroller(self.kit, "season")

    @property
    def remark(self) -> str:
        return self.kit.say(f"side.tab.{self.tab.name}.words")

    def successor(self) -> Scene | None:
        if not (live := self.reloaded):
            return None
        screen = SeasonScreen(self.stage, live, self.tab)
        screen.skip_entrance()
        return screen

    def update(self) -> None:
        super().update()
        if self.is_over:
            self.close()  # The page beneath tells of the end.

    def key_down(self, key: InputEvent) -> None:
        if step := _STEPS.get(key.key):
            self._turn_to(self._tabs[(self._tabs.index(self.tab) + step) % len(self._tabs)])
        elif self.tab == tabs.PASS:
            self._lanes.key_down(key)
        super().key_down(key)

    def draw_body(self, body: FRect) -> None:
        super().draw_body(body)
        kit, foot = self.kit, self.rect.centery - SCENE_SIZE[1] / 2 + BANNER_HEIGHT - 27
        strip = centred((self.rect.centerx + 10, foot), _TABS_WIDTH, 44)
        places = centred_row(strip, len(self._tabs), 150, 5)
        for place, tab in zip(places, self._tabs, strict=True):
            look = theme.BLUE if tab == self.tab else theme.CREAM
            label = Icon(tab.icon), kit.say(f"side.tab.{tab.name}")
            button(kit, f"tab.{tab.name}", place, label, partial(self._turn_to, tab), look)
            if news := tabs.news_in(self.live, tab):
                badge(kit, (place.right - 10, place.top), str(news))

    def draw_gauge(self, rect: FRect) -> None:
        draw_experience(self.kit, rect, self.live)

    def draw_action(self, rect: FRect) -> None:
        play_button(self.stage, rect, self.close)

    def draw_field(self, rect: FRect) -> None:
        match self.tab:
            case tabs.LEVELS:
                draw_levels(self, rect)
            case tabs.TROPHIES:
                draw_trophies(self, rect, self._scroller)
            case tabs.STORY:
                draw_story(self, rect, self._scroller)
            case tabs.PASS:
                self._lanes.draw(rect, self.live.lanes)
            case tabs.OFFER:
                self._chain.draw(rect, self.live.chain)

    def _turn_to(self, tab: tabs.Tab) -> None:
        self.kit.sound.play("page")
        self.tab, self._scroller = tab, Scroller(self.kit, "season")
