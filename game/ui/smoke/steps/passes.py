"""The three passes: their lanes, tasks and tiers, and the last chance to buy one."""

import pygame

from game.content.economy import Currency
from game.content.flows import PopupKind
from game.core.activities.state import Status
from game.core.popups import Dismiss
from game.lab.rehearsal import Rehearsal
from game.liveops.commands import Introduce, Visit
from game.liveops.lanes import lane_key
from game.liveops.sales import LATE, last_chances
from game.payments.sandbox import Choice
from game.ui.events.screen import EventScreen
from game.ui.events.screens.passes.bought import BoughtPopup
from game.ui.events.screens.passes.last_chance import LastChancePopup
from game.ui.events.screens.passes.screen import PassScreen
from game.ui.events.screens.passes.tiers import TiersPopup
from game.ui.scene import Place
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import (
    enter,
    read_how_to,
    start_with,
)
from game.ui.smoke.step import shows

_SEASONAL, _BOARD, _ENERGY = "BattlePass", "MergeBattlePass", "EnergyBattlePass"


def _open(driver: Driver, activity: str) -> PassScreen:
    enter(driver, activity)
    return driver.see(PassScreen)


def _buy(driver: Driver, screen: PassScreen, lane: int) -> None:
    """The least tier that opens the lane."""
    lanes = screen.live.lanes
    tier = next(tier for tier in lanes.on_sale() if tier.lanes >= lane)
    driver.click(f"pass.buy.{lane}")
    driver.see(TiersPopup)
    driver.photo(f"{tier.id}-on_sale")
    for control in (f"buy.{tier.id}", f"pay.{Choice.SUCCESS}", "confirm"):
        driver.click(control)
    driver.see(BoughtPopup)
    driver.photo(f"{tier.id}-bought")
    expect(lanes.progress.tier == tier.id, f"{tier.id} to be held")


@shows(PassScreen)
def board_pass(driver: Driver) -> None:
    start_with(driver, _SEASONAL)
    leader = _open(driver, _BOARD).live.progress.leader
    driver.photo("lanes")
    read_how_to(driver)
    driver.click("to_board")
    expect(driver.see(EventScreen).live.id == leader, "the board that the pass follows")


@shows(PassScreen, TiersPopup)
def energy_pass(driver: Driver) -> None:
    screen = _open(driver, _ENERGY)
    driver.photo("lanes")
    driver.click("pass.buy.1")
    driver.see(TiersPopup)
    driver.photo("on_sale")
    driver.key(pygame.K_RETURN)
    expect(driver.see(PassScreen) is screen and not screen.live.lanes.tier, "Enter to buy nothing")
    read_how_to(driver)


@shows(LastChancePopup)
def last_chance(driver: Driver) -> None:
    run, state = _open(driver, _SEASONAL).live.run, driver.game.state
    Rehearsal(driver.session, driver.clock, _SEASONAL).wait((run.ends_at or 0) - state.now)
    expect(run.status is not Status.RUNNING, "the pass to end")
    driver.app.stage.arrive(driver.app.stage.pages[Place.HOME]())
    for command in (Visit(), Introduce()):
        driver.session.run(command)
    for popup in [one for one in state.popups if one.kind is not PopupKind.LAST_CHANCE]:
        driver.session.run(Dismiss(popup=popup))
    driver.see(LastChancePopup)
    driver.photo("popup")
    driver.click("later")
    _open(driver, _SEASONAL)
    driver.photo("way_back")
    driver.click("last_chance")
    driver.locate(f"buy.{LATE}")
    expect(_SEASONAL in last_chances(driver.game.world), "the chance to outlast its popup")
    driver.key(pygame.K_ESCAPE)


@shows(TiersPopup, BoughtPopup)
def buy_a_pass(driver: Driver) -> None:
    screen, wallet = driver.see(PassScreen), driver.game.state.wallet
    live, energy = screen.live, wallet[Currency.ENERGY]
    first = live.lanes.rows[0]
    driver.click(lane_key(first, 0))
    expect(wallet[Currency.ENERGY] == energy + first.free[Currency.ENERGY], "the first free prize")
    driver.click("tab.tasks")
    driver.photo("tasks")
    driver.key(pygame.K_UP)
    _buy(driver, screen, 1)
    driver.click("later")
    driver.see(PassScreen)
    driver.wait(0.5)
    driver.photo("lanes")
    last = lane_key(live.lanes.rows[live.completion.have - 1], 1)
    expect(live.is_unclaimed(last), "the paid lane to open as far as the player has come")
    driver.click(last)
    expect(live.run.unclaimed and not live.is_unclaimed(last), "one prize to be claimed")
    _buy(driver, screen, 2)
    driver.key(pygame.K_RETURN)
    expect(not live.run.unclaimed, "Enter to claim all that the upgrade has opened")
    driver.see(PassScreen)
    for _ in range(4):
        driver.key(pygame.K_PAGEDOWN)
    driver.wait(0.5)
    driver.photo("endless")
    read_how_to(driver)


STEPS = (board_pass, energy_pass, last_chance, buy_a_pass)
