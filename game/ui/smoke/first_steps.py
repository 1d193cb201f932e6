"""The quick run: a new game, played without a cheat to its first level-up, then reopened."""

from game.base.grid import Cell
from game.content.economy import Currency
from game.core.board.hints import hint
from game.core.orders.serving import Deliver, Serving
from game.core.popups import queued_popups
from game.core.story.building import Build
from game.core.story.chapters import markers, starts_in_story
from game.core.story.levels import rewards_on_reaching
from game.core.story.minigames import is_solved, minigame_under_way
from game.engine.digest import digest
from game.engine.invariants import broken_invariants
from game.persistence.store import read_save
from game.ui.kit import theme
from game.ui.popups.minigame import MinigamePopup
from game.ui.popups.not_enough_coins import NotEnoughCoinsPopup
from game.ui.popups.rewards import LevelUpPopup
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.home import HomePage
from game.ui.scenes.loading import LoadingPage
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.driver import Driver, SmokeError, expect
from game.ui.smoke.player import dismiss_popups, go_to_board, go_to_story, play_until

_MOST_SECONDS_LOST = 2


def first_launch(driver: Driver) -> None:
    if isinstance(driver.top, LoadingPage):
        driver.photo("loading")
    driver.finish_loading()
    scene = driver.see(DialogueScene)
    driver.until(lambda: not scene.is_typing, "the first line to type out")
    driver.click("next")
    expect(scene.index == 1 and scene.is_typing, "a click to begin the next line")
    driver.wait(0.8)
    driver.photo("intro")
    dismiss_popups(driver)
    driver.see(StoryPage)
    driver.click("guide.skip")
    driver.click("confirm")
    expect(driver.game.state.guide.skipped, "the guide to be skipped")


def minigame(driver: Driver) -> None:
    world = driver.game.world
    play_until(driver, lambda: minigame_under_way(world) and not world.state.popups, "a minigame")
    driver.see(MinigamePopup)
    driver.photo("begun")
    play_until(driver, lambda: is_solved(world), "the goal to be made")
    driver.wait(1.5)
    driver.photo("solved")
    play_until(driver, lambda: not starts_in_story(world), "the opening builds")
    dismiss_popups(driver)


def first_board(driver: Driver) -> None:
    go_to_board(driver)
    expect(len(driver.board.pieces) == len(driver.game.content.tables.start), "the starting board")
    driver.wait(theme.HINT_DELAY + 0.3)
    expect(driver.page.view.hinted(), "a hint after standing idle")
    driver.photo("board")


def _a_pair(driver: Driver) -> tuple[Cell, Cell, str]:
    pair = hint(driver.game.world)
    if pair is None:
        raise SmokeError("expected two pieces that can merge")
    return *pair, driver.game.content.merges_into[driver.board.pieces[pair[0]].id]


def _expect_merged(driver: Driver, source: Cell, target: Cell, result: str) -> None:
    pieces = driver.board.pieces
    expect(source not in pieces and pieces[target].id == result, f"{result} in {target}")


def merge_by_drag(driver: Driver) -> None:
    source, target, result = _a_pair(driver)
    driver.press(driver.centre(source))
    driver.move(driver.centre(source).lerp(driver.centre(target), 0.3) - (0, 60))
    driver.photo("dragging")
    driver.move(driver.centre(target))
    driver.release(0.1)
    _expect_merged(driver, source, target, result)
    driver.wait(0.3)
    driver.photo("merged")


def merge_by_flick(driver: Driver) -> None:
    source, target, result = _a_pair(driver)
    driver.flick(source, driver.centre(target) - driver.centre(source))
    _expect_merged(driver, source, target, result)


def generator_cell(driver: Driver) -> Cell | None:
    return next((cell for cell, piece in driver.board.free_pieces() if piece.charge), None)


def produce(driver: Driver) -> None:
    play_until(driver, lambda: generator_cell(driver), "a generator")
    cell, wallet = generator_cell(driver) or "", driver.game.state.wallet
    cost = driver.game.content.generators[driver.board.pieces[cell].id].energy
    energy, pieces = wallet[Currency.ENERGY], len(driver.board.pieces)
    driver.tap(cell)
    expect(len(driver.board.pieces) == pieces + 1, "one new piece")
    expect(wallet[Currency.ENERGY] == energy - cost, f"it to cost {cost} energy")
    driver.wait(2)
    driver.photo("generator")


