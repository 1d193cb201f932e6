"""The dice game on screen: what it keeps back, held buttons, and tables of other shapes."""

import pygame
import pytest

from game.base.units import DAY
from game.ui.events.screens.dice.look import pictures_of
from game.ui.events.screens.dice.screen import DiceScreen
from game.ui.events.style import style_named
from tests.support import content
from tests.ui.offer_support import all_fits, opened

DICE = "MonopolyLike"


def dice_tables(tiles=24, **rules):
    tables = content().tables
    ring = [tables.tiles[n % 24].model_copy(update={"tile": n + 1}) for n in range(tiles)]
    return {"dice": [tables.dice[0].model_copy(update=rules)], "tiles": ring}


@pytest.fixture
def at_the_table(launch):
    def start(**changes):
        driver = opened(launch, DICE, **dice_tables(**changes))
        return driver, driver.see(DiceScreen)

    return start


def test_a_prize_stays_secret_until_the_pawn_lands_and_another_roll_hurries_it(at_the_table):
    driver, screen = at_the_table(bets=(200,), welcome_tickets=600)
    driver.click("roll")
    steps = screen.live.progress.steps
    assert screen.live.run.unclaimed and screen.roller.standing.points == 0
    assert "claim" not in driver.kit.controls.shown
    assert "milestone" not in driver.kit.sound.last_played
    driver.click_at(driver.pointer)
    assert screen.roller.standing.steps == steps < screen.live.progress.steps
    assert "claim" in driver.kit.controls.shown and "milestone" in driver.kit.sound.last_played

    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN)
    assert not screen.live.run.unclaimed and screen.live.tickets == 200
    driver.key(pygame.K_SPACE)
    driver.clock.now += 3 * DAY
    driver.until(lambda: driver.top is not screen, "the screen to go with its run")


def test_holding_rolls_on_at_a_pace_that_can_be_followed_even_with_reduced_motion(at_the_table):
    driver, screen = at_the_table(welcome_tickets=5)
    driver.settings.reduced_motion = True
    driver.frame()
    driver.key(pygame.K_SPACE, held=0.8)
    driver.wait(0.6)
    assert screen.live.tickets == 3
    driver.press(driver.locate("roll"))
    driver.wait(0.8)
    assert screen.live.tickets == 1
    driver.wait(1)
    assert screen.live.tickets == 0 and "Not enough tickets" in driver.kit.toasts.showing


def test_another_ring_with_other_bets_and_groups_fits(at_the_table):
    driver, screen = at_the_table(tiles=33, bets=(9, 3), stages_in_a_group=2, welcome_tickets=9)
    for key in (pygame.K_UP, pygame.K_UP, pygame.K_o, *[pygame.K_RIGHT] * 4):
        driver.key(key)
    shown = driver.kit.controls.shown
    tiles = [shown[f"tile.{number}"].rect for number in range(1, 34)]
    assert all(len(tile.collidelistall(tiles)) == 1 for tile in tiles)
    assert {"group.8", "stage.9.holds"} <= shown.keys() and "group.1" not in shown
    driver.key(pygame.K_SPACE)
    assert screen.live.tickets == 0 and all_fits(driver)

    plain = style_named(content(), "SnowdropFair")
    assert pictures_of(driver.kit, plain) == (plain.icon, plain.icon, plain.token)
    assert screen.pictures.hopping == "events/HareRun/pawn_hop"
