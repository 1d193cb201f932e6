"""The sled's patrol, the wishing well and the pouch."""

from game.core.cheats import Give
from game.core.economy.costs import balance_of
from game.ui.meta.rooms import Room
from game.ui.meta.screens.bundles import BundlesScreen
from game.ui.smoke.daily.moves import enter_room
from game.ui.smoke.driver import Driver, expect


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


STEPS = (pouch,)
