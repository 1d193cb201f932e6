"""Lets the bot choose each move, and makes that move with the mouse."""

from collections.abc import Callable

from game.base.grid import Cell
from game.content.economy import Currency
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.board.skipping import Skip
from game.core.board.tapping import Tap
from game.core.bonuses.bubbles import BuyBubble, PopBubble
from game.core.chests.choosing import Choose
from game.core.command import AnyCommand
from game.core.economy.buying_energy import BuyEnergy
from game.core.orders.rerolling import Reroll
from game.core.orders.serving import Deliver, Serving
from game.core.popups import Dismiss
from game.core.production.boost import SetBoost
from game.core.shop.buying import BuyOffer
from game.core.story.building import Build
from game.core.story.chapters import markers
from game.core.warehouse.expanding import Expand
from game.core.warehouse.storing import Fetch, Store
from game.lab.bot import next_command
from game.ui.popups.celebrations import QueuedPopup
from game.ui.popups.choice import ChoicePopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.popup import Popup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.driver import Driver, SmokeError, expect

_MOST_MOVES = 5000
_PANEL_BUTTONS = {Sell: "sell", Skip: "skip", BuyBubble: "buy", PopBubble: "pop"}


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
        driver.click("goal" if "goal" in driver.kit.controls.shown else "home")
    driver.see(StoryPage)


def pay(driver: Driver, control: str) -> None:
    """Clicks a price, makes sure that this alone has spent nothing, and confirms."""
    wallet = driver.game.state.wallet
    gems = wallet[Currency.GEM]
    driver.click(control)
    driver.see(ConfirmPopup)
    expect(wallet[Currency.GEM] == gems, "one click to spend no gems")
    driver.click("confirm")


def drag_to_warehouse(driver: Driver, cell: Cell) -> None:
    door = driver.locate("warehouse")
    driver.press(driver.centre(cell))
    driver.move(door)
    driver.release()


def _perform(driver: Driver, command: AnyCommand) -> None:
    if isinstance(command, Dismiss):
        driver.see(QueuedPopup)
        driver.click("confirm")
    elif isinstance(command, Build) and markers(driver.game.world):
        go_to_story(driver)
        driver.click(f"build.{markers(driver.game.world)[0].id}")
    elif isinstance(command, Choose) and isinstance(driver.top, ChoicePopup):
        driver.click(f"choose.{command.number}")
    else:
        go_to_board(driver)
        _perform_on_board(driver, command)
        _perform_in_popup(driver, command)
        if isinstance(driver.top, ConfirmPopup):
            driver.click("confirm")


def _perform_on_board(driver: Driver, command: AnyCommand) -> None:
    match command:
        case Move():
            driver.drag(command.source, command.target)
        case Tap():
            driver.tap(command.cell)
        case Store():
            drag_to_warehouse(driver, command.cell)
        case Build():
            driver.click("fund")
        case PlaceGift():
            driver.click("gift" if command.number == 1 else f"gift.{command.number}")
        case Deliver() if isinstance(plan := driver.game.check(command), Serving):
            driver.click(f"serve.{plan.order.id}")
        case Reroll():
            driver.click(f"reroll.{command.order}")
        case SetBoost():
            driver.click("boost")
        case Sell() | Skip() | BuyBubble() | PopBubble():
            driver.select(command.cell)
            driver.click(_PANEL_BUTTONS[type(command)])


def _perform_in_popup(driver: Driver, command: AnyCommand) -> None:
    match command:
        case Fetch():
            door, control = "warehouse", f"slot.{command.slot}"
        case Expand():
            door, control = "warehouse", "expand"
        case BuyOffer():
            door, control = "shop", f"buy.{command.number}"
        case BuyEnergy():
            door, control = "energy", "buy"
        case _:
            return
    driver.click(door)
    driver.click(control)
    if isinstance(driver.top, ConfirmPopup):
        driver.click("confirm")
    if isinstance(driver.top, Popup):
        driver.click("close")
