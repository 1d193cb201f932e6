import pytest

from game.content.checks import cross_check
from tests.support import content, tuned, with_rows


@pytest.mark.parametrize(
    ("table", "which", "change", "complaint"),
    [
        (
            "chapters",
            {"id": "1047"},
            {"scene": "teahous"},
            "(1047), scene: there is no scene teahous; did you mean teahouse?",
        ),
        ("chapters", {"id": "1047"}, {"palette": "mud"}, "palette: there is no palette mud"),
        (
            "chapters",
            {"id": "1047"},
            {"emblem": "oven"},
            "emblem: there is no build point with the object oven",
        ),
        ("chapters", {}, {"enabled": False}, "at least one chapter"),
        ("build_points", {"id": "1047_16"}, {"slot": "sky"}, "has no slot sky"),
        ("build_points", {"id": "1047_16"}, {"slot": None}, "is no part of teahouse"),
        (
            "build_points",
            {"id": "1047_16"},
            {"object": "sofa"},
            "is for a landmark prop, and sofa is low",
        ),
        ("build_points", {"id": "1001_2"}, {"object": "window"}, "is the same as that of 1001_2"),
        ("build_points", {"id": "1001_2"}, {"minigame": "dor"}, "there is no minigame dor"),
        ("minigames", {"id": "medicine"}, {"columns": 6}, "must be one of 3 by 3, 4 by 4, 5 by 3"),
        (
            "minigames",
            {"id": "medicine"},
            {"goal": "StoryDoor04"},
            "cannot be merged from the pieces",
        ),
        (
            "minigame_cells",
            {"minigame": "medicine", "cell": "b1"},
            {"cell": "d1"},
            "which ends at c3",
        ),
        (
            "dialogues",
            {"id": "1001_before_door"},
            {"point": None},
            "point: is needed by the cue before",
        ),
        ("dialogues", {"id": "1053_build_3"}, {"build": 17}, "has only 16 builds"),
        ("lines", {"dialogue": "intro"}, {"dialogue": "ending"}, "(intro), id: has no lines"),
        ("lines", {"dialogue": "intro"}, {"speaker": "marren"}, "did you mean maren?"),
        ("unlocks", {"feature": "boost_2"}, {"feature": "boost2"}, "there is no unlock boost_2"),
        ("unlocks", {"feature": "lucky"}, {"switch": "luck"}, "there is no switch luck"),
        (
            "popups",
            {"kind": "closing"},
            {"kind": "opening"},
            "the build flow needs a row for closing",
        ),
        ("guide_steps", {"id": "book"}, {"control": None}, "belongs to the task look"),
        ("looks", {"kind": "frame"}, {"builds": 5}, "needs a free frame"),
    ],
)
def test_a_fault_in_the_storys_tables_is_named(table, which, change, complaint):
    rows = with_rows(table, lambda row: which.items() <= dict(row).items() and change)
    problems = [str(problem) for problem in cross_check(tuned(**{table: rows}))]
    assert any(complaint in problem for problem in problems), problems


def test_switching_on_a_chapter_that_the_prices_do_not_reach_is_reported():
    everything = with_rows("chapters", lambda _: {"enabled": True})
    short = tuned(chapters=everything, build_prices=content().tables.build_prices[:1162])
    assert [problem.message for problem in cross_check(short)] == [
        "the build prices have no row for build 1163"
    ]
