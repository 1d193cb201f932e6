"""The season's level, and the prizes of the levels to come."""

from functools import partial
from itertools import pairwise

from pygame import FRect

from game.content.liveops.tracks import StageRow
from game.liveops.mechanics.boards.season import Season
from game.liveops.stages import stage_key
from game.ui.events.parts import CARDS, Goal, draw_chips, goal_of
from game.ui.events.screen import EventScreen
from game.ui.events.screens.boards import look
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, centred_row, inset, stack
from game.ui.kit.widgets import Icon, bar, button, label_row
from game.ui.pictures import SEASON_EXP

_MOST_SHOWN = 9
_CHIP = 62


def draw_experience(kit: Kit, rect: FRect, live: Season) -> None:
    gauge, track = live.stages.gauge, centred(rect.center, rect.width - 42, 30).move(21, 0)
    kit.controls.add(Control("experience", rect, tooltip=kit.say("side.level.tip")))
    if gauge:
        bar(kit, track, gauge.have / gauge.need, f"{gauge.have} / {gauge.need}", look.EXPERIENCE)
    else:
        bar(kit, track, 1, kit.say("level.top"), theme.GOLD_FILL)
    _draw_star(kit, centred((rect.x + 26, rect.centery), 58), live.level)


def draw_levels(screen: EventScreen[Season], rect: FRect) -> None:
    """Of a long ladder, the stretch that begins with the first prize not yet taken."""
    live, kit, field = screen.live, screen.kit, Cutter(rect)
    rows, reached = live.stages.rows, live.progress.climb.reached
    waiting = (index for index, row in enumerate(rows) if live.is_unclaimed(stage_key(row)))
    first = max(0, min(next(waiting, reached), len(rows) - _MOST_SHOWN))
    shown, trail = rows[first:][:_MOST_SHOWN], field.top(62, 4)
    places = centred_row(field.rest, len(shown), 140, 6)
    for (before, after), row in zip(pairwise(places), shown[1:], strict=True):
        track = FRect(before.centerx, trail.centery - 9, after.centerx - before.centerx, 18)
        share = live.progress.climb.points / row.points if row is live.stages.next else 0
        bar(kit, track, 1 if row.stage <= reached else share, fill=look.EXPERIENCE)
    for place, row in zip(places, shown, strict=True):
        star = centred((place.centerx, trail.centery), 62)
        _draw_star(kit, star, row.stage + 1, None if row.stage <= reached else theme.RESTING)
        _draw_level(screen, place, row)


def _draw_star(kit: Kit, rect: FRect, level: int, tint: str | None = None) -> None:
    kit.canvas.icon(SEASON_EXP, rect.center, rect.width, tint=tint)
    kit.canvas.text(str(level), look.ON_EXPERIENCE, inset(rect, 10).move(0, 2))


def _draw_level(screen: EventScreen[Season], rect: FRect, row: StageRow) -> None:
    kit, live, key = screen.kit, screen.live, stage_key(row)
    goal = goal_of(row.stage, live.progress.climb.reached, live.is_unclaimed(key))
    kit.canvas.plate(rect, CARDS[goal])
    inside = Cutter(inset(rect, 6, 10))
    foot = inside.bottom(42, 4)
    items = list(row.rewards.items())
    across = 1 if len(items) <= 3 else 2
    lines = [dict(items[start:][:across]) for start in range(0, len(items), across)]
    tallest = min(inside.rest.width / across, _CHIP + 22)
    for number, line in enumerate(stack(inside.rest, len(lines), 4, tallest)):
        draw_chips(screen.stage, f"{key}.{number}", line, lines[number])
    if goal is Goal.READY:
        button(kit, key, foot, kit.say("event.claim"), partial(screen.claim, key), beckons=True)
    elif goal is Goal.TAKEN:
        kit.canvas.icon("icons/tick", foot.center, 36)
    else:
        label_row(kit, (Icon(SEASON_EXP), str(row.points)), theme.LABEL, foot)
