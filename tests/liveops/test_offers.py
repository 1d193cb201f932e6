"""The 122 products, the four offers and dynamic pricing, by teardown chapter 4."""

from collections import Counter

import pytest

from game.base.units import DAY, HOUR, MINUTE
from game.content.flows import Flow
from game.core.cheats import JumpToLevel
from game.core.economy.rewards import total_of
from game.core.popups import due_popups
from game.engine.buying import BuyProduct
from game.liveops.commands import Claim, Introduce, Visit
from game.liveops.roster import entrances
from game.liveops.sales import shop_banner
from tests.liveops.support import DAY_ONE, during, game_on, live, only, view
from tests.support import content, do, energy, fresh, gems, gifts, refusal, reloaded, with_rows

BEGINNER, LEVEL, THEME, ENDLESS = (
    "BeginnerPack",
    "LevelUpPackage",
    "ThemeGiftPack",
    "EndlessTreasure",
)
OF_THE_MARKET = ("first_purchase", "monthly_card", "piggy", "relay")
CENTS = {
    row.id: row.cents for row in content().tables.products if not row.id.startswith(OF_THE_MARKET)
}


def on_sale(game, activity):
    return [(ware.item, CENTS[ware.product]) for ware in live(game, activity).wares()]


def buy(game, activity, index=0):
    ware = live(game, activity).wares()[index]
    return do(game, BuyProduct(ware.product, ware.item))


def pops_up(game):
    game.run(Visit())
    return [due.subject for due in due_popups(game.world, Flow.HOME) if due.kind == "offer"]


def at_level(level, activity):
    game = fresh(tables=only(activity))
    do(game, JumpToLevel(level))
    return game


def test_122_products_in_their_kinds_and_price_bands():
    kinds = ("gem", "beginnerpack", "levelup", "theme", "endlesst", "bp", "energybp", "endless_")
    counts = [sum(product.startswith(kind) for product in CENTS) for kind in kinds]
    assert counts == [6, 10, 21, 17, 25, 5, 13, 25] and len(CENTS) == 122
    bands = Counter((cents > 999) + (cents > 3999) for cents in CENTS.values())
    assert (bands[0], bands[1], bands[2], len(set(CENTS.values()))) == (59, 36, 27, 29)
    assert Counter(CENTS.values()).most_common(1) == [(199, 11)]
    assert [row.id for row in content().shelf] == [one for one in CENTS if one.startswith("gem")]


def test_the_beginners_pack_has_the_most_gems_for_a_dollar_and_level_packs_have_50():
    tables = content().tables
    rates = {
        row.id: row.rewards["Gem"] * 100 / CENTS[row.id]
        for row in (*content().shelf, *tables.packs)
    }
    assert max(rates, key=rates.get) == "beginnerpack01_99"
    assert {round(rates[row.id]) for row in tables.packs if row.activity == LEVEL} == {50}


def test_the_beginners_pack_is_sold_once_from_level_4_with_a_banner():
    assert refusal(at_level(3, BEGINNER), BuyProduct("beginnerpack01_99")) == "not_on_sale"
    game = at_level(4, BEGINNER)
    assert shop_banner(game.world).id == BEGINNER and pops_up(game) == [BEGINNER]
    assert refusal(game, BuyProduct("beginnerpack03_199")) == "not_on_sale"
    before = gems(game), energy(game)
    do(game, BuyProduct("beginnerpack01_99"))
    assert (gems(game) - before[0], energy(game) - before[1]) == (100, 300)
    assert view(game, BEGINNER) is None and shop_banner(game.world) is None


def test_the_beginners_pack_lasts_48_hours_and_never_returns():
    game = at_level(4, BEGINNER)
    game.advance(48 * HOUR - 1)
    assert game.allows(BuyProduct("beginnerpack01_99"))
    game.advance(1)
    do(game, JumpToLevel(5))
    assert view(game, BEGINNER) is None


def test_levels_7_to_11_queue_their_packs_and_each_hour_starts_when_it_is_shown():
    assert view(at_level(11, LEVEL), LEVEL) is None
    game = at_level(12, LEVEL)
    game.advance(5 * DAY, away=True)
    for levels in ((9, 8, 7), (12, 11, 10)):
        assert pops_up(game) == [LEVEL]
        do(game, Introduce(LEVEL))
        game.advance(HOUR - 1)
        assert [item for item, _ in on_sale(game, LEVEL)] == [f"level.{n}" for n in levels]
        assert pops_up(game) == []
        game.advance(1)
    assert on_sale(game, LEVEL) == pops_up(game) == []
    assert entrances(game.world, at_home=True) == {}


def test_several_level_packs_run_at_once_each_on_its_own_clock():
    game = at_level(12, LEVEL)
    do(game, Introduce(LEVEL))
    game.advance(40 * MINUTE)
    buy(game, LEVEL, 1)
    do(game, Introduce(LEVEL))
    game.advance(20 * MINUTE)
    assert [item for item, _ in on_sale(game, LEVEL)] == ["level.12", "level.11", "level.10"]
    assert view(game, LEVEL)["due_in"] == 40 * 60


