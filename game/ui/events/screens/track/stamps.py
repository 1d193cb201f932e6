"""A track of one short stage, as a card with a stamp for each point."""

from functools import partial

from pygame import FRect

from game.base.units import ceil_div
from game.content.liveops.tracks import StageRow
from game.content.store import Placement
from game.core.store.adverts import adverts_left
from game.liveops.commands import WatchAndClaim
from game.liveops.mechanics.tracks.track import Track
from game.liveops.stages import stage_key
from game.ui.events.fittings import draw_showcase
from game.ui.events.parts import CARDS, Goal, draw_stop
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, in_rows, inset, stack
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, button, header
from game.ui.popups.advert import watch_advert
from game.ui.stage import Stage


def draw_stamps(screen: EventScreen[Track], rect: FRect, row: StageRow) -> None:
    kit, inside = screen.kit, Cutter(rect)
    _draw_prize(screen, inside.right(380, 70), row)
    kit.canvas.icon(
        "icons/arrow", (inside.rest.right + 35 + 3 * kit.motion.wave(1), rect.centery), 60
    )
    kit.canvas.plate(inside.rest, screen.style.panel)
    header(kit, inside.rest, kit.say("event.stamps"))
    is_full = screen.live.complete or bool(screen.due)
    rows = in_rows(range(row.points), ceil_div(row.points, 2))
    for line, own in zip(stack(inset(inside.rest, 20), len(rows), 12, 116), rows, strict=True):
        side = min(line.height, line.width / len(rows[0]) - 8)
        for place, number in zip(centred_row(line, len(own), side, 8), own, strict=True):
            is_stamped = is_full or number < screen.live.progress.climb.points
            well = centred(place.center, side)
            kit.canvas.plate(well, theme.NEXT_STOP if is_stamped else theme.SPENT_STOP)
            alpha = 1 if is_stamped else 0.25
            kit.canvas.icon(screen.style.token, well.center, side * 0.72, alpha=alpha)
            tag(kit, well.move(0, -4).midbottom, str(number + 1), screen.style.band)


def _draw_prize(screen: EventScreen[Track], rect: FRect, row: StageRow) -> None:
    kit, live, inside = screen.kit, screen.live, Cutter(inset(rect, 9).move(0, -1))
    goal = Goal.READY if live.run.unclaimed else Goal.NEXT
    kit.canvas.plate(rect, CARDS[goal])
    if live.row.advert:
        _draw_advert(screen.stage, inset(inside.bottom(60, 8), 2), WatchAndClaim(live.id))
    draw_showcase(kit, inside.rest, screen.style)
    stop = centred(inside.rest.center, 120)
    draw_stop(screen.stage, stage_key(row), stop, row.rewards, goal, screen.claim)


def _draw_advert(stage: Stage, rect: FRect, command: WatchAndClaim) -> None:
    kit, game = stage.kit, stage.game
    left = adverts_left(game.world, Placement.PRIZE)
    times = game.content.tables.adverts.prize_multiplier
    label = Icon("icons/video"), kit.say("advert.multiply", times=times, count=left)
    look = theme.BLUE if game.allows(command) else theme.GREY
    button(kit, "advert", rect, label, partial(watch_advert, stage, command, "icons/gift"), look)
