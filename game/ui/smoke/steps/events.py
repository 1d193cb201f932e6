"""The live events, each with its screen and a prize; the rail and the calendar."""

from itertools import combinations

import pygame

from game.base.units import DAY
from game.content.economy import Currency
from game.content.liveops.activities import OFFERS, ActivityRow, Mechanic
from game.core.activities.state import Status
from game.core.cheats import Give, Put
from game.core.economy.rewards import total_of
from game.core.guide.steps import SkipGuide
from game.core.popups import Dismiss
from game.lab.rehearsal import Rehearsal
from game.liveops.commands import Introduce
from game.meta.greetings import Kindle
from game.ui.events.calendar import CalendarPopup
from game.ui.events.how_to import HowToPopup
from game.ui.events.news import PayoutPopup, StartPopup
from game.ui.events.overview import OverviewPopup
from game.ui.events.rail import on_the_rail
from game.ui.events.screen import EventScreen
from game.ui.events.screens.duel import DuelScreen
from game.ui.events.screens.escape import EscapeScreen
from game.ui.events.screens.hoard import HoardScreen
from game.ui.events.screens.ladder import LadderScreen
from game.ui.events.screens.login import LoginScreen
from game.ui.events.screens.race import RaceScreen
from game.ui.events.screens.ranking import RankingScreen
from game.ui.events.screens.smiles import SmilesScreen
from game.ui.events.screens.tasks.screen import TasksScreen
from game.ui.events.screens.track.screen import TrackScreen
from game.ui.events.style import style_named
from game.ui.meta.screen import RoomScreen
from game.ui.scene import Place
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import (
    click_icon,
    settle_on_board,
    win_off_screen,
)
from game.ui.smoke.step import shows

_WITH_STEPS_OF_THEIR_OWN = (
    Mechanic.BOARDS,
    Mechanic.SEASON,
    Mechanic.ALBUM,
    Mechanic.DICE,
    Mechanic.PASS,
    *OFFERS,
)


def _claim_in(driver: Driver, row: ActivityRow) -> None:
    rehearsal, state = Rehearsal(driver.session, driver.clock, row.id), driver.game.state
    expect(rehearsal.open(), f"{row.id} to open")
    if rehearsal.run and rehearsal.run.status is Status.SIGNUP:
        settle_on_board(driver)
        click_icon(driver, row.id)
        driver.see(EventScreen)
        driver.photo(f"{row.id}-signup")
        driver.click(next(name for name in driver.kit.controls.shown if name.startswith("join")))
        expect(rehearsal.run.status is not Status.SIGNUP, f"{row.id} to start")
    expect(win_off_screen(driver, rehearsal), f"a prize in {row.id}")
    settle_on_board(driver)
    click_icon(driver, row.id)
    run = driver.see(EventScreen).live.run
    driver.wait(0.5)
    driver.photo(row.id)
    due = total_of(prize.rewards for prize in run.unclaimed)
    pieces = sum(amount for item, amount in due.items() if item in driver.game.content.pieces)
    balances = {money: had + due.get(money, 0) for money, had in state.wallet.balances.items()}
    gifts = len(state.gifts) + pieces
    driver.click("claim")
    is_paid = state.wallet.balances == balances and len(state.gifts) == gifts
    expect(is_paid, f"{row.id} to pay {due}")
    expect(not run.unclaimed, f"nothing more to be due in {row.id}")
    driver.click("how_to")
    driver.see(HowToPopup)
    driver.photo(f"{row.id}-how_to")
    driver.app.stage.arrive(driver.page)


