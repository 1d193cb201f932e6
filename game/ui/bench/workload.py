"""The busiest board that play can make: every cell taken, every tray full, always in motion."""

from functools import partial
from itertools import cycle

from game.content.content import Content
from game.content.economy import Currency
from game.core.board.moving import Move
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, JumpToLevel, Put
from game.core.guide.steps import SkipGuide
from game.core.popups import Dismiss
from game.ui.app import App
from game.ui.scene import Place

_LEVEL = 41
FRAME = 1 / 60
_FRAMES_BETWEEN_MERGES = 6


def _on_event_boards(content: Content) -> set[str]:
    """No play brings these to the main board."""
    sprayed = {role for row in content.tables.side_pieces for role in row.sprays}
    shared = (row.id for one in sprayed & content.pieces.keys() for row in content.chain_of(one))
    return {*content.liveops.theme_of_piece, *shared}


class Workload:
    """Ten merges and ten drops a second, which is about five times what a quick player does."""

    def __init__(self, app: App) -> None:
        self._app, self._run, self._frames = app, app.stage.run, 0
        content, cells = app.stage.game.content, app.stage.game.world.main_board.grid.cells
        elsewhere = _on_event_boards(content)
        mergeable = [
            piece
            for piece in content.merges_into
            if not content.is_generator_part(piece) and piece not in elsewhere
        ]
        self._generator, *others = cells[len(cells) // 2 :] + cells[: len(cells) // 2]
        self._generator_id = content.makers_of(content.tables.orders.fallback_piece)[-1]
        self._pairs = cycle(zip(others[::2], others[1::2], strict=False))
        self._pieces = cycle(
            p for p in mergeable if not content.pieces[content.merges_into[p]].instant_order
        )

        app.stage.session.run(Clear())
        for generator, cell in zip(content.makes, cells, strict=False):
            app.stage.session.run(Put(generator, cell))  # So that the orders are of every kind.
        for command in (JumpToLevel(_LEVEL), Dismiss(everything=True), SkipGuide()):
            app.stage.session.run(command)
        app.stage.holds_popups = True
        app.stage.go(Place.BOARD)
        self._run(Give(Currency.ENERGY, 5000))
        for cell, piece in zip(others, cycle(mergeable)):
            self._run(Put(piece, cell))
        tops = [row for row in content.tables.pieces if row.instant_order]
        for top in tops[:2]:
            self._merge_and_produce(content.chain_of(top.id)[-2].id)

    def frame(self, seconds: float = FRAME) -> None:
        self._frames += 1
        if self._frames % _FRAMES_BETWEEN_MERGES == 0:
            act = partial(self._merge_and_produce, next(self._pieces))
            self._app.kit.motion.after(0, act)  # Inside the frame, as a click would.
        self._app.frame(seconds)

    def _merge_and_produce(self, piece: str) -> None:
        source, target = next(self._pairs)
        for command in (
            Put(piece, source),
            Put(piece, target),
            Move(source, target),
            Put(self._generator_id, self._generator),
            Tap(self._generator),
        ):
            self._run(command)
        hand = self._app.board.hand
        hand.selected, hand.idle_since = self._generator, self._app.kit.motion.now
