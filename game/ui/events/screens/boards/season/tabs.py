"""The parts of a season, and how much waits in each."""

from typing import NamedTuple

from game.liveops.mechanics.boards.season import Season
from game.ui.pictures import SEASON_EXP


class Tab(NamedTuple):
    name: str
    icon: str
    prizes: str | None
    """How the keys of its prizes begin."""


LEVELS = Tab("levels", SEASON_EXP, "stage.")
TROPHIES = Tab("trophies", "icons/trophy", "trophy.")
STORY = Tab("story", "icons/journal", None)
PASS = Tab("pass", "icons/crown", "pass.")
OFFER = Tab("offer", "icons/gift", "cell.")


def tabs_of(live: Season) -> list[Tab]:
    """Those that the tables have rows for."""
    parts = {
        LEVELS: live.stages.rows,
        TROPHIES: live.trophies,
        STORY: live.scenes,
        PASS: live.lanes.rows,
        OFFER: live.chain.rows,
    }
    return [tab for tab, rows in parts.items() if rows] or [LEVELS]


def news_in(live: Season, tab: Tab) -> int:
    return sum(prize.key.startswith(tab.prizes) for prize in live.run.unclaimed if tab.prizes)
