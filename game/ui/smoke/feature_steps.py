"""The board of a late game: every family, boost, luck, bubbles, chests and tools."""

from itertools import count

from game.base.units import SECOND
from game.content.economy import Currency
from game.content.pieces import GeneratorKind, ToolEffect
from game.core.board.merging import loses_its_buyers
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, JumpToLevel, Put
from game.core.popups import Dismiss
from game.core.production.events import DropStage
from game.core.production.pipeline import forecast
from game.ui.popups.choice import ChoicePopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.rewards import LevelUpPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.further_steps import fresh_generator
from game.ui.smoke.player import pay, play_until

_LATE_LEVEL = 41
_MOVES_OF_LATE_PLAY = 120
_MOST_TRIES = 200


def late_game(driver: Driver) -> None:
    game, content = driver.game, driver.game.content
    driver.arrange(Clear(), Give(Currency.GEM, 5000), Give(Currency.ENERGY, 2000))
    best = {
        content.pieces[one].chain: one for one in content.makes if content.pieces[one].level <= 7
    }
    for generator, cell in zip(best.values(), driver.board.grid.cells[1::11], strict=False):
        driver.arrange(Put(generator, cell))
    boosting = max(content.unlocks[row.unlock] for row in content.tables.boosts)
    game.run(JumpToLevel(boosting - 1))
    driver.arrange(Dismiss(everything=True), JumpToLevel(boosting))
    _see_level_up(driver)
    driver.arrange(JumpToLevel(_LATE_LEVEL))
    driver.see(LevelUpPopup)
    driver.click("skip_all")
    moves = count()
    play_until(driver, lambda: next(moves) >= _MOVES_OF_LATE_PLAY, "a stretch of late play")
    if isinstance(driver.top, ChoicePopup):
        driver.click("close")
    driver.wait(2)
    driver.photo("board")


def _see_level_up(driver: Driver) -> None:
    driver.see(LevelUpPopup)
    driver.wait(1.2)
    driver.photo("level-up")
    driver.click("confirm")


def boost(driver: Driver) -> None:
    game, cell = driver.game, fresh_generator(driver)
    top = max(game.content.boosts)
    for _ in game.content.boosts:
        if game.state.fortune.boost != top:
            driver.click("boost")
    expect(game.state.fortune.boost == top, f"the button to reach ×{top}")
    driver.wait(0.4)
    driver.photo("set")
    price = forecast(game.world, driver.board.pieces[cell].id).energy
    energy = game.state.wallet[Currency.ENERGY]
    driver.click("produce")
    expect(0 < energy - game.state.wallet[Currency.ENERGY] <= price, f"a tap for {price} at most")
    driver.click("boost")
    expect(game.state.fortune.boost == 1, "the button to go round to ×1")


def lucky_drop(driver: Driver) -> None:
    game = driver.game
    cell = fresh_generator(driver)
    generator = driver.board.pieces[cell].id
    driver.arrange(
        Put(game.content.chain_of(game.content.tables.orders.fallback_piece)[-1].id, "a1")
    )
    game.run(Sell("a1"))
    game.run(Undo())  # Its guest makes sure that an order can use this generator's luck.
    for _ in range(_MOST_TRIES):
        if forecast(game.world, generator).drops[0].stage is DropStage.PITY:
            break
        game.run(Tap(cell))
        for other in driver.board.grid.around[cell]:
            game.run(Clear(other))
        game.run(Put(generator, cell))
    lucky_drops = game.state.today.lucky_drops
    driver.wait(2.5)
    driver.click("produce")
    expect(game.state.today.lucky_drops == lucky_drops + 1, "pity to make the tap lucky")
    driver.wait(0.5)
    driver.photo("clover")
    driver.arrange(Sell("a1"))


def converter_and_flowers(driver: Driver) -> None:
    by_kind = {row.kind: row for row in reversed(driver.game.content.tables.generators)}
    flower, converter = by_kind[GeneratorKind.AUTOMATIC], by_kind[GeneratorKind.CONVERTER]
    driver.arrange(Clear(), Put(flower.id, "b2"), Put(converter.id, "e6"))
    driver.until(lambda: len(driver.board.pieces) == 2 + flower.taps, "flowers to grow untapped")
    driver.select("b2")
    driver.wait(1.5)
    driver.photo("flowers")
    for tap in range(converter.taps):
        driver.tap("e6")
        if tap == converter.taps // 2:
            driver.wait(1.5)
            driver.photo("converter")
    expect("e6" not in driver.board.pieces, "the converter to be used up")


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


STEPS = (
    late_game,
    boost,
    lucky_drop,
    converter_and_flowers,
    bubbles,
    timed_chest,
    pick_one_chest,
    tools,
    merge_past_orders,
)
