"""How fast the rules run: a stretch of play is recorded, then replayed against the clock."""

import time
from collections.abc import Sequence
from copy import deepcopy
from random import Random
from statistics import median
from typing import NamedTuple, TypeVar

from game.base.units import SECOND
from game.content.content import Content
from game.content.economy import Currency
from game.content.fields import Row
from game.content.liveops.schedules import PermanentRow
from game.core.board.hints import possible_merges
from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.board.skipping import Skip
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, JumpToLevel, Put
from game.core.command import AnyCommand
from game.core.orders.serving import Deliver
from game.core.popups import Dismiss
from game.engine.game import Game
from game.engine.new_game import new_game
from game.liveops.commands import Join
from game.liveops.roster import roster

R = TypeVar("R", bound=Row)

_COMMANDS = 10_000
_ROUNDS = 5
_LEVEL = 41
_PLENTY = 10**6
_CELLS_LEFT_EMPTY = 12
_STRETCH = 50
_PAUSE = SECOND // 2


class Speed(NamedTuple):
    commands_per_second: float
    plain_per_second: float
    commands: int
    with_activities_per_second: float
    activities: int


def measure(content: Content) -> Speed:
    """The bare board, the same with every default activity running, and a plain loop."""
    bare = _late_game(content.but(activities=[]))
    busy = _late_game(_all_at_once(content))
    for activity in list(busy.state.activities.runs):
        busy.run(Join(activity))
    plays = [(start, _record(_copy(start))) for start in (bare, busy)]
    counted = [[one for one in commands if isinstance(one, Tap | Move)] for _, commands in plays]
    times = [
        (*(_replay(_copy(start), commands) for start, commands in plays), _plain(bare, counted[0]))
        for _ in range(_ROUNDS)
    ]
    rules, with_activities, plain = (median(side) for side in zip(*times, strict=True))
    count, running = len(counted[0]), len(roster(busy.world).running)
    return Speed(count / rules, count / plain, count, len(counted[1]) / with_activities, running)


def _copy(game: Game) -> Game:
    return Game(game.content, deepcopy(game.state))


def _all_at_once(content: Content) -> Content:
    """No day has them all, and one that is finished costs nothing: so all run, and none can end."""
    tables, index = content.tables, content.liveops
    windows = {row.activity: row.id for row in index.windows.values()}
    permanent = [PermanentRow(id=id, activity=name) for name, id in windows.items()]

    def stretched(rows: list[R], field: str) -> list[R]:
        return [row.model_copy(update={field: getattr(row, field) * _STRETCH}) for row in rows]

    return content.but(
        loops=[],
        calendar=[],
        lifetimes=[],
        permanent=permanent,
        stages=stretched(tables.stages, "points"),
        tasks=stretched(tables.tasks, "amount"),
        chambers=stretched(tables.chambers, "goal"),
        escapes=stretched(tables.escapes, "stage_s"),
    )


def _late_game(content: Content) -> Game:
    """The best generator of every family, with everything unlocked and every tray full."""
    game = new_game(content, seed=1, utc=0)
    game.run(Clear())
    best = {content.pieces[generator].chain: generator for generator in content.makes}
    for generator, cell in zip(best.values(), game.world.main_board.grid.cells[::10], strict=False):
        game.run(Put(generator, cell))
    game.run(JumpToLevel(min(_LEVEL, len(content.story.levels))))
    for command in (Dismiss(True), Give(Currency.ENERGY, _PLENTY), Give(Currency.GEM, _PLENTY)):
        game.run(command)
    return game


def _record(game: Game) -> list[AnyCommand]:
    """A player who lets the board fill before merging, so that the rules have the most to scan."""
    content, board, commands = game.content, game.world.main_board, list[AnyCommand]()
    for turn in range(_COMMANDS):
        free = list(board.free_pieces())
        generators = [cell for cell, piece in free if piece.charge]
        generators = [cell for cell in generators if board.pieces[cell].id not in content.automatic]
        at = generators[turn % len(generators)]
        wishes: list[AnyCommand] = [Deliver()]
        if board.room < _CELLS_LEFT_EMPTY:
            wishes += (Move(*pair) for pair in possible_merges(content, board))
            wishes += (
                Tap(cell)
                for cell, piece in free
                if piece.id in content.resources or piece.id in content.liveops.tokens
            )
            wishes += (Sell(cell) for cell, piece in free if not piece.charge)
        if command := next(filter(game.allows, (*wishes, Tap(at), Skip(at))), None):
            commands.append(command)
            _replay(game, [command])
    return commands


def _replay(game: Game, commands: list[AnyCommand]) -> float:
    """The seconds that the taps and merges took, each with the step of the clock after it."""
    seconds = 0.0
    for command in commands:
        started = time.perf_counter()
        outcome = game.run(command)
        game.advance(_PAUSE)
        took = time.perf_counter() - started
        assert isinstance(outcome, list), "a replay is refused nothing"
        seconds += took if isinstance(command, Tap | Move) else 0
    return seconds


def _plain(game: Game, commands: Sequence[Tap | Move]) -> float:
    """The same taps and merges on a bare dict: one weighted draw, the nearest cell, one record."""
    cells, random, nearest = dict[str, int](), Random(1), game.world.main_board.grid.nearest
    started = time.perf_counter()
    for command in commands:
        events = []
        if isinstance(command, Tap):
            cell = next((cell for cell in nearest[command.cell] if cell not in cells), command.cell)
            cells[cell] = random.choices((1, 2, 3), (90, 8, 2))[0]
            events.append({"type": "produced", "cell": cell, "level": cells[cell]})
        else:
            cells[command.target] = cells.pop(command.source, 0) + 1
            events.append({"type": "merged", "cell": command.target})
    return time.perf_counter() - started
