"""The market under tables and at moments that the smoke run does not meet."""

import pygame
import pytest

from game.content.economy import Currency
from game.content.meta.market import Pitch, Stall, StallGoodRow, TradeRow
from game.core.cheats import Give
from game.core.economy.costs import balance_of
from game.core.popups import unannounced
from game.engine.buying import BuyProduct
from game.liveops.commands import Claim
from game.meta.market.exchange import host_edition, host_run
from game.meta.market.gifts import gifts_waiting
from game.meta.market.monthly_card import card_total
from game.meta.market.piggy_bank import feed_for_no_energy, piggy
from game.meta.market.stalls import relay_run
from game.ui.events.doors import open_calendar
from game.ui.meta.news import News
from game.ui.meta.rooms import Room
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.not_enough_coins import NotEnoughCoinsPopup
from game.ui.popups.shop import ShopPopup
from tests.liveops.support import only
from tests.meta.support import valley
from tests.support import content, do, with_rows
from tests.ui.daily.support import enter, named, reload
from tests.ui.offer_support import all_fits

TERMS = content().tables.market
OPEN_AT_ONCE = {*Stall, "tournament", "shop"}


@pytest.fixture
def shopper(new_game):
    return lambda *activities, **changes: new_game(tables(*activities, **changes))


def tables(*activities, **changes):
    early = {"level": 1, "day": 1}
    unlocks = with_rows("unlocks", lambda row: early if row.feature in OPEN_AT_ONCE else {})
    return only(*activities, unlocks=unlocks, **changes)


def all_in(slot):
    """In the reverse of their usual order."""
    return with_rows("stalls", lambda row: {"slot": slot, "weight": 1000 - row.weight})


def goods(*costs):
    return [
        StallGoodRow(id=f"Good{n}", rewards={"Treat": 1}, cost=cost, weight=1)
        for n, cost in enumerate(costs)
    ]


def in_order(stalls):
    return [row.id for row in sorted(stalls, key=lambda row: -row.weight)]


def test_every_stall_can_be_a_tab(shopper):
    stalls = all_in(Pitch.BACK)
    driver = shopper("RelayPacks", stalls=stalls)
    screen = enter(driver, Room.MARKET)
    assert named(driver, "tab.") == in_order(stalls) and screen.booth.stall == in_order(stalls)[0]
    for stall in Stall:
        driver.click(f"tab.{stall}")
        assert screen.booth.stall is stall
    assert all_fits(driver)


def test_every_stall_can_be_a_card_that_leads_to_its_page(shopper):
    stalls = all_in(Pitch.FRONT)
    driver = shopper("RelayPacks", stalls=stalls)
    screen = enter(driver, Room.MARKET)
    first_page = named(driver, "stall.")
    driver.click(f"stall.{first_page[0]}")
    assert screen.booth.stall == first_page[0]
    driver.click("tab.front")
    driver.click("shelf.on")
    assert first_page + named(driver, "stall.") == in_order(stalls)
    assert all_fits(driver)


def test_it_stays_open_when_its_tables_are_emptied(shopper):
    driver = shopper(
        "RelayPacks",
        stall_goods=[],
        trades=[],
        point_prizes=[],
        links=[],
        stalls=all_in(Pitch.FRONT),
    )
    screen = enter(driver, Room.MARKET)
    for stall in Stall:
        screen.subject = stall
        driver.frame()
    reload(driver, tables(stalls=[]))
    assert driver.top is screen and screen.booth is None and not named(driver, "tab.")
    assert all_fits(driver)


def test_gems_are_asked_for_and_a_short_purse_leads_to_more(shopper):
    driver = shopper(stall_goods=goods({"Gem": 9000, "Coin": 9000}))
    world = driver.game.world
    enter(driver, Room.MARKET, Stall.DAILY_STALL)
    for popup, lacking in ((ShopPopup, Currency.GEM), (NotEnoughCoinsPopup, Currency.COIN)):
        driver.click("buy.1")
        assert isinstance(driver.top, popup)
        driver.top.close()
        driver.arrange(Give(lacking, 9000))
        driver.wait(0.5)
    driver.click("buy.1")
    assert isinstance(driver.top, ConfirmPopup) and not world.state.today.stall_bought
    assert all_fits(driver)


