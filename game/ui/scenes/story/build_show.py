"""The show after a build: coins and hammer fly in, the camera closes in, the object is revealed."""

from functools import partial

from pygame import Vector2

from game.content.economy import Currency
from game.content.story import Camera
from game.core.story.events import Built
from game.ui.hud import flying_count
from game.ui.kit.effects import CONFETTI, DUST, SPARKLES
from game.ui.kit.motion import ease_in, ease_in_out, hump
from game.ui.kit.widgets import rays
from game.ui.scenes.story.camera import zoom_about, zoom_for
from game.ui.scenes.story.room import Room
from game.ui.stage import Stage

_COINS_SECONDS = 0.6
_KNOCKS = 3
_KNOCK_SECONDS = 0.24
_REVEAL_SECONDS = 0.5
_ADMIRE_SECONDS = 0.45
_RETREAT_SECONDS = 0.5
_HAMMER_OFFSET = Vector2(-50, -20)


class BuildShow:
    """The build itself is already done and saved. Leaving in the middle of this loses nothing."""

    def __init__(self, stage: Stage, room: Room, event: Built) -> None:
        point, coins = event.point, event.coins
        self._kit, self._room, self.point = stage.kit, room, point
        focused = stage.game.content.story.settings.camera is Camera.FOCUS
        self._closeness = zoom_for(stage.kit.canvas, room.place(point)) - 1 if focused else 0
        self._after = frozenset(stage.game.state.story.built)
        motion, knocking = stage.kit.motion, _KNOCKS * _KNOCK_SECONDS
        self._hammer = motion.tween(knocking, delay=_COINS_SECONDS)
        self.reveal = motion.tween(_REVEAL_SECONDS, ease_in_out, _COINS_SECONDS + knocking)
        self._glow = motion.tween(
            _REVEAL_SECONDS + _ADMIRE_SECONDS, hump, _COINS_SECONDS + knocking
        )
        self._cues = [
            *((_COINS_SECONDS + _KNOCK_SECONDS * (n + 0.8), self._knock) for n in range(_KNOCKS)),
            (_COINS_SECONDS + knocking, self._unveil),
        ]
        self._approach = motion.tween(_COINS_SECONDS, ease_in_out)
        admired = _COINS_SECONDS + knocking + _REVEAL_SECONDS + _ADMIRE_SECONDS
        self._retreat = motion.tween(_RETREAT_SECONDS, ease_in_out, admired - _RETREAT_SECONDS / 2)
        self._started = motion.now
        toolbox = stage.kit.canvas.bounds.midbottom
        strike = room.spot(point) + _HAMMER_OFFSET
        stage.kit.effects.fly("icons/hammer", toolbox, strike, 120, seconds=_COINS_SECONDS)
        for index in range(flying_count(coins)):
            stage.kit.effects.fly(
                "icons/coin",
                stage.hud.anchor(Currency.COIN),
                room.spot(point),
                42,
                delay=index * 0.05,
                seconds=0.45,
                on_landing=partial(stage.kit.sound.play, "coin"),
            )

    @property
    def done(self) -> bool:
        return self._retreat.done and not self._cues

    def update(self) -> None:
        motion = self._kit.motion
        while self._cues and (motion.reduced or motion.now - self._started >= self._cues[0][0]):
            self._cues.pop(0)[1]()

    def draw(self) -> None:
        canvas, spot = self._kit.canvas, self._room.spot(self.point)
        if not self.reveal.done:
            canvas.cover(self._room.picture(self._after - {self.point}))
        if self.reveal.started:
            canvas.cover(self._room.picture(self._after), self.reveal.value)
        zoom_about(canvas, spot, 1 + self._closeness * (self._approach.value - self._retreat.value))
        if self.reveal.started:
            rays(self._kit, spot, alpha=self._glow.value)
        elif self._hammer.started:
            beat = self._hammer.progress * _KNOCKS % 1
            raised = 1 - ease_in(beat / 0.8) if beat < 0.8 else (beat - 0.8) / 0.2
            degrees = 70 * raised - 45
            # It swings about the end of its handle, at the bottom left of the drawing.
            grip = spot + _HAMMER_OFFSET + Vector2(-40, 20)
            canvas.turned_icon(
                "icons/hammer", grip + Vector2(40, -40).rotate(-degrees), 120, degrees
            )

    def _knock(self) -> None:
        self._kit.sound.play("hammer")
        self._kit.effects.spray(DUST, self._room.spot(self.point) + Vector2(24, 26), 1.6)

    def _unveil(self) -> None:
        spot = self._room.spot(self.point)
        self._kit.sound.play("build")
        self._kit.effects.spray(SPARKLES, spot, 2)
        self._kit.effects.spray(CONFETTI, spot, 0.7)
