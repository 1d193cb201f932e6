"""The home screen, from which everything else is reached."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event as InputEvent
from pygame.typing import Point

from game.base.refusal import Refusal
from game.content.features import UnlockRow
from game.content.flows import Flow
from game.content.player import LookKind
from game.core.orders.serving import Deliver
from game.core.player.inbox import needs_attention
from game.core.story.route import builds_made, entries, entries_ahead
from game.core.unlocks import unlocked_at
from game.core.world import World
from game.meta.openings import awaited
from game.ui.events.doors import open_calendar
from game.ui.events.weather import draw_storm
from game.ui.input import CONFIRM_KEYS
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.snowfall import draw_snowfall
from game.ui.kit.widgets import Icon, badge, bar, button, header, icon_button, tile_button
from game.ui.meta.locks import has_daily_systems
from game.ui.name_card import draw_name_card
from game.ui.pictures import home_picture
from game.ui.popups.book import BookPopup
from game.ui.popups.inbox import InboxPopup
from game.ui.popups.journal import JournalPopup
from game.ui.popups.profile import ProfilePopup
from game.ui.popups.rewards import draw_unlock
from game.ui.scene import Place, Scene
from game.ui.scenes.backdrop import backdrop, prepare_backdrop
from game.ui.scenes.home.event_column import LEFT, RIGHT, EventColumn
from game.ui.scenes.story.goal_card import draw_goal
from game.ui.scenes.top_bar import draw_top_bar, open_settings
from game.ui.stage import Stage

_COLUMN = 290
_TILE = 90
_CARDS = (400, 150)
_CORNER = 246


def _thaw(world: World) -> tuple[int, int]:
    """The builds made, and the builds that there are."""
    points, route = world.content.story.chapter_points, [*entries(world), *entries_ahead(world)]
    return builds_made(world), sum(len(points[entry.chapter]) for entry in route)


def _next_unlock(world: World) -> UnlockRow | None:
    levels = sorted(
        level for level in world.content.unlocks.values() if level > world.state.story.level
    )
    ahead = (row for level in levels for row in unlocked_at(world.content, level))
    return awaited(world) or next(ahead, None)


def _ready_orders(world: World) -> int:
    plans = (Deliver(order.id).check(world) for order in world.state.orders.open)
    return sum(not isinstance(plan, Refusal) for plan in plans)


class HomePage(Scene):
    music = "hearth"
    flow = Flow.HOME

    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit, self._world = stage, stage.kit, stage.game.world
        self._doors: dict[str, Callable[[], None]] = {
            "map": partial(stage.go, Place.MAP),
            "journal": lambda: stage.scenes.push(JournalPopup(stage)),
            "mail": lambda: stage.scenes.push(InboxPopup(stage)),
            "book": lambda: stage.scenes.push(BookPopup(stage, None, None)),
            "calendar": partial(open_calendar, stage),
        }
        self._events = EventColumn(stage, LEFT), EventColumn(stage, RIGHT)

    @property
    def gift_spot(self) -> Point:
        return self._cards()[1].center

    def prepare(self) -> None:
        prepare_backdrop(self._kit.canvas, home_picture(self._world))

    def draw(self) -> None:
        stage, kit = self._stage, self._kit
        kit.canvas.cover(backdrop(kit.canvas, stage.ask(home_picture)))
        draw_storm(stage)
        made, total = stage.ask(_thaw)
        draw_snowfall(kit, max(0, 1 - made / total))
        strip, top, (goal, play) = stage.hud.rect, theme.HUD_HEIGHT + 10, self._cards()
        page = Cutter(FRect(strip.x, top, strip.width, play.top - theme.GAP - top))
        column, doors = Cutter(page.left(_COLUMN, theme.GAP)), page.right(_TILE, 8)
        # Tab follows the order of drawing, so what is most worth doing comes first.
        self._draw_daily_systems(page.rest, play)
        self._draw_play(play)
        draw_goal(stage, goal)
        self._draw_player(column.top(136, theme.GAP), made, total)
        if unlock := stage.ask(_next_unlock):
            self._draw_next_unlock(column.top(104, theme.GAP), unlock)
        self._draw_doors(Cutter(doors))
        column.rest.height += play.height + theme.GAP
        for events, room in zip(self._events, (column.rest, page.rest), strict=True):
            events.draw(room)
        draw_top_bar(stage, with_home=False)

    def key_down(self, key: InputEvent) -> None:
        if key.key in CONFIRM_KEYS:
            self._stage.go(Place.BOARD)
        elif key.key == pygame.K_b:
            self._stage.go(Place.STORY)
        elif key.key == pygame.K_ESCAPE:
            open_settings(self._stage)

    def _cards(self) -> tuple[FRect, FRect]:
        bounds, (width, height) = self._kit.canvas.bounds, _CARDS
        top = bounds.bottom - height - 22
        return FRect(bounds.centerx - width + 30, top, width, height), FRect(
            bounds.centerx + 50, top, 320, height
        )

    def _draw_daily_systems(self, sky: FRect, play: FRect) -> None:
        """Their code is imported only once it is needed."""
        stage = self._stage
        if stage.ask(has_daily_systems):
            from game.ui.meta.home import draw_daily_systems

            corner = FRect(stage.hud.rect.right - _CORNER, play.top, _CORNER, play.height)
            draw_daily_systems(stage, sky, corner)

    def _draw_player(self, rect: FRect, made: int, total: int) -> None:
        stage, kit, inside = self._stage, self._kit, Cutter(inset(rect, 8).move(0, -2))
        kit.controls.add(Control("profile", rect, lambda: stage.scenes.push(ProfilePopup(stage))))
        kit.canvas.plate(
            rect, theme.INSTANT_PANEL if kit.controls.is_hovered("profile") else theme.PANEL
        )
        card = inside.top(88, 4)
        draw_name_card(stage, card, kit.say("home.profile"))
        corner = card.right - 18, card.bottom - 16
        icon_button(
            kit, "pencil", corner, 30, "icons/pencil", self._rename, kit.say("profile.type")
        )
        track = inset(inside.rest, 26, 2)
        bar(kit, track, made / total, f"{kit.say('home.thaw')}  {made} / {total}")
        kit.canvas.icon("icons/snowflake", track.move(-8, 0).midleft, 32)
        kit.canvas.icon("icons/clover", track.move(8, 0).midright, 34)

    def _rename(self) -> None:
        self._stage.scenes.push(ProfilePopup(self._stage, LookKind.EFFECT))

    def _draw_next_unlock(self, place: FRect, unlock: UnlockRow) -> None:
        kit, rect = self._kit, Cutter(place).bottom(place.height - 10)
        kit.canvas.plate(rect, theme.PANEL)
        is_earned = unlock.level <= self._world.state.story.level
        header(kit, rect, kit.say("today.soon" if is_earned else "home.next", level=unlock.level))
        draw_unlock(self._stage, inset(rect, 6, 10).move(0, 5), unlock)

    def _draw_doors(self, column: Cutter) -> None:
        kit, letters = self._kit, self._world.state.inbox.letters
        for name, on_click in self._doors.items():
            rect = column.top(_TILE + 8, 10)
            tile_button(kit, name, rect, f"icons/{name}", kit.say(f"home.{name}"), on_click)
            if name == "mail" and (
                new := sum(needs_attention(self._world, one) for one in letters)
            ):
                badge(kit, (rect.right - 8, rect.top + 6), str(new))

    def _draw_play(self, rect: FRect) -> None:
        stage, kit = self._stage, self._kit
        label, go = (Icon("icons/board"), kit.say("home.play")), partial(stage.go, Place.BOARD)
        button(kit, "to_board", rect, label, go, theme.PLAY, beckons=True, icon_size=104)
        if waiting := stage.ask(_ready_orders) + len(self._world.state.gifts):
            badge(kit, (rect.right - 12, rect.top + 8), str(waiting))
