"""Turns the board's events into motion and sound."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from game.base.grid import Cell
from game.content.economy import CURRENCIES, Currency
from game.content.meta.perks import Perk
from game.core.activities.pieces import PackUnsealed
from game.core.activities.tokens import Redeemed
from game.core.board import events
from game.core.bonuses.events import BubbleBought, BubbleBurst, BubbleFormed
from game.core.chests.events import ChestUnlocked, Chosen, UnlockStarted, Unpacked
from game.core.economy.events import Cause
from game.core.production.events import LUCKY_STAGES, Produced
from game.core.warehouse.events import PartBanked, Stored
from game.meta.events import Lifted, RestHastened, Unbubbled
from game.ui.kit import theme
from game.ui.kit.effects import CLOVERS, DROPLETS, DUST, GLINTS, SNOW, SPARKLES, Spray
from game.ui.pictures import perk_picture, piece_picture
from game.ui.scenes.board.animation import BoardAnimation
from game.ui.stage import Stage

_MERGE_PITCHES = 12
_ABOVE = Vector2(0, -44)

_FLOURISHES: dict[type, tuple[Spray, str]] = {
    events.SaleUndone: (SPARKLES, "drop"),
    Chosen: (SPARKLES, "gift"),
    BubbleBought: (DROPLETS, "buy"),
    BubbleBurst: (DROPLETS, "pop"),
}
"""Events after which a piece pops up where it stands."""

_RELEASES: dict[type, tuple[Spray, str]] = {
    events.GeneratorRecharged: (SPARKLES, "energy"),
    ChestUnlocked: (SPARKLES, "unlock"),
    Lifted: (SPARKLES, "boost"),
    Unbubbled: (DROPLETS, "pop"),
}
"""The same for what may be a pet's doing, and must then wait for its trick to get there."""


class Doors(NamedTuple):
    """Where pieces come onto the board from, and leave it for."""

    gifts: Point
    warehouse: Point


