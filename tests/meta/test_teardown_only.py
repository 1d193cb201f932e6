"""One overlay turns every daily system off, and leaves the core loop with its 33 events."""

from dataclasses import replace
from functools import cache

from game.base.units import DAY
from game.core.cheats import JumpToLevel
from game.core.meta.state import Meta
from game.engine.digest import digest
from game.engine.game import Game
from game.lab.bot import next_command
from game.persistence.presets import load_preset
from game.persistence.table_source import TableSource, find_overlay
from tests.meta.dues import CLAIMS, with_everything_due
from tests.meta.support import view
from tests.support import DATA, START, content, do, reloaded, with_rows


@cache
def teardown_only():
    return TableSource(DATA, (find_overlay("teardown-only", DATA),)).load().for_seed(1)


def test_nothing_of_them_shows_or_can_be_claimed_but_a_card_that_was_paid_for():
    game = reloaded(with_everything_due(), teardown_only()).game
    assert [type(one).__name__ for one in CLAIMS if game.allows(one)] == ["ClaimCard"]
    game.advance(30 * DAY)
    shown = {key for key, value in view(game).items() if value is not None}
    assert shown == {"account_day", "pouch", "perks"}


def test_it_plays_move_for_move_as_a_game_in_which_they_are_never_taken_up():
    def from_level_35(tables):
        state = load_preset("level-35")
        state.move_to(START)
        return Game(tables, state)

    no_relay = with_rows("activities", lambda row: row.id == "RelayPacks" and {"enabled": False})
    bare, full = from_level_35(teardown_only()), from_level_35(content().but(activities=no_relay))
    for game in (bare, full):
        game.state.guide.skipped = True
        do(game, JumpToLevel(36))
    for turn in range(1, 1201):
        command = next_command(bare) if turn % 300 else None
        for game in (bare, full):
            do(game, command) if command else game.advance(DAY, away=True)
    assert bare.state.meta == Meta() != full.state.meta
    assert bare.state.boards == full.state.boards and bare.state.orders == full.state.orders
    # A finished chore is paid at midnight, unasked.
    assert digest(replace(full.state, meta=Meta(), wallet=bare.state.wallet)) == digest(bare.state)
