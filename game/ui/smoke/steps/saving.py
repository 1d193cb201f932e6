"""The autosave, and a restart."""

from game.engine.digest import digest
from game.engine.invariants import broken_invariants
from game.persistence.store import read_save
from game.ui.scenes.home import HomePage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.getting_about import go_to_board
from game.ui.smoke.step import shows

_MOST_SECONDS_LOST = 2


@shows()
def save(driver: Driver) -> None:
    """Reads the file behind the running game's back, as the next start after a kill would."""
    for _ in range(2):
        driver.wait(_MOST_SECONDS_LOST / 2)
        driver.session.flush()  # Frames run faster than time here, and would outrun the disk.
    saved, live = read_save(driver.save_file).state, driver.game.state
    same = saved.boards, saved.story, saved.popups, saved.orders
    expect(same == (live.boards, live.story, live.popups, live.orders), "the autosave to be fresh")


@shows(HomePage)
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


STEPS = (save, reload)
