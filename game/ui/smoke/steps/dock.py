"""The screens around the board: warehouse, shop and book, and the reroll of an order."""

import pygame

from game.base.units import DAY, SECOND
from game.content.economy import Currency
from game.core.cheats import Clear, Put
from game.core.orders.rerolling import Reroll
from game.core.shop.stocking import all_offers
from game.ui.popups.book import BookPopup
from game.ui.popups.book.sections import sections_of
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.next_level import NextLevelPopup
from game.ui.popups.shop import ShopPopup
from game.ui.popups.warehouse import WarehousePopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.board import drag_to_warehouse, fresh_generator, pay
from game.ui.smoke.step import shows


@shows(WarehousePopup)
def warehouse(driver: Driver) -> None:
    state, content = driver.game.state, driver.game.content
    stored, order = state.warehouse.pieces, state.orders.open[0]
    extras = content.tables.generators[0].id, content.tables.chests[0].id
    driver.arrange(Clear())
    for piece in (*extras, *order.pieces):
        driver.arrange(Put(piece, "f8"))
        drag_to_warehouse(driver, "f8")
    expect([one.id for one in stored][-1:] == [order.pieces[-1]], "dragging to store a piece")
    driver.wait(1)
    driver.photo("board")
    driver.click("warehouse")
    driver.see(WarehousePopup)
    slots = state.warehouse.slots
    pay(driver, "expand")
    expect(state.warehouse.slots == slots + 1, "one more slot")
    driver.click("sort")
    driver.wait(1)
    driver.photo("popup")
    driver.click(f"slot.{[one.id for one in stored].index(extras[0]) + 1}")
    expect(driver.board.pieces["a1"].id == extras[0], "a click to bring the piece out")
    driver.click("close")
    driver.click(f"serve.{order.id}")
    expect(order not in state.orders.open, "the order to be served from the warehouse")


@shows(ShopPopup)
def shop(driver: Driver) -> None:
    world, wallet = driver.game.world, driver.game.state.wallet
    fresh_generator(driver)
    driver.clock.now += world.content.tables.shop.refresh_s * SECOND + DAY
    driver.click("shop")
    driver.see(ShopPopup)
    driver.wait(0.5)
    driver.photo("popup")
    offer, gems = all_offers(world)[0], wallet[Currency.GEM]
    pay(driver, f"buy.{offer.number}")
    expect(wallet[Currency.GEM] == gems - offer.gems, f"to pay {offer.gems} gems")
    expect(driver.board.stock()[offer.piece], "the piece on the board")
    free = next(offer for offer in all_offers(world) if not offer.gems)
    driver.click(f"buy.{free.number}")
    expect(driver.board.stock()[free.piece], "the free chest on the board")
    driver.wait(0.7)
    driver.photo("bought")
    pay(driver, "refresh")
    expect(all_offers(world)[0] is not offer, "new offers")
    driver.click("close")
    driver.see(BoardPage)


@shows(ConfirmPopup)
def reroll(driver: Driver) -> None:
    book = driver.game.state.orders
    driver.arrange(Clear(), Put(driver.game.content.tables.generators[0].id, "d5"))
    order = next(order for order in book.open if driver.game.allows(Reroll(order.id)))
    driver.click(f"reroll.{order.id}")
    driver.see(ConfirmPopup)
    driver.photo("question")
    driver.click("confirm")
    expect(order not in book.open and book.open[-1].tray == order.tray, "a new order in its tray")
    driver.see(BoardPage)


@shows(BookPopup)
def book(driver: Driver) -> None:
    content, cell = driver.game.content, fresh_generator(driver)
    driver.click("odds")
    expect(driver.see(BookPopup).piece == driver.board.pieces[cell].id, "the generator's page")
    driver.photo("odds")
    for section in sections_of(content):
        driver.click(f"tab.{section.name}")
        driver.photo(section.name)
    # Every page, as a long name or a long pool could overflow on any of them.
    popup = driver.see(BookPopup)
    for piece in (piece for section in sections_of(content) for piece in section.pieces):
        popup.piece = piece
        driver.frame()
    driver.key(pygame.K_ESCAPE)
    driver.see(BoardPage)


@shows(NextLevelPopup)
def next_level(driver: Driver) -> None:
    driver.click("level")
    expect(driver.see(NextLevelPopup).level == driver.game.state.story.level + 1, "the next level")
    driver.photo("popup")
    driver.click("confirm")
    driver.see(BoardPage)


STEPS = (warehouse, shop, reroll, book, next_level)
