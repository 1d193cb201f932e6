"""The dice game: rolls by mouse and by key, the odds, and a prize."""

import pygame

from game.core.economy.rewards import total_of
from game.liveops.cheats import Score
from game.ui.events.screens.dice.screen import DiceScreen
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import (
    click_icon,
    read_how_to,
    start_with,
)
from game.ui.smoke.step import shows

_DICE = "MonopolyLike"
_TICKETS = 500
_MOST_ROLLS = 10


@shows(DiceScreen)
def rolling(driver: Driver) -> None:
    start_with(driver, _DICE)
    driver.arrange(Score(_DICE, _TICKETS))
    click_icon(driver, _DICE)
    screen = driver.see(DiceScreen)
    live, tickets = screen.live, screen.live.tickets
    driver.click("odds")
    driver.photo("odds")
    driver.click("roll")
    expect(live.tickets == tickets - live.rules.cost, "a roll to take its ticket")
    driver.wait(0.2)
    driver.photo("tumbling")
    driver.until(lambda: not screen.roller.throw, "the pawn to land")
    expect(screen.roller.standing.steps == screen.roller.pips, "it to go as far as the die says")
    read_how_to(driver)


@shows(DiceScreen)
def dice_prize(driver: Driver) -> None:
    screen = driver.see(DiceScreen)
    live, gifts = screen.live, len(driver.game.state.gifts)
    driver.click(f"bet.{max(live.rules.bets)}")
    for _ in range(_MOST_ROLLS):
        if not live.run.unclaimed:
            driver.key(pygame.K_SPACE)
    driver.locate("claim")
    driver.photo("won")
    due = total_of(prize.rewards for prize in live.run.unclaimed)
    driver.click("claim")
    expect(len(driver.game.state.gifts) == gifts + sum(due.values()), f"{due} among the gifts")
    driver.key(pygame.K_ESCAPE)


STEPS = (rolling, dice_prize)
