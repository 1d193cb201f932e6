"""Lets the bot choose each move, and makes that move with the mouse."""

from collections.abc import Callable

from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.recharging import Skip
from game.core.board.selling import Sell
from game.core.board.tapping import Tap
from game.core.command import AnyCommand
from game.core.orders.serving import Deliver, Serving
from game.core.popups import Dismiss
from game.core.story.building import Build
from game.core.story.chapters import markers
from game.lab.bot import next_command
from game.ui.popups.celebrations import QueuedPopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.driver import Driver, SmokeError, expect

_MOST_MOVES = 5000


def play_until(driver: Driver, goal: Callable[[], object], what: str) -> None:
    for _ in range(_MOST_MOVES):
        if goal():
            return
        if command := next_command(driver.game):
            last = driver.session.log[-1] if driver.session.log else None
            _perform(driver, command)
            made = driver.session.log[-1]
            expect(made is not last and type(made[1]) is type(command), f"the mouse to {command}")
        else:
            driver.clock.now += driver.game.time_to_next_change() or 0
            driver.frame()
    raise SmokeError(f"expected {what} within {_MOST_MOVES} moves")


def go_to_board(driver: Driver) -> None:
    if isinstance(driver.top, StoryPage):
        driver.click("to_board")
    if not isinstance(driver.top, BoardPage) or driver.app.stage.scenes.in_transition:
        driver.see(BoardPage)


def go_to_story(driver: Driver) -> None:
    if isinstance(driver.top, BoardPage):
        driver.click("goal")
    driver.see(StoryPage)


def _perform(driver: Driver, command: AnyCommand) -> None:
    if isinstance(command, Dismiss):
        driver.see(QueuedPopup)
        driver.click("confirm")
    elif isinstance(command, Build):
        go_to_story(driver)
        driver.click(f"build.{markers(driver.game.world)[0].id}")
    else:
        go_to_board(driver)
        _perform_on_board(driver, command)


def _perform_on_board(driver: Driver, command: AnyCommand) -> None:
    match command:
        case Move():
            driver.drag(command.source, command.target)
        case Tap():
            driver.tap(command.cell)
        case PlaceGift():
            driver.click("gift")
        case Deliver() if isinstance(plan := driver.game.check(command), Serving):
            driver.click(f"serve.{plan.order.id}")
        case Sell() | Skip():
            driver.select(command.cell)
            driver.click("sell" if isinstance(command, Sell) else "skip")
            if isinstance(driver.top, ConfirmPopup):
                driver.click("confirm")
