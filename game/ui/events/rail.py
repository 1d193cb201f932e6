"""The events' icons beside the board. Those that do not fit fold into one button."""

from functools import partial

from pygame import FRect, Vector2

from game.core.world import World
from game.liveops.live import AnyLive
from game.liveops.roster import entrances
from game.ui.events.doors import open_calendar, open_event, open_overview
from game.ui.events.entrances import draw_entrance, waiting_in
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Icon, badge, button
from game.ui.stage import Stage

RAIL_WIDTH = 62

_PITCH = 76
_BUTTON_HEIGHT = 50
_GAP = 6


def on_the_rail(world: World) -> list[AnyLive]:
    """One with nothing left to give makes way for the others."""
    lives = (live for group in entrances(world, at_home=False).values() for live in group)
    return sorted(lives, key=lambda live: live.complete and not waiting_in(live))


class Rail:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._spots: dict[str, Vector2] = {}

    def spot_of(self, activity: str) -> Vector2 | None:
        """The button, for an icon that is folded away."""
        return self._spots.get(activity)

    def open_first(self) -> None:
        """The first with a prize waiting, or else the first."""
        lives = sorted(on_the_rail(self._stage.game.world), key=lambda live: not live.run.unclaimed)
        if lives:
            open_event(self._stage, lives[0].id)

    def draw(self, rect: FRect) -> None:
        stage, lives = self._stage, self._stage.ask(on_the_rail)
        head = _BUTTON_HEIGHT + 2 * _GAP
        folds = head + len(lives) * _PITCH > rect.height
        shown = int((rect.height - head - _BUTTON_HEIGHT) // _PITCH) if folds else len(lives)
        rect = Cutter(rect).top(head + shown * _PITCH + folds * (_BUTTON_HEIGHT + 2))
        stage.kit.canvas.plate(rect, theme.GHOST_PANEL)
        stage.kit.controls.add(Control("events", rect))
        inside, self._spots = Cutter(inset(rect, 2, 4)), {}
        self._draw_calendar_button(inset(inside.top(_BUTTON_HEIGHT, _GAP), 2, 0))
        for live in lives[:shown]:
            place = inside.top(_PITCH - 5, 5)
            self._spots[live.id] = Vector2(place.centerx, place.top + 28)
            stage.draw_still(live.id, place, partial(draw_entrance, stage, place, live))
        if folds:
            self._draw_fold(inset(inside.top(_BUTTON_HEIGHT), 2, 0), lives[shown:])

    def _draw_calendar_button(self, rect: FRect) -> None:
        kit, on_click = self._stage.kit, partial(open_calendar, self._stage)
        label, tooltip = [Icon("icons/calendar")], kit.say("calendar.title")
        button(kit, "calendar", rect, label, on_click, theme.CREAM, tooltip=tooltip, icon_size=40)

    def _draw_fold(self, rect: FRect, folded: list[AnyLive]) -> None:
        """Its dot counts the events that have something waiting."""
        kit, on_click = self._stage.kit, partial(open_overview, self._stage)
        self._spots |= {live.id: Vector2(rect.center) for live in folded}
        tooltip = kit.say("event.overview")
        button(kit, "more_events", rect, f"+{len(folded)}", on_click, theme.BLUE, tooltip=tooltip)
        if waiting := sum(bool(waiting_in(live) or live.has_news) for live in folded):
            badge(kit, (rect.right - 9, rect.top + 3), str(waiting))