class BoardShows:
    def __init__(self, stage: Stage, animation: BoardAnimation, doors: Callable[[], Doors]) -> None:
        self._stage, self._kit, self._animation, self._doors = stage, stage.kit, animation, doors

    def show(self, event: events.BoardEvent) -> None:
        animation, sound, cell = self._animation, self._kit.sound, event.cell
        if flourish := _FLOURISHES.get(type(event)):
            animation.pop(cell)
            self._flourish(cell, *flourish)
        elif flourish := _RELEASES.get(type(event)):
            self._kit.motion.after(0, partial(self._release, cell, *flourish))
        match event:
            case events.Transformation():
                self._transform(event)
            case events.Moved():
                animation.slide(cell, animation.departure(event.source))
                sound.play("drop")
            case Produced() | Unpacked() | BubbleFormed():
                self._emit(event)
            case events.GiftPlaced():
                animation.arc(cell, self._doors().gifts)
                sound.play("gift")
            case events.Awarded(cause=Cause.MERGE_REWARD):
                animation.pop(cell, animation.delay)
                self._later(self._flourish, cell, SPARKLES, "coin")
            case events.SnowCleared() | events.BlockerCleared():
                self._uncover(event)
            case events.Discovered():
                self.celebrate(cell, event.piece)
            case UnlockStarted():
                animation.bounce(cell)
                sound.play("chest")
            case RestHastened():
                self._hasten(animation.centre(cell))
            case PackUnsealed():
                self._flourish(cell, SPARKLES, "gift")
            case events.UsedUp():
                self._flourish(cell, DUST, "whoosh")
            case Stored() | PartBanked():
                door = self._doors().warehouse
                self._kit.effects.fly(
                    piece_picture(event.piece), animation.departure(cell), door, 56, seconds=0.3
                )
                sound.play("store")
            case events.Sold():
                self._flourish(cell, SPARKLES, "sell")
                self._stage.hud.collect(Currency.COIN, event.coins, animation.centre(cell))
            case Redeemed():
                self._flourish(cell, SPARKLES, "gift")
                self._kit.effects.say(f"+{event.points}", animation.centre(cell))
            case events.Collected():
                self._flourish(cell, SPARKLES, "gift")
                self._pay(event.currency, event.amount, cell)

    def celebrate(self, cell: Cell, piece: str) -> None:
        """A discovery, once the latest move has landed."""
        self._later(self._announce, cell, piece)

    def _later(self, call: Callable[..., None], *arguments: object) -> None:
        self._kit.motion.after(self._animation.delay, partial(call, *arguments))

    def _flourish(self, cell: Cell, spray: Spray, sound: str, scale: float = 1) -> None:
        self._kit.effects.spray(spray, self._animation.centre(cell), scale)
        self._kit.sound.play(sound)

    def _release(self, cell: Cell, spray: Spray, sound: str) -> None:
        if wait := self._animation.disguised_for(cell):
            self._kit.motion.after(wait, partial(self._release, cell, spray, sound))
        else:
            self._animation.pop(cell, start_zoom=1)
            self._flourish(cell, spray, sound)

    def _hasten(self, at: Vector2) -> None:
        """Without a sound or a word, as with a perk it happens at every rest."""
        effects, above = self._kit.effects, at + _ABOVE
        glint = partial(effects.spray, GLINTS, above)
        effects.fly(perk_picture(Perk.HASTE), at, above, 40, on_landing=glint)

    def _pay(self, currency: Currency, amount: int, cell: Cell) -> None:
        self._stage.hud.collect(currency, amount, self._animation.centre(cell))
        self._kit.effects.say(f"+{amount}", self._animation.centre(cell))

    def _transform(self, event: events.Transformation) -> None:
        cell, level = event.cell, self._stage.game.content.pieces[event.piece].level
        thawed = isinstance(event, events.Merged) and event.thawed
        tool = event.tool if isinstance(event, events.LevelledUp | events.Split) else None
        self._animation.join(cell, event.source, event.parent, tool or event.parent, thawed)
        sound = "tool" if tool else f"merge{min(level - 1, _MERGE_PITCHES)}"
        self._later(self._flourish, cell, SPARKLES, sound, 1 + 0.04 * level)
        if thawed:
            self._later(self._flourish, cell, SNOW, "thaw")
        if isinstance(event, events.Split):
            self._animation.arc(event.source, self._animation.centre(cell))

    def _emit(self, event: Produced | Unpacked | BubbleFormed) -> None:
        animation = self._animation
        if isinstance(event, BubbleFormed):
            self._kit.sound.play("bubble")
        else:
            animation.bounce(event.source)
            self._kit.sound.play("produce")
        animation.arc(event.cell, animation.centre(event.source))
        if isinstance(event, Produced) and event.stage in LUCKY_STAGES:
            self._later(self._flourish, event.cell, CLOVERS, "lucky")
            self._kit.effects.say(self._kit.say("board.lucky"), animation.centre(event.source))

    def _uncover(self, event: events.SnowCleared | events.BlockerCleared) -> None:
        self._animation.melt(event.cell)
        self._later(self._flourish, event.cell, SNOW, "thaw")
        for item, amount in event.rewards if isinstance(event, events.BlockerCleared) else ():
            if item in CURRENCIES:
                self._pay(CURRENCIES[item], amount, event.cell)

    def _announce(self, cell: Cell, piece: str) -> None:
        kit, name = self._kit, self._stage.name_of(piece)
        self._animation.shine(cell)
        kit.sound.play("discover")
        if self._stage.guide_is_speaking:
            return  # The name would be printed across the spotlight.
        above = self._animation.centre(cell) + _ABOVE
        above.y = max(above.y, 2 * theme.HUD_HEIGHT)  # It rises, and must stay off the counters.
        kit.effects.say(kit.say("board.new", name=name), above)