@shows(StartPopup)
def event_start(driver: Driver) -> None:
    content, world = driver.game.content, driver.game.world
    first = min(content.tables.activities, key=lambda row: content.unlocks[row.unlock])
    expect(Rehearsal(driver.session, driver.clock, first.id).open(), f"{first.id} to open")
    for run in world.state.activities.runs.values():
        run.introduced = False
    driver.arrange(SkipGuide(), Give(Currency.COIN, 0))
    driver.session.run(Dismiss(everything=True))
    driver.app.stage.go(Place.HOME)
    run = driver.see(StartPopup).live.run
    driver.photo("popup")
    driver.click("look")
    expect(driver.see(EventScreen).live.run is run and run.introduced, "the event's own screen")


@shows(
    DuelScreen,
    EscapeScreen,
    HoardScreen,
    HowToPopup,
    LadderScreen,
    LoginScreen,
    RaceScreen,
    RankingScreen,
    SmilesScreen,
    TasksScreen,
    TrackScreen,
)
def every_event(driver: Driver) -> None:
    content = driver.game.content
    for row in sorted(content.tables.activities, key=lambda row: content.unlocks[row.unlock]):
        if row.board_location and row.mechanic not in _WITH_STEPS_OF_THEIR_OWN:
            _claim_in(driver, row)


@shows(BoardPage)
def points_fly(driver: Driver) -> None:
    content, runs = driver.game.content, driver.game.state.activities.runs
    settle_on_board(driver)
    fallback = content.tables.orders.fallback_piece
    driver.arrange(Put(fallback, "c5"), Put(fallback, "d5"))
    driver.wait(1.5)
    driver.drag("c5", "d5")
    driver.wait(0.2)
    tokens = {style_named(content, run.edition.theme).token for run in runs.values()}
    expect(tokens & {flight.picture for flight in driver.kit.effects.flights}, "a point in flight")
    driver.photo("board")
    driver.session.run(Introduce())
    driver.click("home")
    driver.wait(0.6)
    driver.photo("home")


@shows(BoardPage, OverviewPopup)
def crowded_rail(driver: Driver) -> None:
    """Every event has a whole icon on the rail, or else a card behind its last button."""
    settle_on_board(driver)
    shown, rail = driver.kit.controls.shown, driver.page.layout.rail
    running = {f"event.{live.id}" for live in on_the_rail(driver.game.world)}
    icons = [shown[name].rect for name in (*running, "calendar", "more_events") if name in shown]
    apart = not any(one.colliderect(other) for one, other in combinations(icons, 2))
    expect(apart and all(map(rail.contains, icons)), "the icons to stand apart on the rail")
    driver.photo("board")
    if not running.issubset(shown):
        driver.click("more_events")
        driver.see(OverviewPopup)
        driver.photo("overview")
        expect(running.issubset(driver.kit.controls.shown), "a card for each event")
        driver.key(pygame.K_ESCAPE)


@shows(CalendarPopup)
def calendar(driver: Driver) -> None:
    settle_on_board(driver)
    driver.click("calendar")
    driver.see(CalendarPopup)
    driver.photo("cycle")
    controls = driver.kit.controls.shown
    bands = [control for name, control in controls.items() if name.startswith("window.")]
    driver.click_at(next(band for band in bands if band.on_click).rect.center)
    driver.see(EventScreen)


@shows(PayoutPopup)
def event_payout(driver: Driver) -> None:
    content, state = driver.game.content, driver.game.state
    row = next(row for row in content.tables.activities if row.id in content.liveops.loops)
    rehearsal = Rehearsal(driver.session, driver.clock, row.id)
    expect(rehearsal.open() and win_off_screen(driver, rehearsal), f"a prize in {row.id}")
    settle_on_board(driver)
    driver.clock.now += 40 * DAY
    driver.reopen()
    if driver.game.allows(Kindle()):
        driver.see(RoomScreen)
        driver.photo("welcome")
        driver.click("close")
    due = driver.see(PayoutPopup).due
    driver.wait(0.5)
    driver.photo("popup")
    driver.click("confirm")
    reopened = driver.game.state
    expect(reopened is not state and due not in reopened.popups, "the popup to go")


STEPS = (event_start, every_event, points_fly, crowded_rail, calendar, event_payout)
