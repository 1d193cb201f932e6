from collections import Counter

import pytest

from game.content.player import LookKind
from game.core.cheats import Give
from game.core.player.looks import Wear, worn
from game.core.player.naming import Rename, graphemes
from tests.support import content, do, fresh, refusal, reloaded, rich, tuned


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Mo   Li ", "Mo Li"),
        ("雪" * 15, "雪" * 15),
        ("e\u0301" * 15, "é" * 15),
        ("Ｍｏ\u3000小雪", "Mo 小雪"),
        ("O’Neil", "O'Neil"),
        *(
            (name, name)
            for name in (
                "Scunthorpe",
                "Cassandra",
                "Peacock",
                "Yamashita",
                "Grape 5",
                "Rabbit Chan",
                "Agent 455",
                "妈妈的小棉袄",
                "Nguyễn",
            )
        ),
    ],
)
def test_names_that_are_taken(typed, kept):
    game = fresh()
    do(game, Rename(typed))
    assert reloaded(game).game.state.profile.name == kept


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" \u3000", "name_empty"),
        ("雪" * 16, "name_too_long"),
        *(
            (name, "name_unsupported")
            for name in ("Mo🦊", "a\u202eb", "a\0", "<b>", "x" + "\u0336" * 40)
        ),
        *(
            (name, "name_blocked")
            for name in (
                "Sh1t",
                "f u c k",
                "big ASS",
                "ａｄｍｉｎ",
                "大傻.逼",
                "admin2",
                "cunts",
                "他媽的",
                "fu\u0441k",
            )
        ),
    ],
)
def test_names_that_are_refused(typed, reason):
    assert refusal(fresh(), Rename(typed)) == reason


def test_a_family_emoji_is_one_grapheme():
    assert len(graphemes("👨\u200d👩\u200d👧雪e\u0301")) == 3


def test_nine_avatars_and_six_frames_are_free_and_the_first_and_silver_are_worn():
    free = Counter(row.kind for row in content().tables.looks if row.builds == 0)
    assert (free["avatar"], free["frame"]) == (9, 6)
    assert [worn(fresh().world, kind).id for kind in LookKind][:2] == ["Avatar001", "FrameSilver"]


def test_a_look_must_be_earned_by_building_or_come_as_a_reward():
    assert refusal(rich(15), Wear("BadgeLantern")) == "not_earned"
    game = rich(16)
    do(game, Wear("BadgeLantern"))
    assert refusal(game, Wear("BadgeGhost")) == "not_earned"
    do(game, Give("BadgeGhost", 2), Wear("BadgeGhost"))
    assert (worn(game.world, LookKind.BADGE).id, game.state.profile.awarded) == (
        "BadgeGhost",
        ["BadgeGhost"],
    )


def test_a_look_that_leaves_the_tables_gives_way_until_it_returns():
    game = fresh()
    do(game, Wear("FrameRed"))
    without = reloaded(
        game, tuned(looks=[row for row in content().tables.looks if row.id != "FrameRed"])
    ).game
    assert worn(without.world, LookKind.FRAME).id == "FrameSilver"
    assert worn(reloaded(without, content()).game.world, LookKind.FRAME).id == "FrameRed"
