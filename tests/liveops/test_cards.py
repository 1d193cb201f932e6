"""CardCollection, by teardown 3.5 and the rulings."""

from collections import Counter
from datetime import date

import pytest

from game.base.chance import Chance
from game.base.units import DAY
from game.core.board.tapping import Tap
from game.core.cheats import Give, Put
from game.core.warehouse.storing import Store
from game.liveops.album_commands import OpenStarChest
from game.liveops.calendar import midnight_before
from game.liveops.commands import Claim
from game.liveops.events import PackOpened
from game.liveops.mechanics.cards.dealer import Dealer
from tests.liveops.support import DAY_ONE, game_on, live, only, unclaimed, view
from tests.support import content, do, energy, gifts, of_type, refusal

ALBUM = "CardCollection"
CARDS = {card.key: card for card in content().tables.cards}
PACKS = ("Green", "Blue", "Red", "Yellow", "Purple", "Special")


def pack(colour):
    return f"CardPack{colour}01"


def all_but(*keys):
    return [key for key in CARDS if key not in keys]


def dealer(colour, owned=(), dry=0, seed=1):
    rules, row = content().liveops.albums[ALBUM], content().card_packs[pack(colour)]
    return Dealer(Chance(seed), rules, list(CARDS.values()), owned, row, dry)


def hands(colour, count, owned=(), dry=0):
    return [dealer(colour, owned, dry, seed).deal() for seed in range(count)]


def collecting(cards=()):
    game = game_on(DAY_ONE, only(ALBUM))
    do(game, Claim(ALBUM))
    game.state.gifts.clear()
    live(game, ALBUM).progress.cards = list(cards)
    return game


def open_pack(game, colour):
    return of_type(do(game, Put(pack(colour), "a1"), Tap("a1")), PackOpened)[0]


def fill_album(game):
    live(game, ALBUM).progress.cards = all_but("1.1")
    live(game, ALBUM).progress.dry_packs = {pack("Purple"): 2}
    open_pack(game, "Purple")


def test_fifteen_sets_of_nine_with_their_prizes_and_three_gold_cards_in_each_of_the_last_three():
    prizes = [row.rewards["Energy"] for row in content().tables.card_sets]
    assert prizes == [60] * 4 + [70, 80] + [100] * 3 + [120] * 3 + [200, 200, 400]
    assert Counter(card.set for card in CARDS.values()) == dict.fromkeys(range(1, 16), 9)
    gold = Counter(card.set for card in CARDS.values() if card.gold)
    assert [gold[number] for number in (1, 13, 14, 15)] == [0, 3, 3, 3]


@pytest.mark.parametrize(
    ("day", "theme"),
    [
        ("2026-08-19", None),
        ("2026-08-20", "ValleyDays"),
        ("2026-10-22", "ValleyDays"),
        ("2026-10-23", "PumpkinMoon"),
        ("2026-12-07", "PumpkinMoon"),
        ("2026-12-08", "ValleyDays"),
        ("2027-02-10", "PumpkinMoon"),
        ("2029-08-24", "ValleyDays"),
    ],
)
def test_two_seasons_follow_each_other_for_ever(day, theme):
    game = game_on(midnight_before(date.fromisoformat(day)), only(ALBUM))
    assert (view(game, ALBUM) or {}).get("theme") == theme


def test_a_season_starts_with_a_blue_pack():
    game = game_on(DAY_ONE, only(ALBUM), level=5)
    do(game, Claim(ALBUM))
    assert gifts(game) == [pack("Blue")] and refusal(game, Claim(ALBUM)) == "nothing_to_claim"


@pytest.mark.parametrize(("colour", "size"), list(zip(PACKS, (2, 3, 4, 5, 6, 6), strict=True)))
def test_sizes_gold_from_yellow_and_a_card_of_three_stars_from_red(colour, size):
    dealt = hands(colour, 150)
    assert {len(hand) for hand in dealt} == {size}
    assert any(card.gold for hand in dealt for card in hand) == (colour in PACKS[3:])
    assert all(max(card.stars for card in hand) >= 3 for hand in dealt) == (colour in PACKS[2:])


def test_rarities_are_drawn_by_their_weights():
    stars = Counter(card.stars for hand in hands("Blue", 1000) for card in hand)
    assert [stars[n] / 30 for n in range(1, 6)] == pytest.approx([40, 28, 18, 10, 4], abs=2.5)


@pytest.mark.parametrize(
    ("colour", "dry", "missing", "times"),
    [
        ("Green", 0, ("1.1",), 1.8),
        ("Green", 9, ("1.1", "1.2"), 1),
        ("Yellow", 1, ("1.1", "1.2"), 1),
        ("Yellow", 2, ("1.1", "1.2"), 1.33),
        ("Yellow", 3, ("1.1", "1.2"), 1.66),
        ("Yellow", 3, ("1.1",), 1.66 * 1.8),
    ],
)
def test_the_weight_of_a_missing_card_against_a_duplicates(colour, dry, missing, times):
    weights = dealer(colour, all_but(*missing), dry).weights_of([CARDS["1.1"], CARDS["2.1"]])
    assert weights["1.1"] / weights["2.1"] == pytest.approx(times)


