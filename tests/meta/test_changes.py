"""What designers and testers do to a running game: other tables, switches and dates."""

import pytest

from game.base.units import DAY, HOUR
from game.content.checks import cross_check
from game.content.content import Content
from game.content.overlays import Changes
from game.content.patching import patched
from game.content.problems import ContentError
from game.core.cheats import Give
from game.engine.buying import BuyProduct
from game.liveops.commands import Claim
from game.meta.market.exchange import Trade
from game.meta.market.monthly_card import ClaimCard
from game.meta.sign_in import SignIn
from tests.meta.support import pouch, valley, view
from tests.support import content, do, refusal, reloaded, with_rows


def test_a_stall_that_is_switched_off_and_on_raises_no_notice_and_keeps_its_place():
    game = valley("RelayPacks")
    do(game, Claim("RelayPacks"))
    switches = game.content.tables.switches.model_copy(update={"relay_packs": False})
    off = reloaded(game, game.content.but(switches=switches))
    on = reloaded(off.game, game.content)
    assert off.notices == on.notices == []
    assert refusal(on.game, Claim("RelayPacks")) == "nothing_to_claim"


@pytest.mark.parametrize("change", [{"hours": 70}, {"hour": 1, "hours": 69}])
def test_the_exchange_keeps_its_limits_and_tokens_when_the_cup_is_stretched_or_moved(change):
    game = valley("Tournament", market={"exchange_outlasts_s": 3600})
    game.advance(2 * DAY)  # Twelve hours into the cup's 48.
    do(game, Give("Rosette", 100), Trade("Shards"))
    loops = with_rows("loops", lambda row: row.activity == "Tournament" and change)
    game = reloaded(game, game.content.but(loops=loops)).game
    game.advance(57 * HOUR)
    assert (pouch(game, "Rosette"), refusal(game, Trade("Shards"))) == (60, "sold_out")
    assert view(game)["market"]["exchange"]["closes_in"] == 2 * 3600


def test_a_game_that_is_moved_to_another_time_of_day_stays_on_its_day():
    game = valley()
    do(game, BuyProduct("monthly_card"), ClaimCard(), SignIn())
    game.advance(HOUR)
    game.state.move_to((game.state.day - 14) * DAY)
    game = reloaded(game).game
    assert refusal(game, SignIn()) == refusal(game, ClaimCard()) == "already_claimed"
    assert view(game)["market"]["card_days"] == 30
    assert game.state.meta.chores["daily"].until == game.state.next_midnight


@pytest.mark.parametrize(
    ("changes", "file", "field"),
    [
        ({"market.card_daily": {"Cinder": 10**9}}, "market/settings", "card_daily"),
        ({"trades.Thanks.rewards": {"Rosette": 6}}, "market/trades", "limit"),
        (
            {
                "bundle_choices.SupplyBundle/1.rewards": {"ShardBundle": 1},
                "bundle_choices.ShardBundle/1.rewards": {"SupplyBundle": 1, "Gem": 1},
            },
            "pouch/bundles",
            "rewards",
        ),
    ],
)
def test_a_prize_without_end_is_refused(changes, file, field):
    problems = cross_check(Content(patched(content().tables, Changes(set=changes), "test")))
    assert {(one.file, one.field) for one in problems} == {(f"{file}.json", field)}


def test_a_boost_cannot_multiply_a_haul_without_limit():
    with pytest.raises(ContentError, match="haul_percent"):
        patched(content().tables, Changes(set={"greetings.newcomer.haul_percent": 10**9}), "test")