def serve(driver: Driver) -> None:
    game = driver.game
    play_until(driver, lambda: game.allows(Deliver()), "an order to be ready")
    go_to_board(driver)
    plan, coins = game.check(Deliver()), game.state.wallet[Currency.COIN]
    assert isinstance(plan, Serving)
    driver.wait(2)
    driver.photo("ready")
    driver.click(f"serve.{plan.order.id}")
    expect(plan.order not in game.state.orders.open, "the order to close")
    driver.wait(0.6)
    driver.photo("served")
    paid = coins + plan.order.coins
    driver.until(lambda: driver.app.stage.hud.shown[Currency.COIN] == paid, f"{paid} coins shown")


def not_enough_coins(driver: Driver) -> None:
    play_until(driver, lambda: not driver.game.allows(Build()), "the coins to run out")
    go_to_story(driver)
    builds = len(driver.game.state.story.built)
    driver.click(f"build.{markers(driver.game.world)[0].id}")
    driver.see(NotEnoughCoinsPopup)
    driver.photo("popup")
    driver.click("confirm")
    driver.see(BoardPage)
    expect(len(driver.game.state.story.built) == builds, "nothing to be built")


def build(driver: Driver) -> None:
    state = driver.game.state
    play_until(driver, lambda: driver.game.allows(Build()), "enough coins to build")
    go_to_story(driver)
    point = markers(driver.game.world)[0].id
    left = state.wallet[Currency.COIN] - state.story.prices[point]
    driver.wait(0.5)
    driver.photo("markers")
    driver.click(f"build.{point}")
    if isinstance(driver.top, DialogueScene):
        driver.wait(3)
        driver.photo("dialogue")
        driver.click("skip")
    driver.until(lambda: driver.top.busy, "the build to begin")
    expect(point in state.story.built, f"{point} to be built")
    expect(state.wallet[Currency.COIN] == left, f"{left} coins to be left")
    driver.wait(1)
    driver.photo("hammer")
    driver.wait(0.7)
    driver.photo("reveal")


def level_up(driver: Driver) -> None:
    state = driver.game.state
    play_until(
        driver,
        lambda: [d.kind for d in queued_popups(driver.game.world)[:1]] == ["level_up"],
        "a level-up",
    )
    popup = driver.see(LevelUpPopup)
    expect(
        popup.due.subject == str(state.story.level), f"the popup to show level {state.story.level}"
    )
    driver.wait(1.2)
    driver.photo("popup")
    driver.click("confirm")
    expect(popup.due not in state.popups, "the popup to leave the queue")
    dismiss_popups(driver)
    content = driver.game.content
    pieces = rewards_on_reaching(content, state.story.level).keys() & content.pieces.keys()
    expect(pieces <= {gift.id for gift in state.gifts}, "the level's pieces among the gifts")


def save(driver: Driver) -> None:
    """Reads the file behind the running game's back, as the next start after a kill would."""
    for _ in range(2):
        driver.wait(_MOST_SECONDS_LOST / 2)
        driver.session.flush()  # Frames run faster than time here, and would outrun the disk.
    saved, live = read_save(driver.save_file).state, driver.game.state
    same = saved.boards, saved.story, saved.popups, saved.orders
    expect(same == (live.boards, live.story, live.popups, live.orders), "the autosave to be fresh")


def reload(driver: Driver) -> None:
    before = digest(driver.game.state)
    driver.close()
    driver.open()
    expect(digest(driver.game.state) == before, "the same game after reopening")
    expect(not list(broken_invariants(driver.game.world)), "a sound state")
    driver.finish_loading()
    driver.see(HomePage)
    driver.photo("home")
    go_to_board(driver)


STEPS = (
    first_launch,
    minigame,
    first_board,
    merge_by_drag,
    merge_by_flick,
    produce,
    serve,
    not_enough_coins,
    build,
    level_up,
    save,
    reload,
)
