"""The counters along the top of a page, with what their buttons open."""

from functools import partial

from pygame import FRect

from game.core.story.chapters import starts_in_story
from game.ui.kit import theme
from game.ui.kit.layout import Cutter
from game.ui.kit.widgets import Icon, button
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.next_level import NextLevelPopup
from game.ui.popups.settings import SettingsPopup
from game.ui.popups.shop import ShopPopup
from game.ui.popups.shortfall import sells_gems
from game.ui.scene import Place
from game.ui.stage import Stage


def open_settings(stage: Stage) -> None:
    stage.scenes.push(SettingsPopup(stage))


def draw_top_bar(stage: Stage, *, with_home: bool = True) -> None:
    name = "top bar", with_home, stage.hud.reading
    stage.draw_still(name, stage.hud.rect, partial(_draw_top_bar, stage, with_home), may_lag=True)


def _draw_top_bar(stage: Stage, with_home: bool) -> None:
    has_gems = sells_gems(stage.game.world)
    spare = stage.hud.draw(
        lambda: stage.scenes.push(NextLevelPopup(stage)),
        lambda: stage.scenes.push(EnergyPopup(stage)),
        (lambda: stage.scenes.push(ShopPopup(stage, "gems"))) if has_gems else None,
        partial(open_settings, stage),
    )
    if with_home and not starts_in_story(stage.game.world):
        square_button(stage, "home", Cutter(spare).right(56), Place.HOME)


def square_button(stage: Stage, name: str, rect: FRect, place: Place) -> None:
    label, tooltip = [Icon(f"icons/{name}")], stage.kit.say(f"tip.{name}")
    go = partial(stage.go, place)
    button(stage.kit, name, rect, label, go, theme.CREAM, tooltip=tooltip, icon_size=42)
