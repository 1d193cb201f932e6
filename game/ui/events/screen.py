"""What every event's screen has: its scene, the time left, the host and the prizes due."""

from typing import Generic, TypeVar

from pygame import FRect

from game.content.dialogue import Mood
from game.content.economy import Rewards
from game.content.flows import PopupKind
from game.core.activities.state import Status
from game.core.economy.rewards import total_of
from game.core.event import Event
from game.core.popups import Dismiss
from game.core.state import DuePopup
from game.liveops.commands import Claim, Introduce, Join
from game.liveops.events import PrizesPaid
from game.liveops.live import AnyLive
from game.liveops.roster import roster
from game.ui.events.how_to import HowToPopup
from game.ui.events.parts import banner_foot, draw_chips, draw_pill, play_button, time_to_go
from game.ui.events.style import BANNER_HEIGHT, style_of
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.motion import Tween
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import Icon, bar, button
from game.ui.meta.market_doors import draw_exchange_door
from game.ui.popups.scenic import ScenicPopup
from game.ui.stage import Stage

L = TypeVar("L", bound=AnyLive)

_STRIP_HEIGHT = 88
_LAST_LOOK = 1.4
"""Seconds for which the screen stays after its run has gone."""


class EventScreen(ScenicPopup, Generic[L]):
    ways_on = ("claim", "close")
    prize_caption = "event.next_prize"

    def __init__(self, stage: Stage, live: L) -> None:
        super().__init__(stage)
        self.live, self.style = live, style_of(live)
        self.frame, self.ribbon, self.heading = self.style.dress
        self.scene = self.style.scene
        self._farewell: Tween | None = None
        stage.run(Introduce(live.id))

    @property
    def title(self) -> str:
        return self.kit.say(self.style.title)

    @property
    def remark(self) -> str:
        """What the host says while the event runs."""
        if self.live.complete:
            return self.kit.say("event.last_claim" if self.due else "event.all_done")
        return self.kit.say(f"{self.style.title}.intro")

    @property
    def last_words(self) -> str:
        return self.kit.say("event.over")

    @property
    def next_prize(self) -> Rewards:
        return {}

    @property
    def due(self) -> Rewards:
        return total_of(prize.rewards for prize in self.live.run.unclaimed)

    @property
    def is_over(self) -> bool:
        return self.live.run.status in (Status.SETTLING, Status.EXPIRED)

    @property
    def reloaded(self) -> L | None:
        """The same activity of the same game, under the present tables."""
        live = roster(self.game.world).lives.get(self.live.id)
        return live if isinstance(live, type(self.live)) and live.state is self.live.state else None

    def draw_field(self, rect: FRect) -> None:
        """The part that is the mechanic's own."""

    def claim(self, prize: str | None = None) -> None:
        self.stage.attempt(Claim(self.live.id, prize))

    def join(self, difficulty: str | None = None) -> None:
        if self.stage.attempt(Join(self.live.id, difficulty)):
            self.kit.sound.play("event_start")

    def accept(self) -> None:
        if self.live.run.unclaimed:
            self.claim()
        else:
            self.close()

    def leave(self) -> None:
        super().leave()
        self.stage.run(Dismiss(popup=DuePopup(PopupKind.EVENT_RESULT, self.live.id)))

    def show(self, event: Event) -> None:
        if isinstance(event, PrizesPaid) and event.activity == self.live.id and event.claimed:
            self.hand_over(dict(event.rewards))

    def update(self) -> None:
        super().update()
        present = roster(self.game.world).lives.get(self.live.id)
        if isinstance(present, type(self.live)) and present.run is self.live.run:
            self.live = present
        elif self._farewell is None:
            self._farewell = self.kit.motion.timer(_LAST_LOOK)
        elif self._farewell.done:
            self.close()

    def draw_body(self, body: FRect) -> None:
        foot = Cutter(banner_foot(self.scene_rect))
        self.draw_time(foot.left(206))
        self.draw_how_to(foot.right(186, 8))
        draw_exchange_door(self.stage, foot.right(186), self.live.id)
        inside = Cutter(inset(self.scene_rect, 20, 0))
        inside.top(BANNER_HEIGHT)
        inside.bottom(14)
        self._draw_strip(inside.top(_STRIP_HEIGHT, 10))
        self.draw_field(inside.rest)

    def draw_gauge(self, rect: FRect) -> None:
        if gauge := self.live.gauge:
            track = centred(rect.center, rect.width - 40, 30).move(20, 0)
            count = f"{gauge.have} / {gauge.need}"
            bar(self.kit, track, gauge.have / gauge.need, count, self.style.fill)
            self.kit.canvas.icon(self.style.token, track.move(-14, 0).midleft, 46)

    def draw_action(self, rect: FRect) -> None:
        """The button for when no prize is due."""
        kit = self.kit
        if self.is_over or self.live.complete:
            button(kit, "done", rect, kit.say("event.close"), self.close, theme.BLUE)
        else:
            play_button(self.stage, rect)

    def draw_claim(self, rect: FRect) -> None:
        label = Icon("icons/gift"), self.kit.say("event.claim")
        button(self.kit, "claim", rect, label, self.claim, beckons=True)

    def draw_how_to(self, rect: FRect, caption: str = "event.how_to") -> None:
        label = Icon("icons/question"), self.kit.say(caption)
        button(self.kit, "how_to", rect, label, self.show_how_to, theme.CREAM)

    def draw_retry(self, rect: FRect) -> None:
        label = Icon("icons/refresh"), self.kit.say("event.retry")
        button(self.kit, "join", rect, label, self.join, beckons=True)

    def show_how_to(self) -> None:
        self.stage.scenes.push(HowToPopup(self.stage, self.live))

    def draw_time(self, rect: FRect) -> None:
        draw_pill(self.kit, rect, "icons/clock", time_to_go(self.kit, self.live))

    def _draw_strip(self, rect: FRect) -> None:
        kit, due = self.kit, self.due
        kit.canvas.plate(rect, theme.READY_CARD if due else theme.CARD)
        inside = Cutter(inset(rect, 10, 8).move(0, -2))
        place = inset(inside.right(164, 10), 2, 7)
        if due:
            self.draw_claim(place)
        else:
            self.draw_action(place)
        if prize := due or ({} if self.is_over else self.next_prize):
            well = Cutter(inside.right(190, 12))
            kit.canvas.plate(well.rest, theme.GOOD_WELL if due else theme.WELL)
            caption = kit.say("event.won" if due else self.prize_caption)
            kit.canvas.text(caption, theme.SMALL_CAPTION, well.top(19))
            draw_chips(self.stage, "prize", inset(well.rest, 4, 2), prize)
        if self.live.gauge and not self.is_over:
            self.draw_gauge(inside.right(220, 10))
        mood = Mood.HAPPY if due or self.live.complete else Mood.NEUTRAL
        words = self.last_words if self.is_over else self.remark
        speech(kit, inside.rest, self.style.host(mood), words, theme.BODY)