def test_skipping_all_popups_starts_no_hour_and_they_stay_skipped():
    game = at_level(12, LEVEL)
    do(game, Introduce())
    game = reloaded(game).game
    assert pops_up(game) == [] and view(game, LEVEL)["due_in"] is None
    do(game, Introduce(LEVEL))
    assert view(game, LEVEL)["due_in"] == 3600


def test_a_leap_of_many_levels_keeps_only_the_latest_packs():
    game = at_level(30, LEVEL)
    assert [pack.level for pack in live(game, LEVEL).progress.packs] == [25, 26, 27, 28, 29, 30]


@pytest.mark.parametrize(
    ("bought", "cents"),
    [([], 199), (["gem580"], 999), (["gem100", "gem1260"], 999), (["gem7450"], 3999)],
)
def test_level_packs_are_priced_down_from_the_mean_payment(bought, cents):
    game = at_level(6, LEVEL)
    do(game, *map(BuyProduct, bought), JumpToLevel(12))
    assert on_sale(game, LEVEL)[-1] == ("level.7", cents)


def test_a_new_bundle_comes_every_four_hours_and_after_each_purchase():
    game = during(THEME)
    first = live(game, THEME).wares()[0]
    game.advance(4 * HOUR - 1)
    assert live(game, THEME).wares() == [first] and first.product == "theme_gift_pack_99"
    game.advance(1 + HOUR)
    assert on_sale(game, THEME) == [("bundle.2", 99)]
    assert live(game, THEME).wares()[0].rewards != first.rewards
    for _ in range(12):
        buy(game, THEME)
    game.advance(4 * HOUR - 1)
    assert on_sale(game, THEME) == [("bundle.14", 99)]


def test_the_bundle_pops_up_once_a_day():
    game, hours = during(THEME), []
    for hour in range(72):
        if pops_up(game):
            hours.append(hour)
            do(game, Introduce(THEME))
        game.advance(HOUR)
    assert hours == [0, 24, 48]


def test_a_daily_limit_holds_until_midnight():
    limited = with_rows("offers", lambda row: {"daily_limit": 1})
    game = during(THEME, offers=limited)
    buy(game, THEME)
    game.advance(DAY - 1)
    assert on_sale(game, THEME) == []
    game.advance(1)
    assert len(on_sale(game, THEME)) == 1


@pytest.mark.parametrize(("days_ago", "cents"), [(29, 1299), (30, 499)])
def test_bundles_are_priced_by_the_average_of_30_days(days_ago, cents):
    game = game_on(DAY_ONE + (4 - days_ago) * DAY, only(THEME))
    do(game, BuyProduct("gem1260"))
    game.advance(10 * DAY)
    do(game, BuyProduct("gem265"))
    game.advance((days_ago - 10) * DAY + HOUR)
    assert on_sale(game, THEME) == [("bundle.1", cents)]
    do(game, BuyProduct("gem7450"))
    assert on_sale(game, THEME) == [("bundle.1", cents)], "one on show keeps its price"


def test_the_endless_chain_has_57_cells_of_which_every_sixth_from_the_fourth_is_paid():
    for activity in (ENDLESS, "StorySeasonMerge"):
        cells = content().liveops.links[activity]
        assert len(cells) == 57
        assert [row.cell for row in cells if row.product] == [4, 10, 16, 22, 28, 34, 40, 46, 52]


def test_each_loop_costs_110_91_for_3300_gems_and_5250_energy():
    game = during(ENDLESS)
    before = gems(game), energy(game)
    do(game, Claim(ENDLESS))
    assert (gems(game) - before[0], energy(game) - before[1]) == (3, 10)
    assert gifts(game) == ["OrderChoiceChest01"]
    for _ in range(2):
        before = gems(game), energy(game)
        for _ in range(9):
            assert refusal(game, Claim(ENDLESS)) == "nothing_to_claim"
            buy(game, ENDLESS)
            assert len(view(game, ENDLESS)["prizes"]) == 5
            do(game, Claim(ENDLESS))
        loop = game.state.store.purchases[-9:]
        assert sum(one.cents for one in loop) == 110_91
        assert total_of(one.rewards for one in loop) == {"Gem": 3300, "Energy": 5250}
        assert (gems(game) - before[0], energy(game) - before[1]) == (3300 + 143, 5250 + 315)


def test_at_the_price_that_a_payer_gets_a_level_keeps_its_own_pack():
    game = at_level(6, LEVEL)
    do(game, BuyProduct("gem100"), JumpToLevel(12))
    products = [pack.product for pack in live(game, LEVEL).progress.packs]
    assert len(set(products[:5])) == 5 and products[5] == "levelup_199"
