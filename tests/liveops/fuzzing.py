"""A seeded player who does anything at all with the events' boards, dice, cards and sales."""

from random import Random

from game.base.units import DAY, HOUR, MINUTE
from game.core.board.merging import partners
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.board.tapping import Tap
from game.core.cheats import Put
from game.core.popups import Dismiss
from game.core.store.purchasing import Callback, OpenCheckout
from game.core.store.state import Answer
from game.engine.buying import CreatePurchase
from game.liveops.album_commands import OpenStarChest
from game.liveops.board_commands import PlacePiece, SeeScene, Transfer
from game.liveops.cheats import Score
from game.liveops.commands import Claim, Introduce, Visit
from game.liveops.dice_commands import Roll
from game.liveops.sales import on_offer

JUMPS = (MINUTE, HOUR, 5 * HOUR, DAY, 3 * DAY, 30 * DAY)


class Fuzzer:
    def __init__(self, seed):
        self.random = Random(seed)

    def play(self, game, turns):
        kinds = (*[self._on_a_board] * 4, self._in_an_event, self._with_cards, self._at_the_till)
        for _ in range(turns):
            for command in self.random.choice(kinds)(game):
                game.run(command)

    def _on_a_board(self, game):
        pick, runs = self.random.choice, game.state.activities.with_boards()
        if not (boards := [(run, board) for run, own in runs for board in own.boards]):
            return
        run, board = pick(boards)
        cell = pick(board.grid.cells)
        yield Score(run.activity, pick((5, 30, 100, 800)))
        yield PlacePiece(board.id, pick((1, 1, 2)))
        for source in list(board.pieces):
            if source in board.pieces and (targets := partners(game.content, board, source)):
                yield Move(source, pick(targets), board.id)
        yield pick((Tap(cell, board.id), Sell(cell, board.id), Move(cell, "c4", board.id)))
        yield pick((Undo(), Transfer(board.id, cell, pick((1, 2, 3, 4))), SeeScene(run.activity)))

    def _in_an_event(self, game):
        pick = self.random.choice
        name = pick(list(game.state.activities.runs) or list(game.content.liveops.activities))
        yield pick((Score(name, pick((1, 60, 900))), Claim(name), Introduce(name), Visit()))
        yield pick((Roll("MonopolyLike", pick((1, 5, 50))), Introduce(), Dismiss(everything=True)))

    def _with_cards(self, game):
        yield Put(self.random.choice(list(game.content.card_packs)), "a1")
        yield self.random.choice((Tap("a1"), OpenStarChest(self.random.randint(1, 3))))

    def _at_the_till(self, game):
        """A checkout stays open until the next turn here, whatever ends meanwhile."""
        if purchase := game.state.store.open_purchase:
            yield Callback(purchase.reference, self.random.choice((*Answer, *[Answer.SUCCESS] * 3)))
        if offers := list(on_offer(game.world)):
            offer = self.random.choice(offers)
            yield CreatePurchase(offer.product.id, offer.seller.item)
            yield OpenCheckout(f"{self.random.random()}")
