"""The four offers, each bought from through the sandbox checkout."""

import pygame

from game.content.economy import Currency
from game.liveops.terms import Ware
from game.payments.sandbox import Choice
from game.ui.events.screens.offers.endless import EndlessScreen
from game.ui.events.screens.offers.packs import PacksScreen
from game.ui.popups.checkout import CheckoutPopup
from game.ui.popups.shop import ShopPopup
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import (
    enter,
    read_how_to,
    start_with,
)
from game.ui.smoke.step import shows


def _photograph(driver: Driver, name: str) -> None:
    """The screen and its card."""
    driver.wait(0.2)
    driver.photo(name)
    read_how_to(driver)


def _buy(driver: Driver, control: str, ware: Ware) -> None:
    wallet = driver.game.state.wallet
    gems = wallet[Currency.GEM]
    driver.click(control)
    driver.see(CheckoutPopup)
    if ware.backlog:
        driver.photo("checkout")
    expect(wallet[Currency.GEM] == gems, "nothing to come before the payment")
    driver.click(f"pay.{Choice.SUCCESS}")
    expect(wallet[Currency.GEM] == gems + ware.rewards.get(Currency.GEM, 0), "the gems to come")
    driver.key(pygame.K_RETURN)


def _buy_first_pack(driver: Driver, screen: PacksScreen) -> None:
    ware = screen.wares[0]
    _buy(driver, f"buy.{ware.item}", ware)
    expect(ware not in screen.wares, "the pack to be gone")


@shows(PacksScreen)
def beginner_pack(driver: Driver) -> None:
    start_with(driver, "BeginnerPack")
    driver.click("shop")
    driver.see(ShopPopup)
    driver.photo("banner")
    driver.click("banner")
    screen = driver.see(PacksScreen)
    _photograph(driver, "pack")
    _buy_first_pack(driver, screen)
    driver.see(ShopPopup)
    expect("banner" not in driver.kit.controls.shown, "the banner to be gone")
    driver.key(pygame.K_ESCAPE)


@shows(PacksScreen)
def level_packs(driver: Driver) -> None:
    enter(driver, "LevelUpPackage")
    screen = driver.see(PacksScreen)
    _photograph(driver, "packs")
    _buy_first_pack(driver, screen)
    timed = [ware for ware in screen.wares if screen.live.ends_at(ware)]
    expect(len(timed) == screen.live.offer.most_at_once, "the next pack's time to start")
    driver.click("decline")
    expect(driver.top is not screen, "the offer to close")


@shows(PacksScreen)
def bundles(driver: Driver) -> None:
    enter(driver, "ThemeGiftPack")
    screen = driver.see(PacksScreen)
    _photograph(driver, "bundle")
    _buy_first_pack(driver, screen)
    expect(screen.wares, "the next bundle")
    driver.key(pygame.K_ESCAPE)


@shows(EndlessScreen)
def endless_chain(driver: Driver) -> None:
    enter(driver, "EndlessTreasure")
    live = driver.see(EndlessScreen).live
    _photograph(driver, "free")
    for taken in range(1, len(live.run.unclaimed) + 1):
        driver.click("chain.take")
        expect(live.chain.front == taken, "a click to take one cell")
    paid = live.chain.front
    _buy(driver, "chain.buy", live.wares()[0])
    driver.key(pygame.K_RETURN)
    expect(live.chain.front == paid + 2, "Enter to take the gift behind the paid cell")
    driver.key(pygame.K_ESCAPE)


STEPS = (beginner_pack, level_packs, bundles, endless_chain)
