"""The small cards left of the board: its prizes, its pass and its season."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.economy import Rewards
from game.liveops.mechanics.boards.boards import Boards
from game.liveops.mechanics.boards.season import Season
from game.liveops.mechanics.passes import Pass
from game.liveops.roster import roster
from game.ui.events.doors import open_event
from game.ui.events.parts import draw_chips
from game.ui.events.screens.boards.season.levels import draw_experience
from game.ui.events.screens.boards.season.tabs import Tab, news_in, tabs_of
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred_row, inset
from game.ui.kit.widgets import badge, bar, tile_button
from game.ui.stage import Stage

PASS_HEIGHT = 80
SEASON_HEIGHT = 146
PRIZE_HEIGHT = 82


def pass_of(live: Boards) -> Pass | None:
    passes = (one for one in roster(live.world).lives.values() if isinstance(one, Pass))
    return next((one for one in passes if one.progress.leader == live.id), None)


def draw_pass(stage: Stage, rect: FRect, live: Pass) -> None:
    kit, style, due = stage.kit, style_of(live), len(live.run.unclaimed)
    kit.controls.add(Control("pass", rect, partial(open_event, stage, live.id)))
    kit.canvas.plate(rect, theme.INSTANT_PANEL if kit.controls.is_hovered("pass") else style.panel)
    inside = Cutter(inset(rect, 10, 8).move(0, -2))
    kit.canvas.icon(style.icon, inside.left(64, 8).center, 66)
    kit.canvas.icon("icons/arrow", inside.right(30, 8).center, 30)
    kit.canvas.text(kit.say(style.title), theme.LABEL, inside.top(32, 2), "left")
    have, need = live.completion
    bar(kit, inside.top(24), have / max(1, need), f"{have} / {need}", style.fill)
    if due or not live.run.introduced:
        badge(kit, (rect.right - 10, rect.top + 6), str(due or "!"))


def draw_season(stage: Stage, rect: FRect, live: Season, on_open: Callable[[Tab], None]) -> None:
    kit, inside, tabs = stage.kit, Cutter(inset(rect, 10, 8).move(0, -2)), tabs_of(live)
    kit.canvas.plate(rect, theme.PANEL)
    draw_experience(kit, inset(inside.top(50, 4), 4, 0), live)
    for place, tab in zip(centred_row(inside.rest, len(tabs), 76, 3), tabs, strict=True):
        caption = kit.say(f"side.tab.{tab.name}")
        tile_button(kit, f"season.{tab.name}", place, tab.icon, caption, partial(on_open, tab))
        if news := news_in(live, tab):
            badge(kit, (place.right - 9, place.top + 3), str(news))


def draw_due(stage: Stage, rect: FRect, due: Rewards, draw_claim: Callable[[FRect], None]) -> None:
    kit, inside = stage.kit, Cutter(inset(rect, 12, 6).move(0, -2))
    kit.canvas.plate(rect, theme.READY_PANEL)
    draw_claim(inset(inside.right(128, 8), 0, 9))
    kit.canvas.text(kit.say("event.won"), theme.SMALL_CAPTION, inside.top(20))
    draw_chips(stage, "prize", inset(inside.rest, 0, 2), due)


def draw_salvage(stage: Stage, rect: FRect, live: Boards) -> None:
    kit, inside = stage.kit, Cutter(inset(rect, 12, 6).move(0, -2))
    kit.controls.add(Control("recycling", rect, tooltip=kit.say("side.salvage.tip")))
    kit.canvas.plate(rect, theme.PANEL)
    kit.canvas.icon("icons/refresh", inside.left(48, 8).center, 46)
    if salvage := live.salvage:
        kit.canvas.text(kit.say("side.salvage"), theme.SMALL_CAPTION, inside.top(20))
        draw_chips(stage, "salvage", inset(inside.rest, 0, 2), salvage)
    else:
        kit.canvas.paragraph(kit.say("side.salvage.none"), theme.ADVICE, inside.rest, "left")
