"""An event's icon, and the two groups of them at home."""

from functools import partial
from itertools import count

from pygame import FRect, Vector2
from pygame.typing import Point

from game.core.activities.state import Status
from game.liveops.live import AnyLive
from game.liveops.mechanics.contests.ranking import Ranking
from game.liveops.roster import entrances
from game.ui.events.doors import open_event
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit, time_left
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import badge, bar
from game.ui.stage import Stage

_HOME_PITCH = Vector2(88, 100)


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


def draw_at_home(stage: Stage, left: FRect, right: FRect, taken: FRect) -> None:
    """Location 1 fills the left in rows, and location 2 the right in columns from its edge."""
    groups = stage.recall("entrances", partial(entrances, stage.game.world, at_home=True))
    columns, rows = int(left.width // _HOME_PITCH.x), int(left.height // _HOME_PITCH.y)
    on_the_left, on_the_right = groups.get(1, []), groups.get(2, [])
    for number, live in enumerate(on_the_left[: columns * rows]):
        row, column = divmod(number, columns)
        _draw_at(stage, _place(left.topleft, column, row), live)
    cells = (divmod(number, int(right.height // _HOME_PITCH.y)) for number in count())
    places = (_place(right.topright, -1 - column, row) for column, row in cells)
    free = (place for place in places if not place.colliderect(taken))
    for live, place in zip(on_the_right + on_the_left[columns * rows :], free, strict=False):
        _draw_at(stage, place, live)


def _place(origin: Point, column: int, row: int) -> FRect:
    corner = Vector2(origin) + _HOME_PITCH.elementwise() * Vector2(column, row)
    return FRect(corner, _HOME_PITCH - Vector2(8, 8))


def _draw_at(stage: Stage, place: FRect, live: AnyLive) -> None:
    stage.kit.canvas.plate(place.inflate(4, 4).move(0, 1), theme.GHOST_PANEL)
    stage.draw_still(live.id, place, partial(draw_entrance, stage, inset(place, 2, 1), live))
