"""What the steps on the main board do alike."""

from game.base.grid import Cell
from game.content.economy import Currency
from game.core.cheats import Clear, Give, Put
from game.ui.popups.confirm import ConfirmPopup
from game.ui.smoke.driver import Driver, expect


def generator_cell(driver: Driver) -> Cell | None:
    return next((cell for cell, piece in driver.board.free_pieces() if piece.charge), None)


def fresh_generator(driver: Driver) -> Cell:
    content = driver.game.content
    generator = content.makers_of(content.tables.orders.fallback_piece)[-1]
    cell = driver.board.grid.cells[len(driver.board.grid.cells) // 2]
    driver.arrange(Clear(), Put(generator, cell), Give(Currency.ENERGY, 1000))
    driver.select(cell)
    return cell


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
