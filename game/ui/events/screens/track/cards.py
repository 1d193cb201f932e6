"""A short track, as a large card for each stage."""

from functools import partial

from pygame import FRect

from game.content.liveops.tracks import StageRow
from game.liveops.mechanics.tracks.track import Track
from game.liveops.stages import stage_key
from game.ui.events.fittings import draw_showcase
from game.ui.events.parts import CARDS, Goal, draw_chips
from game.ui.events.screen import EventScreen
from game.ui.events.screens.track.progress import stage_goal, stage_share
from game.ui.events.style import Style
from game.ui.kit import theme
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred_row, inset
from game.ui.kit.widgets import bar, button, header


def draw_cards(screen: EventScreen[Track], rect: FRect, rows: list[StageRow]) -> None:
    for place, row in zip(centred_row(rect, len(rows), 290, 40), rows, strict=True):
        _draw_card(screen, place, row)


def _draw_card(screen: EventScreen[Track], rect: FRect, row: StageRow) -> None:
    kit, live = screen.kit, screen.live
    key, goal = stage_key(row), stage_goal(live, row)
    kit.canvas.plate(rect, CARDS[goal])
    inside = Cutter(inset(rect, 9).move(0, -1))
    _draw_foot(screen, inset(inside.bottom(54), 10, 4), row, goal)
    kit.canvas.paragraph(_about(kit, row), theme.CAPTION, inside.bottom(28))
    won = (prize.rewards for prize in live.run.unclaimed if prize.key == key)
    if rewards := next(won, row.rewards):
        draw_chips(screen.stage, f"{key}.prize", inside.bottom(48, 4), rewards)
    pictures, is_near = _pictures(screen.style, row), goal in (Goal.NEXT, Goal.READY)
    draw_showcase(kit, inside.rest, screen.style, *pictures, lit=is_near, floats=is_near)
    header(kit, rect, kit.say("event.stage", number=row.stage))


def _draw_foot(screen: EventScreen[Track], rect: FRect, row: StageRow, goal: Goal) -> None:
    kit, style, key = screen.kit, screen.style, stage_key(row)
    if goal is Goal.READY:
        button(kit, key, inset(rect, 30, 0), kit.say("event.claim"), partial(screen.claim, key))
    else:
        share = stage_share(screen.live, row)
        count = f"{round(share * row.points)} / {row.points}"
        bar(kit, inset(rect, 12, 9).move(10, 0), share, count, style.fill)
        picture = "icons/tick" if goal is Goal.TAKEN else style.token
        kit.canvas.icon(picture, (rect.x + 10, rect.centery), 40)


def _about(kit: Kit, row: StageRow) -> str:
    if row.return_percent:
        return kit.say("event.returns", percent=row.return_percent)
    return kit.say("event.surprise") if row.pool else ""


def _pictures(style: Style, row: StageRow) -> list[str]:
    if row.return_percent:
        return [style.token] * row.stage
    return [f"icons/prize{min(row.stage, 3)}"]