@pytest.mark.parametrize(
    ("colour", "dry", "sure"),
    [
        ("Yellow", 3, False),
        ("Yellow", 4, True),
        ("Purple", 1, False),
        ("Purple", 2, True),
        ("Red", 50, False),
    ],
)
@pytest.mark.parametrize("last", ["1.1", "15.4"])
def test_pity_forces_a_new_card_and_keeps_the_high_one(colour, dry, sure, last):
    dealt = hands(colour, 40, all_but(last), dry)
    assert all(CARDS[last] in hand for hand in dealt) == sure
    assert all(max(card.stars for card in hand) >= 3 for hand in dealt)


def test_half_of_the_special_packs_hold_only_missing_cards():
    missing = [key for key in CARDS if key.endswith(".9")]
    dealt = hands("Special", 300, all_but(*missing))
    all_new = [hand for hand in dealt if len({card.key for card in hand} & set(missing)) == 6]
    assert len(all_new) == pytest.approx(150, abs=25)


def test_dry_packs_are_counted_by_kind_until_one_has_a_new_card():
    game, counts = collecting(all_but("15.9")), []
    while not any(is_new for _, is_new in open_pack(game, "Purple").cards):
        open_pack(game, "Green")
        counts.append(view(game, ALBUM)["dry_packs"][pack("Purple")])
    assert counts == [1, 2] and view(game, ALBUM)["dry_packs"] == {pack("Green"): 2}


def test_duplicates_turn_into_their_stars_and_the_reveal_waits_in_the_save():
    game = collecting(all_but("15.9"))
    opened = open_pack(game, "Red")
    assert view(game, ALBUM)["stars"] == sum(CARDS[key].stars for key, _ in opened.cards) >= 6
    assert [(due.kind, due.cards) for due in game.state.popups] == [("cards", opened.cards)]


@pytest.mark.parametrize(
    ("chest", "stars", "gain", "colour"),
    [(1, 100, 30, "Blue"), (2, 200, 50, "Yellow"), (3, 400, 100, "Purple")],
)
def test_star_chests(chest, stars, gain, colour):
    game = collecting()
    game.state.activities.stars, before = stars - 1, energy(game)
    assert refusal(game, OpenStarChest(chest)) == "not_enough_stars"
    game.state.activities.stars += 3
    do(game, OpenStarChest(chest))
    assert (view(game, ALBUM)["stars"], energy(game) - before) == (2, gain)
    assert gifts(game) == [pack(colour)]


def test_a_full_album_pays_each_time_earns_two_badges_and_starts_again_when_claimed():
    game = collecting()
    for badge in ({"BadgeAlbumGold": 1}, {"BadgeAlbumDiamond": 1}, {}):
        fill_album(game)
        open_pack(game, "Green")
        assert (
            unclaimed(game, ALBUM)
            == {"Energy": 1850 + 600, "Gem": 200, "LevelUPChess01": 1} | badge
        )
        do(game, Claim(ALBUM, "set.1"))
        assert view(game, ALBUM)["cards"] == 135
        do(game, Claim(ALBUM))
        assert (view(game, ALBUM)["cards"], view(game, ALBUM)["sets"]) == (0, [])
    assert game.state.profile.awarded == ["BadgeAlbumGold", "BadgeAlbumDiamond"]


def test_at_the_end_unopened_packs_turn_into_stars_which_outlast_the_cards():
    game = collecting(["1.1"])
    do(game, Put(pack("Green"), "a1"), Put(pack("Blue"), "b1"), Store("b1"))
    do(game, *(Give(pack(colour), 1) for colour in PACKS[2:]))
    game.advance(11 * DAY)
    album = view(game, ALBUM)
    assert (album["theme"], album["cards"]) == ("PumpkinMoon", 0)
    assert album["stars"] == 2 + 4 + 6 + 16 + 24 + 30
    assert (
        gifts(game) == game.state.warehouse.pieces == []
        and "a1" not in game.world.main_board.pieces
    )


def test_with_no_season_packs_turn_into_energy_and_the_special_one_is_kept():
    game, gains = game_on(midnight_before(date(2026, 8, 1)), only(ALBUM)), []
    for colour in PACKS[:-1]:
        before = energy(game)
        do(game, Put(pack(colour), "a1"), Tap("a1"))
        gains.append(energy(game) - before)
    assert gains == [10, 15, 20, 80, 100]
    do(game, Put(pack("Special"), "a1"))
    assert refusal(game, Tap("a1")) == "kept_for_album"
