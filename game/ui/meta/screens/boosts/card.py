"""One boost: its lantern or kettle on the stump, and beside it what it gives and what to do."""

from functools import partial

from pygame import FRect

from game.base.units import DAY, SECOND
from game.meta.chores import ClaimChore
from game.meta.greetings import Kindle
from game.ui.events.parts import draw_pill, play_button
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, centred, centred_row
from game.ui.kit.widgets import RAYS_MASTER, Icon, badge, bar, button, label_row, rays
from game.ui.meta.ahead import BOOST_SIZE
from game.ui.meta.parts import command_button, draw_how
from game.ui.meta.rooms import Room, open_room
from game.ui.meta.screens.boosts.gifts import draw_gift, gifts_of
from game.ui.meta.screens.boosts.phases import Boost, Phase
from game.ui.pictures import boost_picture
from game.ui.stage import Stage


def draw_on_stump(stage: Stage, rect: FRect, boost: Boost, flare: float) -> None:
    kit, (row, phase, glow) = stage.kit, boost
    inside, whole = Cutter(rect), row.duration_s * SECOND
    gauge, place = inside.bottom(42), centred(inside.top(BOOST_SIZE).center, BOOST_SIZE)
    kit.controls.add(Control(f"boost.{row.id}", place, tooltip=kit.say("greeting.tip")))
    if glow:
        rays(kit, place.center, RAYS_MASTER)
        left = glow.until - stage.game.state.now
        words = kit.say("greeting.left", time=time_left(kit.say, left))
        bar(kit, centred(gauge.center, 260, 34), left / whole, words, theme.GOLD_FILL)
    elif not boost.is_spent:
        words = kit.say("greeting.lasts", time=time_left(kit.say, whole))
        draw_pill(kit, centred(gauge.center, 190, gauge.height), "icons/clock", words)
    hop = -5 * abs(kit.motion.wave(1.8)) if phase is Phase.READY else -24 * flare
    tint = theme.RESTING if phase is Phase.COLD else None
    kit.canvas.icon(boost.picture, place.move(0, hop).center, BOOST_SIZE, tint=tint)


def draw_terms(stage: Stage, rect: FRect, boost: Boost) -> None:
    kit, (row, phase, glow), inside = stage.kit, boost, Cutter(rect)
    key = f"greeting.{row.id}.{phase}" if phase is not Phase.QUEUED else "greeting.queued"
    words = kit.say(key, days=row.absence_s * SECOND // DAY)
    draw_how(kit, inside.top(58, 12), words, is_dark=True)
    _draw_action(stage, inside.bottom(64, 14), boost)
    gifts = gifts_of(stage, row, glow)
    for place, gift in zip(centred_row(inside.rest, len(gifts), 320, 12), gifts, strict=True):
        draw_gift(stage, place, gift, is_dim=gift.is_spent or boost.is_spent, is_lit=bool(glow))


def _draw_action(stage: Stage, rect: FRect, boost: Boost) -> None:
    kit, row, place = stage.kit, boost.row, centred(rect.center, 340, rect.height)
    if boost.phase is Phase.READY:
        label = Icon(boost_picture(row.id, is_lit=True)), kit.say(f"greeting.{row.id}.light")
        command_button(stage, "claim", place, label, Kindle(), beckons=True)
    elif boost.glow and row.chores and row.chores in stage.game.state.meta.chores:
        label = Icon(Room.CHORES.picture()), kit.say("greeting.chores.see")
        enter = partial(open_room, stage, Room.CHORES, row.chores)
        button(kit, "chores", place, label, enter, theme.BLUE, beckons=True)
        if stage.game.allows(ClaimChore(row.chores)):
            badge(kit, place.move(-8, 4).topright, "!")
    elif boost.glow:
        play_button(stage, place)
    else:
        icon, key = ("tick", "spent") if boost.is_spent else ("hourglass", "later")
        kit.canvas.plate(place, theme.GHOST_PANEL)
        label_row(kit, (Icon(f"icons/{icon}"), kit.say(f"greeting.{key}")), theme.ON_PICTURE, place)
