"""Lets the bot choose each move, and makes that move with the mouse."""

from collections.abc import Callable

from game import meta
from game.content.flows import Flow
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.selling import Sell
from game.core.board.skipping import Skip
from game.core.board.state import MINIGAME
from game.core.board.tapping import Tap
from game.core.bonuses.bubbles import BuyBubble, PopBubble
from game.core.chests.choosing import Choose
from game.core.command import AnyCommand
from game.core.economy.buying_energy import BuyEnergy
from game.core.orders.rerolling import Reroll
from game.core.orders.serving import Deliver, Serving
from game.core.player.looks import Wear
from game.core.player.rating import Rate
from game.core.popups import Dismiss
from game.core.production.boost import SetBoost
from game.core.shop.buying import BuyOffer
from game.core.store.adverts import WatchForBubble, WatchForRecharge
from game.core.story.building import Begin, Finish
from game.core.story.chapters import markers
from game.core.warehouse.expanding import Expand
from game.core.warehouse.storing import Fetch, Store
from game.lab.bot import next_command
from game.liveops.commands import Claim, Introduce, Join, Visit
from game.ui.popups.choice import ChoicePopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.flow import next_due
from game.ui.popups.minigame import MinigamePopup
from game.ui.popups.popup import Popup
from game.ui.popups.queued import QueuedPopup
from game.ui.scenes.dialogue import DialogueScene
from game.ui.smoke.driver import Driver, SmokeError, expect
from game.ui.smoke.moves.board import drag_to_warehouse
from game.ui.smoke.moves.getting_about import go_to_board, go_to_story

_MOST_MOVES = 5000
_WITH_STEPS_OF_THEIR_OWN = (
    Rate,
    Wear,
    Introduce,
    Claim,
    Join,
    Visit,
    WatchForBubble,
    WatchForRecharge,
)
_PANEL_BUTTONS = {Sell: "sell", Skip: "skip", BuyBubble: "buy", PopBubble: "pop"}


def play_until(driver: Driver, goal: Callable[[], object], what: str) -> None:
    for _ in range(_MOST_MOVES):
        if goal():
            return
        if command := next_command(driver.game):
            driver.session.log.clear()
            _perform(driver, command)
            made = [type(one) for _, one in driver.session.log]
            expect(type(command) in made, f"the mouse to {command}")
        else:
            driver.clock.now += driver.game.time_to_next_change() or 0
            driver.frame()
    raise SmokeError(f"expected {what} within {_MOST_MOVES} moves")


def dismiss_popups(driver: Driver) -> None:
    play_until(driver, lambda: not driver.game.state.popups, "the popups to end")


def _has_a_step_of_its_own(command: AnyCommand) -> bool:
    is_daily = type(command).__module__.startswith(f"{meta.__name__}.")
    return is_daily or isinstance(command, _WITH_STEPS_OF_THEIR_OWN)


def _perform(driver: Driver, command: AnyCommand) -> None:
    if isinstance(command, Dismiss):
        _dismiss(driver)
    elif isinstance(command, Begin):
        go_to_story(driver)
        driver.click(f"build.{markers(driver.game.world)[0].id}")
    elif isinstance(command, Move) and command.board == MINIGAME:
        centres = driver.see(MinigamePopup).table.cells().centres
        driver.carry(centres[command.source], centres[command.target])
    elif isinstance(command, Finish):
        if MINIGAME in driver.game.state.boards:
            driver.click("finish")
        driver.until(lambda: not driver.game.state.story.under_way, "the build to be paid for")
    elif _has_a_step_of_its_own(command):
        driver.arrange(command)
    elif isinstance(command, Choose) and isinstance(driver.top, ChoicePopup):
        driver.click(f"choose.{command.number}")
    else:
        go_to_board(driver)
        _perform_on_board(driver, command)
        _perform_in_popup(driver, command)
        if isinstance(driver.top, ConfirmPopup):
            driver.click("confirm")


def _dismiss(driver: Driver) -> None:
    if driver.top.flow is Flow.HOME and not next_due(driver.app.stage):
        driver.click("goal")
    driver.until(lambda: isinstance(driver.top, DialogueScene | QueuedPopup), "a popup to open")
    driver.click("skip" if isinstance(driver.top, DialogueScene) else "confirm")


def _perform_on_board(driver: Driver, command: AnyCommand) -> None:
    match command:
        case Move():
            driver.drag(command.source, command.target)
        case Tap():
            driver.tap(command.cell)
        case Store():
            drag_to_warehouse(driver, command.cell)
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
