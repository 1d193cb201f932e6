"""Rewrites the preset saves: python -m tools.make_presets"""

from collections.abc import Callable
from functools import partial

from game.base.units import DAY, HOUR
from game.content.economy import Currency
from game.core.board.gifts import PlaceGift
from game.core.board.tapping import Tap
from game.core.cheats import Give, JumpToLevel
from game.core.economy.wallet import time_to_full_energy
from game.core.story.building import Begin, Build
from game.core.story.chapters import points_left
from game.core.story.route import entries
from game.engine.game import Game
from game.engine.new_game import new_game
from game.lab.bot import options
from game.persistence.folders import shipped
from game.persistence.save_format import to_bytes
from game.persistence.table_source import TableSource, find_overlay

_SEED = 1
_ROOM_TO_PLAY = 10
_STRIDE = 5
_POCKET_MONEY = 100
_START = 20_746 * DAY  # Any day will do: a preset is moved to the present as it opens.


def play_until(game: Game, goal: Callable[[], object], *, builds: bool = True) -> None:
    while not goal():
        commands = (one for one in options(game) if builds or not isinstance(one, Begin))
        if command := next(commands, None):
            game.run(command)
        else:
            game.advance(game.time_to_next_change() or 0)


def generators(game: Game) -> list[str]:
    return [cell for cell, piece in game.world.main_board.free_pieces() if piece.charge]


def rest(game: Game) -> None:
    game.advance(max(HOUR, time_to_full_energy(game.world)))


def first_oven(game: Game) -> None:
    play_until(game, lambda: generators(game))


def mid_chapter(game: Game) -> None:
    play_until(game, lambda: game.state.story.level == 3 and not game.state.popups)
    play_until(game, lambda: len(generators(game)) == 2 and not game.allows(PlaceGift()))


def full_board(game: Game) -> None:
    mid_chapter(game)
    while taps := [Tap(cell) for cell in generators(game) if game.allows(Tap(cell))]:
        for tap in taps:
            game.run(tap)


def no_energy(game: Game) -> None:
    mid_chapter(game)
    game.run(Give(Currency.ENERGY, -game.state.wallet[Currency.ENERGY]))


def last_build(game: Game) -> None:
    play_until(game, lambda: len(points_left(game.world)) == 1 and game.allows(Build()))


def chapter_done(game: Game) -> None:
    play_until(game, lambda: len(entries(game.world)) > 1 and not game.state.popups)


def six_families(game: Game) -> None:
    """Jumps to the level of the last boost, and lets the bot unpack what that has paid."""
    chapter_done(game)
    game.run(
        JumpToLevel(max(game.content.unlocks[row.unlock] for row in game.content.tables.boosts))
    )
    game.run(Give(Currency.GEM, 500))
    play_until(game, lambda: not game.state.gifts and game.world.main_board.room >= _ROOM_TO_PLAY)
    game.run(Give(Currency.ENERGY, 1000))


def settle_at(level: int, game: Game) -> None:
    """Rested, and with nothing waiting to be said."""
    play_until(game, lambda: game.state.story.level >= level and not game.state.popups)
    rest(game)


def late_level(level: int, game: Game) -> None:
    """Jumps a few levels at a time and unpacks what they pay, as playing it all takes long."""
    chapter_done(game)
    for step in range(game.state.story.level + 1, level + 1):
        if step % _STRIDE == 0 or step == level:
            game.run(JumpToLevel(step))
            play_until(game, lambda: not (game.state.gifts or game.state.popups), builds=False)
    play_until(game, lambda: game.world.main_board.room >= _ROOM_TO_PLAY, builds=False)
    game.run(Give(Currency.COIN, min(0, _POCKET_MONEY - game.state.wallet[Currency.COIN])))
    rest(game)


PRESETS: dict[str, Callable[[Game], None]] = {
    "first-oven": first_oven,
    "mid-chapter": mid_chapter,
    "full-board": full_board,
    "no-energy": no_energy,
    "last-build": last_build,
    "chapter-done": chapter_done,
    "six-families": six_families,
    "level-5": partial(settle_at, 5),
    "level-12": partial(settle_at, 12),
    "level-20": partial(late_level, 20),
    "level-35": partial(late_level, 35),
}


def preset_files() -> dict[str, bytes]:
    """Played with no calendar, adverts or daily systems, so that each meets those afresh."""
    data = shipped("data")
    core = TableSource(data, (find_overlay("teardown-only", data),)).load().for_seed(_SEED)
    content = core.but(loops=[], calendar=[], placements=[])
    files = {}
    for name, play in PRESETS.items():
        game = new_game(content, _SEED, _START)
        play(game)
        files[f"{name}.json"] = to_bytes(game.state, game.state.utc)
    return files


if __name__ == "__main__":
    for name, data in preset_files().items():
        (shipped("saves") / name).write_bytes(data)
