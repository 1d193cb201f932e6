"""What the mouse, the keys and the buttons can do on the board, each with its feedback."""

from functools import partial

from pygame import Vector2

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.content.board import Cover
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.recharging import Skip
from game.core.board.selling import Sell, Undo
from game.core.board.state import Board
from game.core.board.tapping import Tap
from game.core.command import AnyCommand
from game.core.orders.serving import Deliver
from game.ui.kit import theme
from game.ui.kit.widgets import Icon, Label
from game.ui.pictures import piece_picture
from game.ui.popups.chain import ChainPopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.energy import EnergyPopup
from game.ui.scenes.board.animation import BoardAnimation
from game.ui.scenes.board.hand import Hand
from game.ui.stage import Stage


class BoardActions:
    def __init__(self, stage: Stage, board: Board, hand: Hand, animation: BoardAnimation) -> None:
        self.board, self.hand = board, hand
        self._stage, self._kit, self._animation = stage, stage.kit, animation

    def select(self, cell: Cell | None) -> None:
        if cell != self.hand.selected and cell in self.board.pieces:
            self._kit.sound.play("select")
        self.hand.selected = cell

    def lift(self, cell: Cell) -> bool:
        piece = self.board.pieces.get(cell)
        if piece and piece.is_free:
            self.hand.lifted = cell
            self._kit.sound.play("lift")
        elif piece:
            self._refuse(Refusal(Reason.COVERED), cell)
        return self.hand.lifted is not None

    def drop(self, target: Cell | None) -> None:
        """The piece springs back if there is no target, or the rules refuse it."""
        source, self.hand.lifted = self.hand.lifted, None
        if source is None:
            return
        self._animation.released = source, Vector2(self.hand.at)
        if target and target != source and self._run(Move(source, target, self.board.id), target):
            self.hand.selected = target
        else:
            self._animation.slide(source, Vector2(self.hand.at))
        self._animation.released = None

    def tap(self, cell: Cell) -> bool:
        return self._run(Tap(cell, self.board.id), cell)

    def sell(self, cell: Cell) -> None:
        command, say = Sell(cell, self.board.id), self._kit.say
        plan = self._stage.game.check(command)
        if isinstance(plan, Refusal):
            self._animation.shake(cell)
            self._stage.explain(plan)
            return
        if plan.caution is None:
            self._run(command, cell)
            return
        name = say(f"piece.{self.board.pieces[cell].id}")
        question = say(f"sell.caution.{plan.caution}", name=name)
        self._ask(command, cell, "sell.title", question, self.sell_label(plan.coins), theme.RED)

    def sell_label(self, coins: int) -> Label:
        say = self._kit.say
        if coins:
            return [say("sell"), Icon("icons/coin"), str(coins)]
        return [Icon("icons/bin"), say("discard")]

    def skip(self, cell: Cell) -> None:
        command, say = Skip(cell, self.board.id), self._kit.say
        plan = self._stage.game.check(command)
        if isinstance(plan, Refusal):
            self._refuse(plan, cell)
            return
        question = say("skip.question", name=say(f"piece.{self.board.pieces[cell].id}"))
        answer: Label = [say("skip"), Icon("icons/gem"), str(plan.gems)]
        self._ask(command, cell, "skip.title", question, answer, theme.PURPLE)

    def undo(self) -> None:
        sale = self._stage.game.state.last_sale
        if self._run(Undo()) and sale:
            self.hand.selected = sale.sold.cell

    def place_gift(self) -> None:
        self._run(PlaceGift())

    def serve(self, order: int) -> None:
        self._run(Deliver(order))

    def show_chain(self, piece: str) -> None:
        self._stage.scenes.push(ChainPopup(self._stage, piece))

    def show_selected_chain(self) -> None:
        piece = self.board.pieces.get(self.hand.selected or "")
        if piece and piece.cover is not Cover.FULL:
            self.show_chain(piece.id)

    def _ask(
        self,
        command: AnyCommand,
        cell: Cell,
        title: str,
        question: str,
        answer: Label,
        look: theme.ButtonLook,
    ) -> None:
        stage, picture = self._stage, piece_picture(self.board.pieces[cell].id)
        run = partial(self._run, command, cell)
        stage.scenes.push(
            ConfirmPopup(stage, self._kit.say(title), picture, question, answer, look, run)
        )

    def _run(self, command: AnyCommand, cell: Cell | None = None) -> bool:
        self.hand.idle_since = self._kit.motion.now
        refusal = self._stage.run(command)
        if refusal:
            self._refuse(refusal, cell)
        return refusal is None

    def _refuse(self, refusal: Refusal, cell: Cell | None) -> None:
        if cell and refusal.reason is Reason.NO_ACTION:
            self._animation.bounce(cell)  # Tapping a loaf twice is no mistake worth a scolding.
            return
        if cell:
            self._animation.shake(cell)
        if refusal.reason is Reason.NO_ENERGY:
            self._stage.scenes.push(EnergyPopup(self._stage))
        else:
            above = self._animation.centre(cell) - Vector2(0, 46) if cell else None
            if above and above.y < 2 * theme.HUD_HEIGHT:
                above.y += 146  # Under the piece instead, clear of the counters.
            self._stage.explain(refusal, above)
