"""The market's seven stalls, and the ways into it."""

import pygame

from game.content.economy import Currency
from game.content.meta.market import Stall
from game.core.cheats import Give
from game.core.economy.costs import balance_of
from game.lab.rehearsal import Rehearsal
from game.meta.market.daily_stall import slots_today, stall_rerolls_left
from game.meta.market.gifts import gifts_waiting
from game.meta.market.monthly_card import card_days_left
from game.meta.market.piggy_bank import piggy
from game.meta.market.stalls import relay_run, stalls_up
from game.payments.sandbox import Choice
from game.ui.events.doors import open_event
from game.ui.kit import theme
from game.ui.meta.rooms import Room
from game.ui.meta.screens.market import MarketScreen
from game.ui.popups.checkout import CheckoutPopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.shop import ShopPopup
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import (
    settle_on_board,
)
from game.ui.smoke.moves.rooms import clear_away, enter_room
from game.ui.smoke.step import shows


def act(driver: Driver, control: str) -> None:
    driver.click(control)
    driver.wait(theme.DOUBLE_CLICK)


def visit(driver: Driver, stall: Stall) -> None:
    """From any page, wherever the table has put it."""
    tab = f"tab.{stall}"
    if tab not in driver.kit.controls.shown and f"stall.{stall}" not in driver.kit.controls.shown:
        act(driver, "tab.front")
    act(driver, tab if tab in driver.kit.controls.shown else f"stall.{stall}")


def pay(driver: Driver, control: str, photo: str = "") -> None:
    driver.click(control)
    driver.see(CheckoutPopup)
    if photo:
        driver.photo(photo)
    driver.click(f"pay.{Choice.SUCCESS}")
    driver.key(pygame.K_RETURN)
    driver.see(MarketScreen)
    driver.wait(theme.DOUBLE_CLICK)


@shows(MarketScreen)
def market_products(driver: Driver) -> None:
    clear_away(driver)
    settle_on_board(driver)
    world, terms = driver.game.world, driver.game.content.tables.market
    driver.click("shop")
    driver.see(ShopPopup)
    driver.photo("shop")
    driver.click("market")
    driver.see(MarketScreen)
    driver.wait(0.2)
    driver.photo("front")
    if any(row.id is Stall.FIRST_PURCHASE for row in stalls_up(world)):
        visit(driver, Stall.FIRST_PURCHASE)
        driver.photo("first")
        pay(driver, f"buy.{Stall.FIRST_PURCHASE}", "first_checkout")
        expect(f"stall.{Stall.FIRST_PURCHASE}" not in driver.kit.controls.shown, "the pack to go")

    visit(driver, Stall.MONTHLY_CARD)
    driver.photo("card")
    pay(driver, f"buy.{Stall.MONTHLY_CARD}", "card_checkout")
    expect(card_days_left(world) == terms.card_days, "the card to run")
    driver.key(pygame.K_RETURN)
    expect(Stall.MONTHLY_CARD not in gifts_waiting(world), "Enter to claim today's share")

    visit(driver, Stall.PURCHASE_POINTS)
    driver.photo("points")
    driver.click("claim")
    expect(world.state.meta.market.points_claimed, "the purchases to have earned a prize")


@shows(MarketScreen)
def market_piggy_and_relay(driver: Driver) -> None:
    enter_room(driver, Room.MARKET, MarketScreen)
    world = driver.game.world
    world.state.meta.market.piggy.full_at = world.state.now
    driver.app.stage.forget()
    visit(driver, Stall.PIGGY_BANK)
    driver.photo("piggy")
    gems = balance_of(world, Currency.GEM) + piggy(world).gems
    pay(driver, f"buy.{Stall.PIGGY_BANK}")
    expect(balance_of(world, Currency.GEM) == gems and piggy(world).rests_until, "it to break")

    visit(driver, Stall.RELAY_PACKS)
    driver.photo("relay")
    relay = relay_run(world)
    assert relay
    front = relay.chain.front
    if "chain.take" in driver.kit.controls.shown:
        driver.click("chain.take")
    else:
        pay(driver, "chain.buy")
    expect(relay.chain.front == front + 1, "the relay to move on")


@shows(MarketScreen)
def market_trading(driver: Driver) -> None:
    clear_away(driver)
    world, terms = driver.game.world, driver.game.content.tables.market
    expect(Rehearsal(driver.session, driver.clock, terms.exchange_host).open(), "the host to open")
    clear_away(driver)
    trade = world.content.tables.trades[0]
    driver.arrange(*(Give(item, price) for item, price in trade.cost.items()))
    driver.minds_events = True
    open_event(driver.app.stage, terms.exchange_host)
    driver.click("exchange")
    driver.see(MarketScreen)
    act(driver, f"trade.{trade.id}")
    exchange = world.state.meta.market.exchange
    expect(exchange and exchange.traded[trade.id], "the trade to be made")
    driver.photo("exchange")

    visit(driver, Stall.DAILY_STALL)
    rerolls = stall_rerolls_left(world)
    act(driver, "reroll")
    expect(stall_rerolls_left(world) == rerolls - 1, "a reroll to be used")
    unsold = (slot for slot in slots_today(world) if not slot.is_sold)
    number, row, _ = max(unsold, key=lambda slot: slot.row.cost.get(Currency.GEM, 0))
    driver.arrange(*(Give(item, price) for item, price in row.cost.items()))
    driver.click(f"buy.{number}")
    if row.cost.get(Currency.GEM):
        driver.see(ConfirmPopup)
        driver.click("confirm")
    expect(world.state.today.stall_bought.get(number) == row.id, "the good to be bought")
    driver.see(MarketScreen)
    driver.photo("pedlar")
    driver.key(pygame.K_ESCAPE)


STEPS = (market_products, market_piggy_and_relay, market_trading)
