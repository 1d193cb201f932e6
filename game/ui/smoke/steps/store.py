"""The sandbox store and the adverts."""

import pygame

from game.content.economy import Currency
from game.content.store import Placement
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, Put
from game.core.store.adverts import adverts_left
from game.core.store.state import Step
from game.payments.sandbox import Choice
from game.ui.popups.advert import AdvertPopup
from game.ui.popups.checkout import CheckoutPopup
from game.ui.popups.shop import ShopPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import settle_on_board
from game.ui.smoke.step import shows


@shows(CheckoutPopup, ShopPopup)
def sandbox_store(driver: Driver) -> None:
    settle_on_board(driver)
    product = driver.game.content.shelf[0]
    driver.click("gems")
    driver.see(ShopPopup)
    for choice in Choice:
        wallet = driver.game.state.wallet
        gems = wallet[Currency.GEM]
        driver.click(f"product.{product.id}")
        purchase = driver.see(CheckoutPopup).purchase
        driver.click(f"pay.{choice}")
        driver.photo(choice)
        paid = choice in (Choice.SUCCESS, Choice.REPEAT)
        expect((purchase.step is Step.FULFILLED) == paid, f"{choice} to end the purchase")
        gained = wallet[Currency.GEM] - gems
        expect(gained == paid * product.rewards.get(Currency.GEM, 0), "gems once at most")
        driver.click("confirm")
        driver.see(ShopPopup)
    driver.wait(1.5)
    driver.photo("shelf")
    driver.click(f"product.{product.id}")
    driver.reopen()
    expect(driver.see(CheckoutPopup).purchase.is_open, "the checkout again after a restart")
    driver.photo("pending")
    driver.key(pygame.K_ESCAPE)
    expect(driver.game.state.store.purchases[-1].step is Step.CANCELLED, "Esc to cancel")


@shows(AdvertPopup)
def adverts(driver: Driver) -> None:
    settle_on_board(driver)
    world, tables = driver.game.world, driver.game.content.tables
    driver.arrange(Clear(), Give(Currency.ENERGY, 1000))
    generator = max(tables.generators, key=lambda row: (row.energy > 0, row.round_cooldown_s))
    driver.arrange(Put(generator.id, "d5"))
    charge = driver.board.pieces["d5"].charge
    while charge and charge.taps:
        driver.session.run(Tap("d5"))
        for cell in [cell for cell in driver.board.pieces if cell != "d5"]:
            driver.session.run(Clear(cell))
    settle_on_board(driver)
    left = adverts_left(world, Placement.RECHARGE)
    driver.select("d5")
    driver.photo("offer")
    driver.click("advert")
    driver.click("give_up")
    used = left - adverts_left(world, Placement.RECHARGE)
    expect(charge and not charge.taps and used == 0, "giving up to change nothing")
    driver.click("advert")
    driver.see(AdvertPopup)
    driver.wait(tables.adverts.seconds / 2)
    driver.photo("poster")
    driver.see(BoardPage)
    used = left - adverts_left(world, Placement.RECHARGE)
    expect(charge and charge.taps and used == 1, "the advert to recharge it")


STEPS = (sandbox_store, adverts)
