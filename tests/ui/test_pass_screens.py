"""Passes and the login track on screen."""

import pygame
import pytest

from game.base.units import DAY
from game.content.economy import Currency
from game.content.flows import PopupKind
from game.core.cheats import JumpToLevel
from game.core.player.rating import Rate
from game.core.popups import Dismiss
from game.core.state import DuePopup
from game.engine.buying import BuyProduct
from game.liveops.commands import Introduce, Visit
from game.liveops.sales import last_chances
from game.ui.dev.renewal import renew_scenes
from game.ui.events.doors import event_popup, open_event
from game.ui.events.screens.login import LoginScreen
from game.ui.events.screens.passes import reel
from game.ui.events.screens.passes.last_chance import LastChancePopup
from game.ui.events.screens.passes.screen import PassScreen
from game.ui.events.screens.passes.sheet import Sheet, Standing
from game.ui.events.screens.passes.tiers import TiersPopup
from game.ui.popups.checkout import CheckoutPopup
from tests.liveops.support import during, live, only
from tests.support import with_rows
from tests.ui.conftest import OnTheBoard

LAST_CHANCE = DuePopup(PopupKind.LAST_CHANCE, "BattlePass")


@pytest.fixture
def playing(launch):
    def start(activity, **changes):
        driver = launch(only(activity, **changes), OnTheBoard)
        driver.kit.settings.reduced_motion = True
        for command in (JumpToLevel(10), Visit(), Dismiss(everything=True), Introduce(), Rate(0)):
            driver.session.run(command)
        return driver

    return start


def open_pass(driver, points=0):
    live(driver.game, "BattlePass").lanes.add(points)
    open_event(driver.app.stage, "BattlePass")
    return driver.see(PassScreen)


def stages_in_sight(driver):
    names = (name.split(".") for name in driver.kit.controls.shown)
    return sorted({int(name[1]) for name in names if name[0] == "pass" and name[1].isdigit()})


def skip(driver, duration):
    driver.clock.now += duration
    driver.frame()


def skip_to_the_end(driver):
    skip(driver, live(driver.game, "BattlePass").run.ends_at - driver.game.state.now)


def sheet_in(game, activity):
    return Sheet(live(game, activity), live(game, activity).lanes)


def test_the_heads_of_the_lanes_follow_the_tier_that_is_held():
    def heads():
        bands = sheet_in(game, "BattlePass").bands
        return [(b.lanes, b.tier and b.tier.id, b.offer and b.offer.id, b.is_open) for b in bands]

    game = during("BattlePass")
    free = [0], None, None, True
    assert heads() == [free, ([1], "bp499", "bp499", False), ([2, 3], "bp799", "bp799", False)]
    game.run(BuyProduct("bp499"))
    assert heads() == [free, ([1], "bp499", None, True), ([2, 3], "bp799", "bp399", False)]


def test_the_energy_pass_shows_one_lane_at_the_ratio_on_sale():
    def dearer(row):
        return {"product": "energybp04_499"} if row.id == "EnergyBattlePass" else {}

    game = during("EnergyBattlePass", offers=with_rows("offers", dearer))
    first = live(game, "EnergyBattlePass").lanes.rows[0]
    [berth] = sheet_in(game, "EnergyBattlePass").column(first)
    assert berth == ("pass.1.1", {"Energy": 150}, Standing.LOCKED)


def test_the_track_opens_at_the_players_place_and_slides_by_wheel_key_and_drag(playing):
    driver = playing("BattlePass")
    screen = open_pass(driver, 2500)
    opening = stages_in_sight(driver)
    assert {20, 21} < set(opening) and 1 not in opening
    driver.move(driver.locate("pass.20.0"))
    driver.post(pygame.MOUSEWHEEL, x=0, y=-2)
    driver.wait(0.2)
    assert stages_in_sight(driver)[0] > opening[0]
    driver.key(pygame.K_LEFT)
    driver.key(pygame.K_LEFT)
    assert stages_in_sight(driver) == opening
    start = driver.locate("pass.20.0")
    driver.carry(start, start + pygame.Vector2(200, 0))
    assert driver.locate("pass.20.0") == start + pygame.Vector2(200, 0)
    assert screen.live.is_unclaimed("pass.20.0")
    driver.click("pass.20.0")
    assert not screen.live.is_unclaimed("pass.20.0")


