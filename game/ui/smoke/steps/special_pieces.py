"""Bubbles, chests and tools, and a merge that no order wants."""

from game.base.units import SECOND
from game.content.pieces import ToolEffect
from game.core.board.merging import loses_its_buyers
from game.core.board.moving import Move
from game.core.cheats import Clear, Put
from game.ui.popups.choice import ChoicePopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.board import pay
from game.ui.smoke.step import shows

_MOST_TRIES = 200


@shows(BoardPage)
def bubbles(driver: Driver) -> None:
    game, pieces = driver.game, driver.board.pieces
    merges = game.content.merges_into
    parent = next(
        p for p, higher in merges.items() if game.content.pieces[higher].bubble_percent > 20
    )

    def blown() -> list[str]:
        return [cell for cell, piece in driver.board.occupied() if piece.bursts_at]

    driver.arrange(Clear())
    for _ in range(_MOST_TRIES):
        if len(blown()) == 3:
            break
        for cell in pieces.keys() - blown():
            game.run(Clear(cell))
        first, second = [cell for cell in driver.board.grid.nearest["d5"] if cell not in pieces][:2]
        driver.arrange(Put(parent, first), Put(parent, second), Move(first, second))
    expect(len(blown()) == 3, "merges to blow bubbles")
    bought, popped, left = blown()
    driver.clock.now += 20 * SECOND
    driver.select(bought)
    driver.wait(1.5)
    driver.photo("ring")
    pay(driver, "buy")
    expect(pieces[bought].is_free and pieces[bought].id == merges[parent], "the bought piece")
    driver.see(BoardPage)
    driver.select(popped)
    driver.click("pop")
    driver.clock.now += game.content.tables.merging.bubble_s * SECOND
    driver.frame()
    coin = game.content.tables.merging.burst_piece
    expect(pieces[popped].id == pieces[left].id == coin, "burst bubbles to leave coins")


@shows(BoardPage)
def timed_chest(driver: Driver) -> None:
    content, pieces = driver.game.content, driver.board.pieces
    timed = [row for row in content.tables.chests if row.unlock_s]
    chest = max(timed, key=lambda row: row.skip_gems)
    driver.arrange(Clear(), Put(chest.id, "d5"), Put(timed[0].id, "a1"))
    driver.select("d5")
    driver.photo("locked")
    driver.click("unlock")
    driver.clock.now += chest.unlock_s * SECOND // 3
    driver.wait(0.6)
    driver.photo("unlocking")
    pay(driver, "skip")
    driver.see(BoardPage)
    for tap in range(chest.taps):
        driver.click("open")
        if tap == chest.taps // 2:
            driver.wait(1.5)
            driver.photo("open")
    expect("d5" not in pieces and len(pieces) == 1 + chest.taps, "the chest to empty itself")


@shows(ChoicePopup)
def pick_one_chest(driver: Driver) -> None:
    chest = next(row for row in driver.game.content.tables.choice_chests if row.favours_orders)
    driver.arrange(Put(chest.id, "g9"))
    driver.tap("g9")
    driver.see(ChoicePopup)
    driver.photo("popup")
    offered = driver.board.pieces["g9"].chest
    driver.click("choose.2")
    expect(offered and driver.board.pieces["g9"].id == offered.choices[1], "the second choice")
    driver.see(BoardPage)


@shows(ConfirmPopup)
def tools(driver: Driver) -> None:
    content, pieces = driver.game.content, driver.board.pieces
    by_effect = {row.effect: row.id for row in content.tables.tools}
    piece = content.tables.orders.fallback_piece
    driver.arrange(Clear(), Put(piece, "d5"))
    for effect, results in (
        (ToolEffect.LEVEL_UP, [content.merges_into[piece]]),
        (ToolEffect.SPLIT, [piece] * 2),
    ):
        driver.arrange(Put(by_effect[effect], "b5"))
        driver.drag("b5", "d5")
        driver.see(ConfirmPopup)
        driver.photo(effect)
        driver.click("confirm")
        made = [pieces[cell].id for cell in ("b5", "d5") if cell in pieces]
        expect(made == results, f"the tool to make {results}")
        driver.see(BoardPage)


@shows()
def merge_past_orders(driver: Driver) -> None:
    content = driver.game.content
    piece = next((one for one in content.pieces if loses_its_buyers(content, one)), None)
    if piece is None:
        return  # Over-limit orders are switched on.
    driver.arrange(Put(piece, "a9"), Put(piece, "b9"))
    driver.drag("a9", "b9")
    driver.see(ConfirmPopup)
    driver.photo("warning")
    driver.click("cancel")
    expect(driver.board.pieces["a9"].id == piece, "nothing to merge without a yes")
    driver.see(BoardPage)


STEPS = (bubbles, timed_chest, pick_one_chest, tools, merge_past_orders)
