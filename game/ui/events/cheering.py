"""Sends points flying to an event's icon, and tells of its prizes and rounds."""

from functools import partial

from pygame import Vector2
from pygame.typing import Point

from game.content.economy import CURRENCIES
from game.core.activities.state import Status
from game.liveops import events
from game.liveops.roster import roster
from game.ui.events.parts import earned_picture
from game.ui.events.style import style_of
from game.ui.kit.effects import GLINTS, SPARKLES
from game.ui.pictures import reward_picture
from game.ui.stage import Stage

_TOKEN = 30


def cheer(stage: Stage, event: events.ActivityEvent, start: Point, icon: Vector2 | None) -> None:
    """`start` is where the deed was done."""
    kit, live = stage.kit, roster(stage.game.world).lives.get(event.activity)
    if live is None:
        return
    style = style_of(live)
    match event:
        case events.PointsScored() if icon:
            land = partial(_land, stage, icon)
            kit.effects.fly(earned_picture(kit, style), start, icon, _TOKEN, on_landing=land)
        case events.PrizeWon() if icon:
            kit.effects.spray(SPARKLES, icon)
            kit.sound.play("milestone")
        case events.OrderBonus():
            for item, amount in event.rewards:
                if item in CURRENCIES:
                    stage.hud.collect(CURRENCIES[item], amount, start)
                else:
                    picture = reward_picture(stage.game.content, item)
                    kit.effects.fly(picture, start, stage.scenes.page.gift_spot, 60, delay=0.3)
        case events.RoundEnded():
            key = "event.toast.won" if event.place else "event.toast.lost"
            kit.sound.play("victory" if event.place else "defeat")
            kit.toasts.show(kit.say(key, name=kit.say(style.title), number=event.round), style.icon)
        case events.ActivityChanged(status=Status.RUNNING | Status.SIGNUP):
            if live.row.has_an_icon and not live.run.introduced:
                kit.toasts.show(kit.say("event.toast.begun", name=kit.say(style.title)), style.icon)


def _land(stage: Stage, icon: Vector2) -> None:
    stage.kit.sound.play("points")
    stage.kit.effects.spray(GLINTS._replace(particles=2), icon, 0.7)
