"""Generators: a full board, a rest, no energy."""

from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.energy import EnergyPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.board import fresh_generator, pay
from game.ui.smoke.step import shows


@shows(BoardPage)
def hold_until_full(driver: Driver) -> None:
    driver.press(driver.centre(fresh_generator(driver)))
    for _ in driver.board.grid.cells:
        driver.wait(0.3)
        if driver.kit.toasts.showing:
            break
    driver.release()
    expect(driver.board.first_empty() is None, "holding the button to fill the board")
    expect(driver.kit.toasts.showing == driver.kit.say("refusal.board_full"), "to be told why")
    driver.wait(0.4)
    driver.photo("full")


@shows(ConfirmPopup)
def recharge(driver: Driver) -> None:
    game, cell = driver.game, fresh_generator(driver)
    while not isinstance(plan := game.check(Tap(cell)), Refusal):
        game.run(Tap(cell))
        game.run(Clear(next(other for other in driver.board.pieces if other != cell)))
    expect(plan.reason is Reason.RECHARGING, "the generator to run out of taps")
    driver.arrange(Give(Currency.GEM, 100))
    driver.clock.now += plan.lacking // 3
    driver.click_cell(cell)
    driver.wait(0.5)
    driver.photo("resting")
    gems = game.state.wallet[Currency.GEM]
    driver.click("skip")
    driver.see(ConfirmPopup)
    expect(game.state.wallet[Currency.GEM] == gems, "one click to spend no gems")
    driver.photo("question")
    driver.click("confirm")
    expect(game.state.wallet[Currency.GEM] < gems and game.allows(Tap(cell)), "gems to refill it")


@shows(EnergyPopup)
def out_of_energy(driver: Driver) -> None:
    driver.see(BoardPage)
    cell = fresh_generator(driver)
    driver.arrange(Give(Currency.ENERGY, -driver.game.state.wallet[Currency.ENERGY]))
    driver.click_cell(cell)
    driver.see(EnergyPopup)
    driver.wait(0.5)
    driver.photo("popup")
    gems = driver.game.state.wallet[Currency.GEM]
    pay(driver, "buy")
    driver.see(BoardPage)
    wallet = driver.game.state.wallet
    expect(wallet[Currency.ENERGY] and wallet[Currency.GEM] < gems, "gems to buy energy")


STEPS = (hold_until_full, recharge, out_of_energy)
