"""The full run arranges the rarer moments of the board."""

import pygame

from game.base.grid import Cell
from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.locale import LANGUAGES
from game.content.orders import INSTANT
from game.core.board.selling import sell_price
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, Put
from game.ui.popups.chain import ChainPopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.message import MessagePopup
from game.ui.popups.settings import SettingsPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.home import HomePage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.first_steps import generator_cell
from game.ui.smoke.player import go_home, go_to_board, go_to_story, pay


def gift(driver: Driver) -> None:
    gifts, cell = driver.game.state.gifts, driver.board.first_empty() or ""
    expect(gifts, "a gift from the level-up")
    piece = gifts[0].id
    driver.click("gift")
    expect(driver.board.pieces[cell].id == piece, f"{piece} in {cell}")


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


def collect(driver: Driver) -> None:
    resource, wallet = driver.game.content.tables.resources[0], driver.game.state.wallet
    cell, before = _place(driver, resource.id), wallet[resource.currency]
    driver.select(cell)
    driver.photo("piece")
    driver.click_cell(cell)
    expect(wallet[resource.currency] == before + resource.amount, "the piece to pay its amount")


def keyboard(driver: Driver) -> None:
    piece = driver.game.content.tables.orders.fallback_piece
    driver.arrange(Put(piece, "a1"), Put(piece, "b1"))
    driver.select("a1")
    for key in (pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN):
        driver.key(key)
    merged = driver.game.content.merges_into[piece]
    expect(driver.board.pieces["b1"].id == merged, "Enter, Right, Enter to merge")


def fresh_generator(driver: Driver) -> Cell:
    content = driver.game.content
    generator = content.makers_of(content.tables.orders.fallback_piece)[-1]
    cell = driver.board.grid.cells[len(driver.board.grid.cells) // 2]
    driver.arrange(Clear(), Put(generator, cell), Give(Currency.ENERGY, 1000))
    driver.select(cell)
    return cell


def hold_until_full(driver: Driver) -> None:
    driver.press(driver.centre(fresh_generator(driver)))
    for _ in driver.board.grid.cells:
        driver.wait(0.3)
        if driver.kit.toasts.showing:
            break
    driver.release()
    expect(driver.board.first_empty() is None, "holding the button to fill the board")
    expect(driver.kit.toasts.showing == driver.kit.say("refusal.board_full"), "to be told why")
    driver.wait(0.4)
    driver.photo("full")


def recharge(driver: Driver) -> None:
    game, cell = driver.game, fresh_generator(driver)
    while not isinstance(plan := game.check(Tap(cell)), Refusal):
        game.run(Tap(cell))
        game.run(Clear(next(other for other in driver.board.pieces if other != cell)))
    expect(plan.reason is Reason.RECHARGING, "the generator to run out of taps")
    driver.arrange(Give(Currency.GEM, 100))
    driver.clock.now += plan.lacking // 3
    driver.click_cell(cell)
    driver.wait(0.5)
    driver.photo("resting")
    gems = game.state.wallet[Currency.GEM]
    driver.click("skip")
    driver.see(ConfirmPopup)
    expect(game.state.wallet[Currency.GEM] == gems, "one click to spend no gems")
    driver.photo("question")
    driver.click("confirm")
    expect(game.state.wallet[Currency.GEM] < gems and game.allows(Tap(cell)), "gems to refill it")


def out_of_energy(driver: Driver) -> None:
    driver.see(BoardPage)
    cell = fresh_generator(driver)
    driver.arrange(Give(Currency.ENERGY, -driver.game.state.wallet[Currency.ENERGY]))
    driver.click_cell(cell)
    driver.see(EnergyPopup)
    driver.wait(0.5)
    driver.photo("popup")
    gems = driver.game.state.wallet[Currency.GEM]
    pay(driver, "buy")
    driver.see(BoardPage)
    wallet = driver.game.state.wallet
    expect(wallet[Currency.ENERGY] and wallet[Currency.GEM] < gems, "gems to buy energy")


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


def settings(driver: Driver) -> None:
    driver.click("settings")
    driver.see(SettingsPopup)
    driver.click("level_numbers")
    expect(driver.settings.level_numbers, "the switch to turn level numbers on")
    driver.photo("options")
    driver.click("tab.keys")
    driver.photo("keys")
    driver.click("tab.options")
    other = next(code for code in LANGUAGES if code != driver.setup.language)
    driver.click(f"tab.{other}")
    expect(driver.kit.say.language == other, f"the language to change to {other}")
    driver.photo("other-language")
    driver.click("close")
    driver.see(BoardPage)
    driver.photo("board")


def window_shapes(driver: Driver) -> None:
    for width, height in ((1024, 640), (1700, 700), (1024, 1100)):
        driver.resize((width, height))
        on_screen = [control.rect for control in driver.kit.controls.shown.values()]
        expect(all(map(driver.kit.canvas.bounds.contains, on_screen)), "every control to fit")
        driver.photo(f"board-{width}x{height}")
        go_to_story(driver)
        driver.photo(f"room-{width}x{height}")
        go_home(driver)
        driver.see(HomePage)
        driver.photo(f"home-{width}x{height}")
        go_to_board(driver)
    driver.resize(driver.setup.size)


def damaged_save(driver: Driver) -> None:
    built = list(driver.game.state.story.built)
    driver.close()
    driver.save_file.write_bytes(driver.save_file.read_bytes()[:100])
    driver.open()
    driver.finish_loading()
    driver.see(MessagePopup)
    driver.photo("notice")
    expect(driver.game.state.story.built == built, "the backup to hold the story")
    driver.click("confirm")


AFTER_THE_QUICK_RUN = (gift, chain)
STEPS = (
    sell_and_undo,
    collect,
    keyboard,
    hold_until_full,
    recharge,
    out_of_energy,
    instant_order,
)
