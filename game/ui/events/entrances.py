"""An event's icon."""

from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.core.activities.state import Status
from game.liveops.live import AnyLive
from game.liveops.mechanics.contests.ranking import Ranking
from game.ui.events.doors import open_event
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit, time_left
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import badge, bar
from game.ui.stage import Stage


def waiting_in(live: AnyLive) -> int:
    """Its prizes, or else its turns."""
    return len(live.run.unclaimed) or live.turns_waiting


def draw_entrance(stage: Stage, rect: FRect, live: AnyLive) -> None:
    kit, run = stage.kit, live.run
    style, name = style_of(live), f"event.{live.id}"
    gauge = live.gauge
    tooltip = kit.say(style.title) + (f"\n{gauge.have} / {gauge.need}" if gauge else "")
    kit.controls.add(Control(name, rect, partial(open_event, stage, live.id), tooltip))
    square = Cutter(rect).top(rect.width)
    foot = inset(Cutter(rect).bottom(18), 1, 0)
    zoom = 1.08 if kit.controls.is_hovered(name) else 1
    kit.canvas.icon(style.icon, square.center, square.width - 2, zoom)
    if words := time_in_words(stage, live):
        kit.canvas.plate(foot, theme.LEVEL_TAG)
        kit.canvas.text(words, theme.ON_RAIL, inset(foot, 1, 0))
        foot = foot.move(0, -15)
    if live.complete:
        kit.canvas.icon("icons/tick", (square.right - 11, square.bottom - 18), 24)
    elif isinstance(live, Ranking) and live.progress.heat.points:
        tag(kit, (square.left + 13, square.top + 11), str(live.place), theme.BOOST_TAG)
    elif gauge and gauge.have and run.status is Status.RUNNING:
        track = centred(foot.center, foot.width - 8, 12)
        bar(kit, track, gauge.have / gauge.need, fill=theme.GOLD_FILL)
    draw_news(kit, (square.right - 11, square.top + 11), live)


def draw_news(kit: Kit, centre: Point, live: AnyLive) -> None:
    run, waiting = live.run, waiting_in(live)
    if waiting or live.has_news or (run.status is Status.SIGNUP and not run.entered):
        badge(kit, centre, str(min(99, waiting) or "!"))


def time_in_words(stage: Stage, live: AnyLive) -> str | None:
    say, due = stage.kit.say, live.next_moment
    if live.run.status is Status.SETTLING:
        return say("event.ended")
    return None if due is None else time_left(say, due - stage.game.state.now)