def test_enter_takes_the_pedlars_gift_and_nothing_else(shopper):
    driver = shopper(stall_goods=goods({"Coin": 1}, {}))
    driver.arrange(Give(Currency.COIN, 10))
    enter(driver, Room.MARKET, Stall.DAILY_STALL)
    for _ in range(2):
        driver.key(pygame.K_RETURN)
        driver.wait(0.4)
    assert list(driver.game.state.today.stall_bought.values()) == ["Good1"]
    assert driver.top is driver.page


def test_a_double_click_trades_once_and_leftovers_paid_while_away_are_told_of(shopper):
    token = TERMS.exchange_token
    trades = [TradeRow(id=f"T{n}", cost={token: 1}, rewards={"Treat": 1}) for n in range(30)]
    driver = shopper(TERMS.exchange_host, trades=trades)
    world = driver.game.world
    if not host_run(world):
        driver.clock.now += host_edition(world).starts_at - world.state.now
    driver.arrange(Give(token, 8))
    enter(driver, Room.MARKET, Stall.EXCHANGE)
    spot = driver.locate("trade.T0")
    driver.click_at(spot)
    driver.click_at(spot)
    assert balance_of(world, token) == 7 and "shelf.on" in driver.kit.controls.shown
    driver.clock.now += world.state.meta.market.exchange.closes_at - world.state.now
    driver.top.close()
    driver.session.missed = driver.session.tick(away=True)
    News(driver.app.stage).tell()
    coins = 7 * TERMS.leftover_coins
    assert driver.kit.toasts.showing == driver.kit.say("market.toast.leftovers", count=coins)


def test_the_full_piggy_bank_is_told_of_once_no_popup_is_in_the_way(shopper):
    driver = shopper()
    world, screen = driver.game.world, enter(driver, Room.MARKET)
    while not piggy(world).on_sale_until:
        feed_for_no_energy(world)
    driver.app.stage.show(world.events)
    driver.frame()
    assert not driver.kit.toasts.showing
    screen.close()
    words = driver.kit.say("market.toast.piggy", count=piggy(world).gems)
    driver.until(lambda: driver.kit.toasts.showing == words, "the toast")


def test_the_relay_is_never_announced_and_can_be_played_to_its_end(shopper):
    driver = shopper("RelayPacks")
    world = driver.game.world
    relay = relay_run(world)
    assert not relay.run.introduced and not unannounced(world)
    while wares := relay.wares():
        driver.session.run(Claim(relay.id))
        driver.arrange(BuyProduct(wares[0].product))
    screen = enter(driver, Room.MARKET, Stall.RELAY_PACKS)
    while relay.run.unclaimed:
        driver.click("chain.take")
        driver.wait(0.3)
    assert relay.chain.front == len(relay.chain.rows) and driver.top is screen
    assert not {"chain.take", "chain.buy"} & driver.kit.controls.shown.keys() and all_fits(driver)


def test_the_calendar_leaves_out_a_relay_that_is_switched_off(shopper):
    driver = shopper("RelayPacks", switches={"relay_packs": False})
    open_calendar(driver.app.stage)
    driver.locate("close")
    assert "ParcelRelay" not in driver.kit.controls.shown


def test_a_gift_waits_only_until_it_is_taken():
    game = valley(stall_goods=goods({"Coin": 1}))
    assert not gifts_waiting(game.world)
    do(game, BuyProduct(TERMS.card_product))
    assert gifts_waiting(game.world).keys() == {Stall.MONTHLY_CARD, Stall.PURCHASE_POINTS}
    do(game, *gifts_waiting(game.world).values())
    assert not gifts_waiting(game.world)


def test_a_cards_total_is_what_comes_at_once_and_on_each_day():
    terms = {"card_rewards": {"Gem": 5}, "card_daily": {"Gem": 2, "Treat": 1}, "card_days": 7}
    assert card_total(valley(market=terms).world) == {"Gem": 19, "Treat": 7}
