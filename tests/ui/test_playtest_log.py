"""What the window adds to the playtest log."""

from game.core.cheats import JumpToLevel
from game.core.popups import Dismiss
from game.persistence.analytics.reading import read_log


def test_the_window_notes_its_screens_and_the_prices_that_it_draws(play, home):
    play.arrange(JumpToLevel(5), Dismiss(everything=True))
    play.click("shop")
    play.click("tab.gems")
    play.click("product.gem100")
    play.reopen()
    entries = read_log(home / "analytics" / "smoke.jsonl").entries
    noted = [(entry.event, entry.id) for entry in entries]
    steps = [("screen", "ShopPopup"), ("shown", "gem100"), ("purchase", "gem100"), ("end", "quit")]
    assert sorted(steps, key=noted.index) == steps
    assert noted.count(("shown", "gem100")) == 1
