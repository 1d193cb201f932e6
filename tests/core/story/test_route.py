"""Which chapters a player gets: the test group, and tables that change under a save."""

from collections import Counter

from game.content.story import CandidateRow
from game.core.economy.events import GiftQueued
from game.core.story.building import Build
from game.core.story.chapters import current_entry
from game.core.story.route import builds_made, entries, entries_ahead
from game.engine.invariants import broken_invariants
from tests.support import content, do, fresh, of_type, reloaded, rich, tuned, with_rows


def third(seed, tables=None):
    return entries_ahead(fresh(seed, tables).world)[1]


def route(game):
    return [entry.chapter for entry in (*entries(game.world), *entries_ahead(game.world))]


def test_three_in_ten_get_another_look_for_the_same_third_chapter():
    thirds = [third(seed) for seed in range(1000)]
    looks = Counter(entry.palette for entry in thirds)
    assert {entry.chapter for entry in thirds} == {"1056"}
    assert 660 < looks[None] < 740
    assert set(looks) == {None, *(row.palette for row in content().tables.candidates)}


def test_the_group_depends_on_seed_and_round_alone_and_is_kept_once_entered():
    seed = next(seed for seed in range(99) if third(seed).palette)
    game, next_round = rich(32, seed=seed), tuned(story={"test_round": 12})
    assert current_entry(game.world) == third(seed)
    assert [third(s) for s in range(40)] != [third(s, next_round) for s in range(40)]
    nobody = tuned(story={"test_percent": 0})
    assert current_entry(reloaded(game, nobody).game.world) == third(seed)


def test_another_chapter_is_moved_up_and_played_once_and_a_played_one_is_never_dealt():
    candidates = [CandidateRow(id=chapter, chapter=chapter) for chapter in ("1001", "1053", "1087")]
    game = rich(32, tuned(story={"test_percent": 100}, candidates=candidates))
    assert route(game)[:4] == ["1001", "1053", "1087", "1056"]
    assert sorted(route(game)) == sorted(route(fresh()))
    assert game.check(Build()).coins == 30


def test_switching_off_the_chapter_in_hand_lets_it_be_finished():
    off = tuned(chapters=with_rows("chapters", lambda row: row.id == "1053" and {"enabled": False}))
    game = reloaded(rich(20), off).game
    do(game, *[Build()] * 12)
    assert route(game)[:3] == ["1001", "1053", "1056"]


def test_a_chapter_that_leaves_the_tables_is_kept_and_comes_back_as_it_was():
    tables, game = content().tables, rich(20)
    without = tuned(
        chapters=[row for row in tables.chapters if row.id != "1053"],
        build_points=[row for row in tables.build_points if row.chapter != "1053"],
    )
    session = reloaded(game, without)
    assert [notice.kind for notice in session.notices] == ["set_aside"]
    assert (current_entry(session.game.world).chapter, builds_made(session.game.world)) == (
        "1056",
        16,
    )
    do(session.game, Build())
    back = reloaded(session.game, content()).game
    assert (current_entry(back.world).chapter, builds_made(back.world)) == ("1053", 21)
    assert back.check(Build()).coins == game.check(Build()).coins
    assert list(broken_invariants(back.world)) == []


def test_a_chapter_switched_on_after_the_ending_goes_on_from_there():
    everything = tuned(chapters=with_rows("chapters", lambda _: {"enabled": True}))
    game = reloaded(rich(1131), everything).game
    assert (current_entry(game.world).chapter, game.check(Build()).coins) == ("1007", 300)
    assert [due.subject for due in game.state.popups] == ["1007_opening"]


def paid_rows(game, builds):
    return [
        event.piece
        for event in of_type(do(game, *[Build()] * builds), GiftQueued)
        if event.cause == "build"
    ]


def test_removing_a_finished_chapter_neither_repeats_nor_skips_a_row_of_prices():
    tables = content().tables
    without = tuned(
        chapters=[row for row in tables.chapters if row.id != "1053"],
        build_points=[row for row in tables.build_points if row.chapter != "1053"],
    )
    assert paid_rows(reloaded(rich(40), without).game, 40) == paid_rows(rich(40), 40)


def test_renaming_a_point_never_sends_the_player_back_or_pays_again():
    renamed = tuned(
        build_points=with_rows("build_points", lambda row: row.id == "1001_82" and {"id": "x"})
    )
    game = reloaded(rich(40), renamed).game
    assert (current_entry(game.world).chapter, builds_made(game.world)) == ("1056", 40)
    sorts = {"1001_4": {"sort": 8}, "1001_6": {"sort": 6}}
    game = reloaded(
        rich(6), tuned(build_points=with_rows("build_points", lambda row: sorts.get(row.id)))
    ).game
    assert "FoodB02" not in paid_rows(game, 2)


def test_a_look_only_test_follows_whichever_chapter_is_third():
    off = with_rows("chapters", lambda row: row.id == "1056" and {"enabled": False})
    entry = third(1, tuned(chapters=off, story={"test_percent": 100}))
    assert entry.chapter == "1047" and entry.palette
