"""Turns a pet's tricks into something that travels from it to where they work."""

from copy import deepcopy

from pygame import Vector2

from game.base.grid import Cell
from game.base.units import SECOND
from game.content.economy import Currency
from game.content.meta.companions import Trick
from game.core.board.state import Piece, new_piece
from game.core.event import Event
from game.core.meta.events import TrickDone
from game.core.production.events import Produced
from game.meta.events import Lifted
from game.ui.kit import theme
from game.ui.kit.effects import GLINTS, HEARTS
from game.ui.meta.pets import trick_picture
from game.ui.scenes.board.animation import BoardAnimation
from game.ui.stage import Stage

_OVERHEAD = Vector2(0, -46)
_PAID_IN = {Trick.FORAGE: Currency.ENERGY, Trick.TIP: Currency.COIN}


class TrickShows:
    def __init__(self, stage: Stage, animation: BoardAnimation) -> None:
        self._stage, self._kit, self._animation = stage, stage.kit, animation
        self._drop: Cell | None = None
        self._parent = ""

    def note(self, event: Event) -> None:
        """A trick is told after what it has done, and does not repeat all of that."""
        if isinstance(event, Produced):
            self._drop = event.cell
        elif isinstance(event, Lifted):
            self._parent = event.parent

    def show(self, event: TrickDone, pet: Vector2) -> None:
        kit, animation, trick, cell = self._kit, self._animation, event.trick, event.cell
        above = pet + _OVERHEAD
        kit.sound.play("trick")
        kit.effects.spray(HEARTS, above)
        if currency := _PAID_IN.get(trick):
            self._stage.hud.collect(currency, event.amount, pet)
            kit.effects.say(f"+{event.amount}", above)
            return
        place = above if cell is None else animation.centre(cell)
        kit.effects.say(kit.say(f"pet.trick.{trick}"), place)
        if cell is None:
            return  # The board is full, and the page flies the piece to the gifts.
        if trick is Trick.FETCH:
            animation.arc(cell, pet, seconds=theme.FLIGHT)
        elif trick is Trick.TWIN:
            original = animation.centre(self._drop or cell)
            self._throw(trick, pet, original)
            animation.arc(cell, original, theme.FLIGHT)
        else:
            self._throw(trick, pet, animation.centre(cell))
            if piece := self._stage.game.world.main_board.pieces.get(cell):
                animation.disguise(cell, piece, self._as_it_was(piece, trick), theme.FLIGHT)

    def _throw(self, trick: Trick, start: Vector2, end: Vector2) -> None:
        effects = self._kit.effects
        effects.fly(
            trick_picture(trick), start, end, 50, on_landing=lambda: effects.spray(GLINTS, end)
        )

    def _as_it_was(self, piece: Piece, trick: Trick) -> Piece:
        game = self._stage.game
        if trick is Trick.LIFT:
            return new_piece(game.content, self._parent)
        before = deepcopy(piece)
        if trick is Trick.POP:
            before.bursts_at = game.state.now + game.content.tables.merging.bubble_s * SECOND
        elif before.charge:
            before.charge.ready_at = game.state.now
        elif before.chest:
            before.chest.locked = True
        return before
