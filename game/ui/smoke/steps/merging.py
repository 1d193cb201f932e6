"""The first board: merging, producing and serving, without a cheat."""

from game.base.grid import Cell
from game.content.economy import Currency
from game.core.board.hints import hint
from game.core.orders.serving import Deliver, Serving
from game.ui.kit import theme
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, SmokeError, expect
from game.ui.smoke.moves.board import generator_cell
from game.ui.smoke.moves.getting_about import go_to_board
from game.ui.smoke.moves.player import play_until
from game.ui.smoke.step import shows


@shows(BoardPage)
def first_board(driver: Driver) -> None:
    go_to_board(driver)
    expect(len(driver.board.pieces) == len(driver.game.content.tables.start), "the starting board")
    driver.wait(theme.HINT_DELAY + 0.3)
    expect(driver.page.view.hinted(), "a hint after standing idle")
    driver.photo("board")


def _a_pair(driver: Driver) -> tuple[Cell, Cell, str]:
    pair = hint(driver.game.world)
    if pair is None:
        raise SmokeError("expected two pieces that can merge")
    return *pair, driver.game.content.merges_into[driver.board.pieces[pair[0]].id]


def _expect_merged(driver: Driver, source: Cell, target: Cell, result: str) -> None:
    pieces = driver.board.pieces
    expect(source not in pieces and pieces[target].id == result, f"{result} in {target}")


@shows(BoardPage)
def merge_by_drag(driver: Driver) -> None:
    source, target, result = _a_pair(driver)
    driver.press(driver.centre(source))
    driver.move(driver.centre(source).lerp(driver.centre(target), 0.3) - (0, 60))
    driver.photo("dragging")
    driver.move(driver.centre(target))
    driver.release(0.1)
    _expect_merged(driver, source, target, result)
    driver.wait(0.3)
    driver.photo("merged")


@shows()
def merge_by_flick(driver: Driver) -> None:
    source, target, result = _a_pair(driver)
    driver.flick(source, driver.centre(target) - driver.centre(source))
    _expect_merged(driver, source, target, result)


@shows(BoardPage)
def produce(driver: Driver) -> None:
    play_until(driver, lambda: generator_cell(driver), "a generator")
    cell, wallet = generator_cell(driver) or "", driver.game.state.wallet
    cost = driver.game.content.generators[driver.board.pieces[cell].id].energy
    energy, pieces = wallet[Currency.ENERGY], len(driver.board.pieces)
    driver.tap(cell)
    expect(len(driver.board.pieces) == pieces + 1, "one new piece")
    expect(wallet[Currency.ENERGY] == energy - cost, f"it to cost {cost} energy")
    driver.wait(2)
    driver.photo("generator")


@shows(BoardPage)
def serve(driver: Driver) -> None:
    game = driver.game
    play_until(driver, lambda: game.allows(Deliver()), "an order to be ready")
    go_to_board(driver)
    plan, coins = game.check(Deliver()), game.state.wallet[Currency.COIN]
    assert isinstance(plan, Serving)
    driver.wait(2)
    driver.photo("ready")
    driver.click(f"serve.{plan.order.id}")
    expect(plan.order not in game.state.orders.open, "the order to close")
    driver.wait(0.6)
    driver.photo("served")
    paid = coins + plan.order.coins
    driver.until(lambda: driver.app.stage.hud.shown[Currency.COIN] == paid, f"{paid} coins shown")


STEPS = (first_board, merge_by_drag, merge_by_flick, produce, serve)