def test_the_way_back_and_its_badge_stand_clear_of_the_stages(playing, monkeypatch):
    driver, badges = playing("BattlePass"), []
    monkeypatch.setattr(reel, "badge", lambda kit, centre, text: badges.append(centre))
    open_pass(driver, 2500)
    driver.locate("pass.track.back")
    back, track = (driver.kit.controls.shown[f"pass.track{end}"].rect for end in (".back", ""))
    assert back.right <= track.left and badges[-1][0] == back.centerx


def test_the_endless_chest_is_claimed_once_for_each_click(playing):
    driver = playing("BattlePass")
    driver.session.run(BuyProduct("bp499"))
    run = open_pass(driver, 4000).live.run
    driver.click("pass.46.1")
    assert [prize.key for prize in run.unclaimed].count("pass.46.1") == 1


def test_a_locked_prize_leads_to_the_tiers_which_close_when_the_pass_ends(playing):
    driver = playing("BattlePass")
    open_pass(driver)
    driver.click("pass.1.1")
    driver.see(TiersPopup)
    driver.click("buy.bp799")
    driver.see(CheckoutPopup)
    driver.key(pygame.K_ESCAPE)
    assert driver.see(TiersPopup).in_sight
    skip_to_the_end(driver)
    assert not isinstance(driver.top, TiersPopup)


def test_a_last_chance_pays_all_that_it_shows_and_then_goes(playing):
    driver = playing("BattlePass")
    skip_to_the_end(driver)
    driver.session.run(Dismiss(everything=True))
    open_pass(driver)
    driver.click("last_chance")
    wallet, rewards = driver.game.state.wallet, driver.see(LastChancePopup).chance.rewards
    assert all(f"late.{item}" in driver.kit.controls.shown for item in rewards)
    gems = wallet[Currency.GEM]
    for control in ("buy.late", "pay.success", "confirm"):
        driver.click(control)
    driver.see(PassScreen)
    assert wallet[Currency.GEM] == gems + rewards[Currency.GEM]
    assert "last_chance" not in driver.kit.controls.shown


def test_a_last_chance_that_has_lapsed_dismisses_itself_unseen(playing):
    driver = playing("BattlePass")
    skip_to_the_end(driver)
    skip(driver, 2 * DAY)
    stage = driver.app.stage
    assert LAST_CHANCE in driver.game.state.popups and not last_chances(driver.game.world)
    stage.scenes.push(popup := event_popup(stage, LAST_CHANCE))
    driver.frame()
    assert driver.top is not popup and not stage.scenes.closing
    assert LAST_CHANCE not in driver.game.state.popups
    assert "reminder" not in driver.kit.sound.last_played


def test_a_window_opens_at_midnight_under_the_players_eyes(playing):
    driver = playing("DailyRewards")
    open_event(driver.app.stage, "DailyRewards")
    screen, state = driver.see(LoginScreen), driver.game.state
    assert screen.next_opening == state.next_midnight
    assert driver.kit.controls.shown["stage.2"].on_click is None
    skip(driver, state.next_midnight - state.now)
    coins = state.wallet[Currency.COIN]
    driver.click("stage.2")
    assert state.wallet[Currency.COIN] == coins + 20 and screen.live.is_unclaimed("stage.1")


def test_a_longer_login_track_scrolls_to_its_last_window(playing):
    first = next(row for row in only().tables.stages if row.activity == "DailyRewards")
    stages = [first.model_copy(update={"stage": day}) for day in range(1, 46)]
    driver = playing("DailyRewards", stages=stages)
    live(driver.game, "DailyRewards").stages.add(44)
    open_event(driver.app.stage, "DailyRewards")
    screen = driver.see(LoginScreen)
    assert "stage.1" not in driver.kit.controls.shown
    driver.click("stage.45")
    assert screen.next_opening is None and not screen.live.is_unclaimed("stage.45")


def test_a_reload_keeps_the_tasks_on_show_and_enter_sends_prizes_from_the_button(playing):
    driver = playing("BattlePass")
    first = open_pass(driver, points=400)
    driver.key(pygame.K_DOWN)
    renew_scenes(driver.app)
    assert driver.see(PassScreen) is not first and driver.top.shows_tasks

    driver.kit.settings.reduced_motion = False
    driver.move(driver.locate("how_to"))
    button = driver.kit.controls.shown["claim"].rect
    driver.key(pygame.K_RETURN)
    starts = [flight.start for flight in driver.kit.effects.flights]
    assert starts and all(abs(start[1] - button.centery) < button.height for start in starts)
