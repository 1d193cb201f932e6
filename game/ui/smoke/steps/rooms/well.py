"""The sled's patrol, the wishing well and the pouch."""

import pygame

from game.base.units import SECOND
from game.content.economy import Currency
from game.core.cheats import Give
from game.core.economy.costs import balance_of
from game.meta.patrol import quick_patrols_left, time_on_patrol
from game.meta.well import TEN, free_wishes_left, price_of
from game.ui.meta.rooms import Room
from game.ui.meta.screens.bundles import BundlesScreen
from game.ui.meta.screens.patrol import PatrolScreen
from game.ui.meta.screens.reveal import RevealingRoom
from game.ui.meta.screens.well import WellScreen
from game.ui.meta.screens.well.odds import OddsPopup
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.rooms import enter_room, pass_time
from game.ui.smoke.step import shows


def _sit_through(driver: Driver, screen: RevealingRoom, photo: str) -> None:
    expect(screen.reveal, "a reveal")
    driver.key(pygame.K_ESCAPE)
    driver.locate("claim")
    driver.photo(photo)
    driver.click("claim")
    expect(screen.reveal is None, "the reveal to be put away")


@shows(PatrolScreen)
def patrol(driver: Driver) -> None:
    screen, world = enter_room(driver, Room.PATROL, PatrolScreen), driver.game.world
    settings = world.content.tables.patrol
    if world.state.meta.patrol.since is None:
        driver.click("send")
    pass_time(driver, settings.most_s * SECOND // 2)
    driver.locate("held")
    driver.photo("out")
    coins = balance_of(world, Currency.COIN)
    driver.click("claim")
    expect(balance_of(world, Currency.COIN) > coins, "the sled to bring coins")
    expect(time_on_patrol(world) < settings.cycle_s * SECOND, "the sled to set out afresh")
    _sit_through(driver, screen, "haul")
    driver.arrange(Give(Currency.ENERGY, settings.quick_energy))
    left = quick_patrols_left(world)
    driver.click("quick")
    expect(screen.reveal and quick_patrols_left(world) == left - 1, "a quick patrol")


@shows(WellScreen, OddsPopup)
def well(driver: Driver) -> None:
    screen, world = enter_room(driver, Room.WELL, WellScreen), driver.game.world
    pool, left = world.content.tables.wish_pools[-1], free_wishes_left(world)
    ticket = world.content.tables.well.ticket
    driver.arrange(Give(Currency.GEM, pool.ten_gems), Give(ticket, 1 - balance_of(world, ticket)))
    driver.photo("pools")
    driver.click("odds")
    driver.see(OddsPopup)
    driver.photo("odds")
    driver.click("close")
    driver.click(f"tab.{pool.id}")
    driver.click("claim")
    expect(free_wishes_left(world) == left - 1, "a free wish")
    _sit_through(driver, screen, "one")
    gems = balance_of(world, Currency.GEM) - price_of(world, pool, ten=True)[Currency.GEM]
    driver.click(f"wish.{TEN}")
    driver.click("confirm")
    gems += screen.secret.get(Currency.GEM, 0)
    expect(balance_of(world, Currency.GEM) == gems, "gems to pay for what the coin did not")
    _sit_through(driver, screen, "ten")


@shows(BundlesScreen)
def pouch(driver: Driver) -> None:
    enter_room(driver, Room.BUNDLES, BundlesScreen)
    world, index = driver.game.world, driver.game.content.meta
    driver.arrange(*(Give(supply, 2) for supply in index.supplies))
    choices = (row for rows in index.bundles.values() for row in rows)
    row = next(row for row in choices if row.rewards.keys() & index.companion_of_shard.keys())
    driver.click(f"pocket.{row.bundle}")
    driver.locate("use")
    driver.photo("supplies")
    before = {item: balance_of(world, item) for item in (row.bundle, *row.rewards)}
    driver.click("use")
    driver.click(f"pocket.{row.choice}")
    driver.locate("take")
    driver.photo("picker")
    driver.click("take")
    gained = {item: balance_of(world, item) - had for item, had in before.items()}
    expect(gained == {row.bundle: -1} | row.rewards, "one bundle to turn into the chosen prize")
    driver.click("close")


STEPS = (patrol, well, pouch)
