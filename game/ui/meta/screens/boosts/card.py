"""One boost: its lantern or kettle, beside what it gives and above what to do."""

from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.base.units import DAY, SECOND
from game.content.meta.welcome import Greeting, GreetingRow
from game.core.meta.state import Glow
from game.core.world import World
from game.meta.chores import ClaimChore
from game.meta.greetings import Kindle, burning, earned_greetings
from game.ui.events.parts import play_button
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import time_left
from game.ui.kit.layout import Cutter, centred, inset, stack
from game.ui.kit.widgets import Icon, badge, bar, button, header, label_row, rays
from game.ui.meta.parts import command_button
from game.ui.meta.rooms import Room, open_room
from game.ui.meta.screens.boosts.gifts import draw_gift, gifts_of
from game.ui.stage import Stage

_PICTURE = 200
_NIGHT = theme.Plate("#2c3878", "#6c84c4", 16, "#1b2458", 2)
_HEARTH = theme.Plate("#a8341c", "#f8a038", 16, "#7a2410", 2)


class Phase(StrEnum):
    BURNING = auto()
    READY = auto()
    QUEUED = auto()
    """Earned, and behind the other."""
    COLD = auto()


_CARDS = {Phase.BURNING: theme.OWN_CARD, Phase.READY: theme.READY_CARD, Phase.QUEUED: theme.CARD}


class Boost(NamedTuple):
    row: GreetingRow
    phase: Phase
    glow: Glow | None = None

    @property
    def is_spent(self) -> bool:
        """For good, whereas the kettle can be earned again."""
        return self.phase is Phase.COLD and self.row.id is Greeting.NEWCOMER


def boosts(world: World) -> list[Boost]:
    """In the table's order, so that none moves when it is lit."""
    lit, earned = burning(world), earned_greetings(world)

    def boost_of(row: GreetingRow) -> Boost:
        if lit and lit[1].id is row.id:
            return Boost(row, Phase.BURNING, lit[0])
        if row not in earned:
            return Boost(row, Phase.COLD)
        return Boost(row, Phase.READY if row is earned[0] and not lit else Phase.QUEUED)

    return [boost_of(row) for row in world.content.tables.greetings]


def draw_boost(stage: Stage, rect: FRect, boost: Boost, flare: float) -> None:
    kit, (row, phase, _) = stage.kit, boost
    kit.canvas.plate(rect, _CARDS.get(phase, theme.SPENT_CARD))
    inside = Cutter(inset(rect, 16).move(0, -2))
    inside.top(6)
    key = f"greeting.{row.id}.{phase}" if phase is not Phase.QUEUED else "greeting.queued"
    words = kit.say(key, days=row.absence_s * SECOND // DAY)
    kit.canvas.paragraph(words, theme.BODY, inside.top(50, 6))
    foot, alcove = inside.bottom(60, 12), inside.left(_PICTURE + 8, 12)
    _draw_alcove(stage, alcove, boost, flare)
    gifts = gifts_of(stage, row, boost.glow)
    for place, gift in zip(stack(inside.rest, len(gifts), 8, 124), gifts, strict=True):
        draw_gift(stage, place, gift, is_dim=gift.is_spent or phase is Phase.COLD)
    _draw_action(stage, foot, boost)
    header(kit, rect, kit.say(f"greeting.{row.id}"))


def _draw_alcove(stage: Stage, rect: FRect, boost: Boost, flare: float) -> None:
    kit, canvas, (row, phase, glow) = stage.kit, stage.kit.canvas, boost
    canvas.plate(rect, _HEARTH if glow else _NIGHT)
    kit.controls.add(Control(f"boost.{row.id}", rect, tooltip=kit.say("greeting.tip")))
    inside, whole = Cutter(inset(rect, 10)), row.duration_s * SECOND
    gauge, picture = inside.bottom(30), f"meta/boosts/{row.id}"
    if glow:
        with canvas.clipped(inset(rect, 4)):
            rays(kit, inside.rest.center, 280)
        centre = inside.rest.move(0, 3 * kit.motion.wave(2)).center
        canvas.icon(picture, centre, _PICTURE, 1 + 0.3 * flare)
        left = glow.until - stage.game.state.now
        words = kit.say("greeting.left", time=time_left(kit.say, left))
        bar(kit, gauge, left / whole, words, theme.GOLD_FILL)
    else:
        tint = theme.SHADED if phase is Phase.COLD else None
        bob = 4 * kit.motion.wave(0.9) if phase is Phase.READY else 0
        canvas.icon(f"{picture}_cold", inside.rest.move(0, bob).center, _PICTURE, tint=tint)
        if not boost.is_spent:
            words = kit.say("greeting.lasts", time=time_left(kit.say, whole))
            label_row(kit, (Icon("icons/clock"), words), theme.ON_PICTURE, gauge)


def _draw_action(stage: Stage, rect: FRect, boost: Boost) -> None:
    kit, row, place = stage.kit, boost.row, centred(rect.center, 300, rect.height)
    if boost.phase is Phase.READY:
        label = Icon(f"meta/boosts/{row.id}"), kit.say(f"greeting.{row.id}.light")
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
        label_row(kit, (Icon(f"icons/{icon}"), kit.say(f"greeting.{key}")), theme.HEADING, place)
