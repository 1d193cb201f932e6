"""Random play with reloads and jumps of the clock leaves a sound game."""

import pytest

from game.engine.digest import digest
from game.engine.invariants import broken_invariants
from game.lab.rehearsal import with_every_activity
from tests.liveops.fuzzing import JUMPS, Fuzzer
from tests.liveops.support import DAY_ONE, game_on
from tests.support import content, gifts, reloaded


@pytest.mark.parametrize("seed", range(2))
def test_no_reload_or_way_of_waiting_changes_it_and_no_piece_strays(seed):
    game, fuzzer = game_on(DAY_ONE, with_every_activity(content()), seed=seed), Fuzzer(seed)
    for _ in range(12):
        fuzzer.play(game, 25)
        twin, jump = reloaded(game).game, fuzzer.random.choice(JUMPS)
        assert digest(twin.state) == digest(game.state)
        game.advance(jump, away=True)
        for _ in range(4):
            twin.advance(jump // 4, away=True)
        assert digest(twin.state) == digest(game.state)
        assert list(broken_invariants(game.world)) == []
        assert game.content.liveops.theme_of_piece.keys().isdisjoint(gifts(game))
