"""Saves that are sound JSON of the right shape, and hold what no play could have made."""

import json
from pathlib import Path

import pytest

from game.base.units import DAY, LAST_MOMENT, NEVER, iso
from game.content.meta.welcome import Book
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.meta.state import SignInRound
from game.engine.game import Game
from game.engine.reconcile import reconcile
from game.meta.sign_in import SignIn
from game.persistence.presets import load_preset
from game.persistence.save_format import DamagedSaveError, from_bytes
from tests.support import content, fresh

FROZEN = (Path(__file__).parent / "frozen" / "format-1.json").read_text(encoding="utf-8")


def side_board(state):
    runs = state["activities"]["runs"].values()
    return next(board for run in runs for board in run["progress"].get("boards", ()))


@pytest.mark.parametrize(
    ("part", "change", "complaint"),
    [
        (lambda state: state["shop"], {"refresh_at": NEVER + 1}, "shop.refresh_at"),
        (lambda state: state["story"], {"progress": 10**400}, "story.progress"),
        (lambda state: state["story"], {"level": 10**9}, "story.level"),
        (side_board, {"id": "main"}, "main is no name for a board"),
    ],
)
def test_it_counts_as_damaged_and_the_field_is_named(part, change, complaint):
    document = json.loads(FROZEN)
    part(document["state"]).update(change)
    with pytest.raises(DamagedSaveError, match=complaint):
        from_bytes(json.dumps(document).encode())


def test_a_round_of_signatures_that_begins_in_the_future_begins_today():
    state = load_preset("level-35")
    state.meta.books[Book.VALLEY] = SignInRound(0, state.now + 99 * DAY)
    reconcile(content(), state)
    assert Game(content(), state).check(SignIn()).row.day == 1


def test_a_moment_outside_the_calendar_is_shown_as_its_end():
    years = [iso(moment)[:4] for moment in (-NEVER, LAST_MOMENT, NEVER)]
    assert years == ["1970", "9000", "9999"]


def test_a_prize_of_a_billion_pieces_does_not_fill_the_memory():
    game = fresh()
    grant(game.world, {"FoodA01": 10**9}, Cause.ACTIVITY)
    assert len(game.state.gifts) == 10_000
