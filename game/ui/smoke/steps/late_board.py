"""The board of a late game: every family, boost, luck, converters and flowers."""

from itertools import count

from game.content.economy import Currency
from game.content.pieces import GeneratorKind
from game.core.board.selling import Sell, Undo
from game.core.board.tapping import Tap
from game.core.cheats import Clear, Give, JumpToLevel, Put
from game.core.popups import Dismiss
from game.core.production.events import DropStage
from game.core.production.pipeline import forecast
from game.ui.popups.choice import ChoicePopup
from game.ui.popups.rewards import LevelUpPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.board import fresh_generator
from game.ui.smoke.moves.player import play_until
from game.ui.smoke.step import shows

_LATE_LEVEL = 41
_MOVES_OF_LATE_PLAY = 120
_MOST_TRIES = 200


@shows(LevelUpPopup)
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


@shows(BoardPage)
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


@shows(BoardPage)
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


@shows(BoardPage)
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


STEPS = (late_game, boost, lucky_drop, converter_and_flowers)
