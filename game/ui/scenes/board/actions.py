"""What the mouse, the keys and the buttons can do on the board, each with its feedback."""

from collections.abc import Callable

from pygame import Vector2

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.base.units import MINUTE, SECOND
from game.core.board.gifts import PlaceGift
from game.core.board.merging import Merge, has_no_buyer, loses_its_buyers
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.board.skipping import Skip, wait_of
from game.core.board.state import MAIN, Board, Sale
from game.core.board.tapping import Tap
from game.core.board.tools import ToolUse
from game.core.bonuses.bubbles import BuyBubble, PopBubble
from game.core.command import AnyCommand
from game.core.orders.demand import spoken_for
from game.core.orders.rerolling import Reroll
from game.core.orders.serving import Deliver
from game.core.warehouse.storing import Store
from game.ui.kit import theme
from game.ui.kit.widgets import Icon, Label
from game.ui.pictures import piece_picture, portrait
from game.ui.popups.advert import advert_for
from game.ui.popups.chain import ChainPopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.paying import ask_to_pay
from game.ui.scenes.board.animation import BoardAnimation
from game.ui.scenes.board.hand import Hand
from game.ui.stage import Stage


class BoardActions:
    def __init__(self, stage: Stage, board: Board, hand: Hand, animation: BoardAnimation) -> None:
        self.board, self.hand = board, hand
        self._stage, self._kit, self._animation = stage, stage.kit, animation

    @property
    def ordered(self) -> set[Cell]:
        """The cells whose pieces an order counts on."""
        return set(self._stage.ask(spoken_for) if self.board.id == MAIN else ())

    @property
    def last_sale(self) -> Sale | None:
        """If it was made on this board."""
        sale = self._stage.game.state.last_sale
        return sale if sale and sale.sold.board == self.board.id else None

    def select(self, cell: Cell | None) -> None:
        if cell != self.hand.selected and cell in self.board.pieces:
            self._kit.sound.play("select")
        self.hand.selected = cell

    def lift(self, cell: Cell) -> bool:
        piece = self.board.pieces.get(cell)
        if piece and not piece.is_covered:
            self.hand.lifted = cell
            self._kit.sound.play("lift")
        elif piece:
            self._refuse(Refusal(Reason.COVERED), cell)
        return self.hand.lifted is not None

    def drop(self, target: Cell | None) -> None:
        """The piece springs back if there is no target, or the drop is refused or needs asking."""
        source, self.hand.lifted = self.hand.lifted, None
        if source is None:
            return
        self._animation.released = source, Vector2(self.hand.at)
        if not (target and target != source and self._put(source, target)):
            self._animation.slide(source, Vector2(self.hand.at))
        self._animation.released = None

    def drop_into(self, take: Callable[[Cell], bool]) -> None:
        if source := self.hand.lifted:
            self._animation.released = source, Vector2(self.hand.at)
            if take(source):
                self.hand.lifted = self._animation.released = None
        self.drop(None)

    def tap(self, cell: Cell) -> bool:
        piece = self.board.pieces.get(cell)
        if piece and piece.bursts_at is not None:
            self.pay(cell)
            return False
        return self._run(Tap(cell, self.board.id), cell)

    def store(self, cell: Cell) -> bool:
        """A refusal shows by the warehouse's button, which is where the player is looking."""
        refusal = self._stage.run(Store(cell))
        if refusal:
            door = self._kit.controls.shown.get("warehouse")
            self._stage.explain(refusal, door.rect.midtop if door else None)
        return refusal is None

    def pop(self, cell: Cell) -> None:
        self._run(PopBubble(cell), cell)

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
        piece = self.board.pieces[cell].id
        question = say(f"sell.caution.{plan.caution}", name=self._stage.name_of(piece))
        answer = self.sell_label(plan.coins)
        self._ask(command, piece_picture(piece), "sell.title", question, answer, theme.RED)

    def sell_label(self, coins: int) -> Label:
        say = self._kit.say
        if coins:
            return [say("sell"), Icon("icons/coin"), str(coins)]
        return [Icon("icons/bin"), say("discard")]

    def pay(self, cell: Cell) -> None:
        """For the piece in a bubble, or to end a wait."""
        stage, piece = self._stage, self.board.pieces.get(cell)
        if piece is None:
            return
        command: AnyCommand = Skip(cell, self.board.id)
        wait = wait_of(stage.game.world, piece)
        topic, gems = "unlock" if piece.chest else "skip", wait.gems if wait else 0
        if piece.bursts_at is not None:
            command, topic, gems = (
                BuyBubble(cell),
                "bubble",
                stage.game.content.pieces[piece.id].gems,
            )
        picture, name = piece_picture(piece.id), stage.name_of(piece.id)
        advert = advert_for(stage, cell, piece)
        ask_to_pay(stage, command, gems, picture, topic, advert=advert, name=name)

    def undo(self) -> None:
        if (sale := self.last_sale) is None:
            self._refuse(Refusal(Reason.NOTHING_TO_UNDO), None)
        elif self._run(Undo()):
            self.hand.selected = sale.sold.cell

    def place_gift(self, number: int = 1) -> None:
        self._run(PlaceGift(number))

    def serve(self, order: int) -> None:
        self._run(Deliver(order))

    def reroll(self, order: int) -> None:
        stage, say, plan = self._stage, self._kit.say, self._stage.game.check(Reroll(order))
        if isinstance(plan, Refusal):
            stage.explain(plan)
            return
        minutes = f"{stage.game.content.tables.orders.reroll_s * SECOND / MINUTE:.3g}"
        question = say("reroll.question", name=say(f"cast.{plan.order.customer}"), minutes=minutes)
        answer: Label = [Icon("icons/refresh"), say("reroll")]
        self._ask(
            Reroll(order),
            portrait(plan.order.customer),
            "reroll.title",
            question,
            answer,
            theme.BLUE,
        )

    def show_chain(self, piece: str) -> None:
        self._stage.scenes.push(ChainPopup(self._stage, piece))

    def show_selected_chain(self) -> None:
        piece = self.board.pieces.get(self.hand.selected or "")
        if piece and not piece.is_hidden:
            self.show_chain(piece.id)

    def _put(self, source: Cell, target: Cell) -> bool:
        """True if the piece has left its cell."""
        stage, say, command = self._stage, self._kit.say, Move(source, target, self.board.id)
        plan, piece = stage.game.check(command), self.board.pieces[source].id
        if isinstance(plan, ToolUse):
            name, result = stage.name_of(self.board.pieces[target].id), stage.name_of(plan.result)
            question = say(
                f"tool.{plan.effect}.question", tool=stage.name_of(piece), name=name, result=result
            )
            if has_no_buyer(stage.game.content, plan.result):
                question += "\n" + say("tool.no_buyer")
            self._ask(command, piece_picture(plan.result), "sell.title", question, say("tool.use"))
        elif isinstance(plan, Merge) and loses_its_buyers(stage.game.content, piece):
            question = say("merge.past_orders", name=stage.name_of(piece))
            self._ask(command, piece_picture(piece), "sell.title", question, say("merge"))
        elif self._run(command, target):
            self.hand.selected = target
            return True
        return False

    def _ask(
        self,
        command: AnyCommand,
        picture: str,
        title: str,
        question: str,
        answer: Label,
        look: theme.ButtonLook = theme.GREEN,
    ) -> None:
        stage, heading = self._stage, self._kit.say(title)
        stage.scenes.push(ConfirmPopup(stage, heading, picture, question, answer, look, command))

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
