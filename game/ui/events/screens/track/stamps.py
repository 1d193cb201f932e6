"""A track of one short stage, as a card with a stamp for each point."""

from functools import partial

from pygame import FRect

from game.content.liveops.tracks import StageRow
from game.content.store import Placement
from game.core.store.adverts import adverts_left
from game.liveops.commands import WatchAndClaim
from game.liveops.mechanics.tracks.track import Track
from game.liveops.stages import stage_key
from game.ui.events.parts import Goal, draw_stop
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.widgets import Icon, button, header
from game.ui.popups.advert import watch_advert
from game.ui.stage import Stage


def draw_stamps(screen: EventScreen[Track], rect: FRect, row: StageRow) -> None:
    kit, live = screen.kit, screen.live
    kit.canvas.plate(rect, theme.CARD)
    header(kit, rect, kit.say("event.stamps", count=row.points))
    inside = Cutter(inset(rect, 24, 26))
    foot = inside.bottom(60, 10)
    *stamps, last = centred_row(inside.rest, row.points + 1, 104, 8)
    is_full = live.complete or bool(screen.due)
    for number, place in enumerate(stamps, 1):
        stamped = is_full or number <= live.progress.climb.points
        well = centred(place.center, place.width - 8)
        kit.canvas.plate(well, theme.READY_STOP if stamped else theme.SPENT_STOP)
        alpha = 1 if stamped else 0.25
        kit.canvas.icon(screen.style.token, well.center, well.width * 0.72, alpha=alpha)
    stop = centred(last.center, last.width + 10)
    goal = Goal.READY if live.run.unclaimed else Goal.NEXT
    draw_stop(screen.stage, stage_key(row), stop, row.rewards, goal, screen.claim)
    if live.row.advert:
        _draw_advert(screen.stage, centred(foot.center, 440, foot.height), WatchAndClaim(live.id))


def _draw_advert(stage: Stage, rect: FRect, command: WatchAndClaim) -> None:
    kit, game = stage.kit, stage.game
    left = adverts_left(game.world, Placement.PRIZE)
    times = game.content.tables.adverts.prize_multiplier
    label = Icon("icons/video"), kit.say("advert.multiply", times=times, count=left)
    look = theme.BLUE if game.allows(command) else theme.GREY
    button(kit, "advert", rect, label, partial(watch_advert, stage, command, "icons/gift"), look)
