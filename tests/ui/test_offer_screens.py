"""The offers on screen, as time and purchases change what they have on sale."""

import pygame

from game.base.units import HOUR, MINUTE
from game.core.player.rating import Rate
from game.core.popups import Dismiss, unannounced
from game.ui.events.screens.offers.endless import EndlessScreen
from game.ui.events.screens.offers.packs import PacksScreen
from game.ui.popups.checkout import CheckoutPopup, begin_checkout
from game.ui.scene import Place
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.home import HomePage
from game.ui.smoke.moves.events import settle_on_board
from tests.liveops.support import live
from tests.ui.offer_support import all_fits, opened, running


def test_a_level_pack_starts_its_hour_once_it_is_seen_and_the_last_closes_the_screen(launch):
    driver = opened(launch, "LevelUpPackage")
    screen = driver.see(PacksScreen)
    driver.click(f"buy.{screen.wares[0].item}")
    driver.click("pay.success")
    driver.clock.now += 20 * MINUTE
    driver.frame()
    newcomer = screen.wares[0]
    assert screen.live.ends_at(newcomer) is None
    driver.key(pygame.K_RETURN)
    assert screen.live.ends_at(newcomer) - screen.live.now > 59 * MINUTE
    for _ in range(2):
        assert driver.see(PacksScreen).wares
        driver.clock.now += HOUR
        driver.frame()
    driver.see(BoardPage)
    assert all_fits(driver)


def test_an_offer_that_pops_up_can_skip_the_others(launch):
    driver = running(launch, "LevelUpPackage", "BeginnerPack")
    driver.arrange(Dismiss(everything=True), Rate(0))
    driver.app.stage.go(Place.HOME)
    driver.see(PacksScreen)
    assert len(unannounced(driver.game.world)) == 1
    driver.click("skip_all")
    driver.see(HomePage)
    assert not unannounced(driver.game.world) and not driver.game.state.store.purchases


def test_the_chain_keeps_up_with_quick_clicks_and_enter_never_buys(launch):
    driver = opened(launch, "EndlessTreasure")
    chain = driver.see(EndlessScreen).live.chain
    spot = driver.locate("chain.take")
    for _ in range(4):
        driver.click_at(spot)
    assert chain.front == 3 and driver.see(CheckoutPopup).purchase.cents == 99
    assert {"gives", "opens"} <= driver.kit.controls.shown.keys()
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_RETURN)
    assert driver.top is driver.page and not driver.game.state.store.payments


def test_the_checkout_of_a_pass_lists_its_backlog_at_a_length_that_fits(launch):
    driver = running(launch, "BattlePass")
    settle_on_board(driver)
    battle_pass = live(driver.game, "BattlePass")
    battle_pass.score(20_000)
    ware = battle_pass.wares()[-1]
    begin_checkout(driver.app.stage, ware.product, ware.item)
    kinds = len(driver.see(CheckoutPopup).purchase.seller.backlog)
    lines = driver.kit.controls.shown["opens"].tooltip.splitlines()
    assert len(lines) == 13 and lines[-1] == f"and {kinds - 12} more" and all_fits(driver)
