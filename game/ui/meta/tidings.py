"""A slip that tells of a finished chore or achievement. It keeps to a corner, clear of toasts."""

from typing import NamedTuple

from pygame import FRect

from game.content.economy import Rewards
from game.core.economy.rewards import total_of
from game.core.event import Event
from game.core.meta.events import ChoreDone
from game.meta.achievements import shown_achievements
from game.meta.chores import chores_of, lists_in_hand
from game.meta.events import Achieved, ChoresPaid
from game.ui.events.how_to import DEED_PICTURES
from game.ui.events.parts import task_in_words
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.motion import Tween, ease_out
from game.ui.meta.rooms import Room
from game.ui.stage import Stage

_PLACE = FRect(8, 4, 326, 62)
_STAY, _SLIDE = 3.2, 0.25


class Tiding(NamedTuple):
    picture: str
    heading: str
    words: str


class Tidings:
    """What comes while one slip is up is gathered, and each kind of it told in one more."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit = stage, stage.kit
        self._chores: list[str] = []
        self._achievements: list[str] = []
        self._payments: list[Rewards] = []
        self._slip: tuple[Tiding, Tween] | None = None
        stage.watch(self._note)

    @property
    def showing(self) -> Tiding | None:
        return self._slip[0] if self._slip and not self._slip[1].done else None

    def _note(self, event: Event) -> None:
        if isinstance(event, ChoreDone):
            self._chores.append(event.chore)
        elif isinstance(event, Achieved):
            self._achievements.append(event.achievement)
        elif isinstance(event, ChoresPaid) and not event.claimed:
            self._payments.append(dict(event.rewards))

    def _take_next(self) -> Tiding | None:
        """Nothing is told of a prize that has been claimed meanwhile."""
        say, world = self._kit.say, self._stage.game.world
        if self._payments:
            rewards, self._payments = total_of(self._payments), []
            prizes = say.listed(self._stage.describe(rewards).splitlines())
            return Tiding("icons/gift", say("chore.paid"), prizes)
        chores = (task for row in lists_in_hand(world) for task in chores_of(world, row.id))
        for topic, room, names, tasks in (
            ("achievement", Room.ACHIEVEMENTS, self._achievements, shown_achievements(world)),
            ("chore", Room.CHORES, self._chores, chores),
        ):
            done = [task.row for task in tasks if task.is_claimable and task.row.id in names]
            names.clear()
            if len(done) == 1:
                words = task_in_words(self._kit, done[0].deed, done[0].amount)
                return Tiding(DEED_PICTURES[done[0].deed], say(f"{topic}.done", count=1), words)
            if done:
                heading = say(f"{topic}.done", count=len(done))
                return Tiding(room.picture(), heading, say("chore.waiting"))
        return None

    def draw(self) -> None:
        kit = self._kit
        has_news = self._chores or self._achievements or self._payments
        must_wait = self.showing or self._stage.scenes.top.secret  # It could spoil a reveal.
        if has_news and not must_wait and (tiding := self._take_next()):
            self._slip = tiding, kit.motion.timer(_STAY)
            kit.sound.play("milestone")
        if self._slip and self.showing:
            tiding, life = self._slip
            from_an_end = _STAY * min(life.progress, 1 - life.progress)
            presence = 1 if kit.motion.reduced else ease_out(min(1, from_an_end / _SLIDE))
            self._draw_slip(_PLACE.move(0, (presence - 1) * (_PLACE.bottom + 10)), tiding)

    def _draw_slip(self, rect: FRect, tiding: Tiding) -> None:
        canvas, inside = self._kit.canvas, Cutter(inset(rect, 10, 6).move(0, -2))
        canvas.plate(rect, theme.READY_CARD)
        picture = inside.left(48, 10)
        canvas.icon(tiding.picture, picture.center, 48)
        canvas.icon("icons/tick", picture.move(-4, -8).bottomright, 24)
        canvas.text(tiding.heading, theme.LABEL, inside.top(27), "left")
        words = canvas.elided(tiding.words, theme.ADVICE, inside.rest.width * 1.15)
        canvas.text(words, theme.ADVICE, inside.rest, "left")
