"""What can be done with a piece: place, look up, sell, collect, merge by keyboard."""

import pygame

from game.base.grid import Cell
from game.content.economy import Currency
from game.content.orders import INSTANT
from game.core.board.selling import sell_price
from game.core.cheats import Give, Put
from game.ui.popups.chain import ChainPopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.board import generator_cell
from game.ui.smoke.step import shows


@shows()
def gift(driver: Driver) -> None:
    driver.arrange(Give(driver.game.content.tables.orders.fallback_piece, 1))
    piece, cell = driver.game.state.gifts[0].id, driver.board.first_empty() or ""
    driver.click("gift")
    expect(driver.board.pieces[cell].id == piece, f"{piece} in {cell}")


@shows(ChainPopup)
def chain(driver: Driver) -> None:
    order = driver.game.state.orders.open[0]
    driver.click(f"wish.{order.id}.0")
    expect(driver.see(ChainPopup).piece == order.pieces[0], "the chain of the wanted piece")
    driver.photo("popup")
    driver.key(pygame.K_ESCAPE)
    driver.see(BoardPage)


def _place(driver: Driver, piece: str, index: int = 0) -> Cell:
    cell = [cell for cell in driver.board.grid.cells if cell != generator_cell(driver)][index]
    driver.arrange(Put(piece, cell))
    return cell


@shows(ConfirmPopup)
def sell_and_undo(driver: Driver) -> None:
    content, wallet = driver.game.content, driver.game.state.wallet
    precious = max(content.tables.pieces, key=lambda row: (row.order_weight, row.equiv_energy))
    cell, coins = _place(driver, precious.id), wallet[Currency.COIN]
    driver.select(cell)
    driver.photo("piece")
    driver.click("sell")
    driver.see(ConfirmPopup)
    driver.photo("question")
    driver.click("confirm")
    expect(
        wallet[Currency.COIN] == coins + sell_price(driver.game.content, precious.id),
        "the sale to pay",
    )
    driver.wait(1)
    driver.photo("sold")
    driver.click("undo")
    expect(driver.board.pieces[cell].id == precious.id, "the piece to come back")
    expect(wallet[Currency.COIN] == coins, "the coins to go back")


@shows(BoardPage)
def collect(driver: Driver) -> None:
    resource, wallet = driver.game.content.tables.resources[0], driver.game.state.wallet
    cell, before = _place(driver, resource.id), wallet[resource.currency]
    driver.select(cell)
    driver.photo("piece")
    driver.click_cell(cell)
    expect(wallet[resource.currency] == before + resource.amount, "the piece to pay its amount")


@shows()
def keyboard(driver: Driver) -> None:
    piece = driver.game.content.tables.orders.fallback_piece
    driver.arrange(Put(piece, "a1"), Put(piece, "b1"))
    driver.select("a1")
    for key in (pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN):
        driver.key(key)
    merged = driver.game.content.merges_into[piece]
    expect(driver.board.pieces["b1"].id == merged, "Enter, Right, Enter to merge")


@shows(BoardPage)
def instant_order(driver: Driver) -> None:
    content, book = driver.game.content, driver.game.state.orders
    tops = [row for row in content.tables.pieces if row.instant_order]
    for index, top in enumerate(tops[:2]):
        below = content.chain_of(top.id)[-2].id
        driver.drag(_place(driver, below, 2 * index), _place(driver, below, 2 * index + 1))
        newest = book.open[-1]
        expect((newest.strategy, newest.pieces) == (INSTANT, (top.id,)), f"an order for {top.id}")
    driver.wait(2)
    driver.photo("board")
    for order in [order for order in reversed(book.open) if order.strategy == INSTANT]:
        driver.click(f"serve.{order.id}")


STEPS = (gift, chain, sell_and_undo, collect, keyboard, instant_order)
