"""The events that have boards of their own: a merge on each, a portal, and a season's parts."""

import pygame

from game.base.grid import Cell
from game.content.economy import Currency
from game.core.board.hints import possible_merges
from game.core.cheats import Give
from game.ui.events.screen import EventScreen
from game.ui.events.screens.boards.floor import Floor
from game.ui.events.screens.boards.screen import BoardsScreen
from game.ui.events.screens.boards.season.screen import SeasonScreen
from game.ui.events.screens.boards.tidings import FloorPopup, GoalPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.dialogue import DialogueScene
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import (
    enter,
    read_how_to,
    start_with,
)
from game.ui.smoke.step import shows


def _open(driver: Driver, activity: str) -> BoardsScreen:
    enter(driver, activity)
    return driver.see(BoardsScreen)


def floor_of(screen: BoardsScreen) -> Floor:
    expect(screen.floor, "a board on show")
    assert screen.floor
    return screen.floor


def place(driver: Driver, screen: BoardsScreen, role: str) -> Cell:
    """Has a piece sent to the empty queue, and clicks it onto the board."""
    board, piece = floor_of(screen).board, screen.live.piece_for(role)
    before = set(board.pieces)
    driver.arrange(Give(piece, 1))
    driver.click("queue")
    arrivals = [cell for cell in board.pieces.keys() - before if board.pieces[cell].id == piece]
    expect(len(arrivals) == 1, f"{piece} on the board")
    return arrivals[0]


def merge(driver: Driver, screen: BoardsScreen, source: Cell, target: Cell) -> None:
    floor = floor_of(screen)
    pieces, centres = floor.board.pieces, floor.layout.cells.centres
    higher = driver.game.content.merges_into[pieces[target].id]
    driver.carry(centres[source], centres[target])
    expect(pieces[target].id == higher and pieces[target].is_free, f"a merge into {higher}")


def merge_pair(driver: Driver, screen: BoardsScreen, role: str) -> Cell:
    source, target = place(driver, screen, role), place(driver, screen, role)
    merge(driver, screen, source, target)
    return target


def tap(driver: Driver, screen: BoardsScreen, cell: Cell) -> None:
    floor = floor_of(screen)
    for _ in range(1 if floor.table.hand.selected == cell else 2):
        driver.click_at(floor.layout.cells.centres[cell])


@shows(BoardsScreen)
def single_board(driver: Driver) -> None:
    start_with(driver, "MergeSingleBoard")
    screen = _open(driver, "MergeSingleBoard")
    board = floor_of(screen).board
    place(driver, screen, "MainChess01")
    merge(driver, screen, *next(possible_merges(driver.game.content, board)))
    merge_pair(driver, screen, "MainChess04")
    nuggets = [at for at, one in board.free_pieces() if one.id == "ActivityCoinChess03"]
    expect(len(nuggets) == 2, "the merge to spray gold")
    driver.wait(1)
    merge(driver, screen, *nuggets)
    driver.arrange(Give(screen.live.piece_for("MainChess02"), 3))
    driver.wait(1.8)
    driver.photo("board")
    coins = driver.game.state.wallet[Currency.COIN]
    tap(driver, screen, nuggets[1])
    expect(driver.game.state.wallet[Currency.COIN] > coins, "a tap to collect it")
    read_how_to(driver)
    driver.see(BoardsScreen)
    driver.click("pass")
    expect(driver.see(EventScreen).live.id == "MergeBattlePass", "the board's pass")
    driver.key(pygame.K_ESCAPE)
    driver.see(BoardsScreen)
    driver.click("play")
    driver.see(BoardPage)


@shows(FloorPopup, GoalPopup)
def tower(driver: Driver) -> None:
    screen = _open(driver, "MergeMultiBoard")
    cell, ground = merge_pair(driver, screen, "MainChess08"), floor_of(screen)
    piece = ground.board.pieces[cell].id
    driver.see(FloorPopup)
    driver.photo("floor_opened")
    driver.click("stay")
    driver.see(BoardsScreen)
    driver.carry(ground.layout.cells.centres[cell], ground.portals[2].center)
    driver.click("portal.2")
    upstairs = floor_of(driver.see(BoardsScreen))
    has_moved = piece in upstairs.board.free_ids() and piece not in ground.board.free_ids()
    expect(upstairs.number == 2 and has_moved, "the piece to have gone up through the portal")
    driver.photo("second_floor")
    place(driver, screen, "MainChess13")
    driver.see(GoalPopup)
    driver.photo("finale")
    driver.click("confirm")
    expect(not screen.live.run.unclaimed, "the grand prize to be paid")
    driver.app.stage.arrive(driver.page)


@shows(SeasonScreen)
def season(driver: Driver) -> None:
    screen = _open(driver, "StorySeasonMerge")
    progress = screen.live.progress
    driver.see(DialogueScene)
    driver.click("skip")
    expect(progress.scenes_seen == 1, "the opening to count as seen")
    driver.see(BoardsScreen)
    merge_pair(driver, screen, "MainChess05")
    tokens, board = screen.live.index.tokens, floor_of(screen).board
    tap(driver, screen, next(at for at, one in board.free_pieces() if one.id in tokens))
    expect(progress.climb.points > 0, "a tap to earn experience")
    driver.wait(1.4)
    driver.photo("board")
    read_how_to(driver)
    driver.see(BoardsScreen)
    driver.click("season.levels")
    driver.see(SeasonScreen)
    for tab in ("levels", "trophies", "story", "pass", "offer"):
        driver.photo(tab)
        driver.key(pygame.K_DOWN)
    driver.click("claim")
    expect(progress.queue and not screen.live.run.unclaimed, "the prizes to join the queue")
    driver.app.stage.arrive(driver.page)


STEPS = (single_board, tower, season)
