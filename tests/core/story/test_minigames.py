import pytest

from game.content.checks import cross_check
from game.content.minigames import MinigameCellRow, MinigameForm
from game.core.board.hints import possible_merges
from game.core.board.moving import Move
from game.core.board.state import MINIGAME
from game.core.cheats import Give
from game.core.story.building import Begin, Build, Finish
from game.core.story.events import MinigameSolved
from game.core.story.minigames import is_solved, next_move
from game.engine.digest import digest
from tests.support import (
    coins,
    content,
    do,
    fresh,
    of_type,
    refusal,
    reloaded,
    rich,
    tuned,
    with_rows,
)


def solve(game):
    events = []
    while pair := next_move(game.world):
        events += do(game, Move(*pair, MINIGAME))
    return events


def attached(minigame, form=MinigameForm.POPUP, point="1001_90"):
    points = with_rows("build_points", lambda row: row.id == point and {"minigame": minigame})
    return tuned(build_points=points, story={"minigame_form": form})


def test_only_the_first_three_points_have_one():
    hosts = {row.id: row.minigame for row in content().tables.build_points if row.minigame}
    assert hosts == {"1001_90": "medicine", "1001_2": "wooddoor", "1001_1": "window"}


def test_coins_go_only_once_it_is_solved():
    game = fresh()
    assert refusal(game, Finish()) == "not_begun"
    assert refusal(game, Move("a1", "b1", MINIGAME)) == "no_such_board"
    do(game, Begin())
    assert refusal(game, Finish()) == "minigame_unsolved"
    assert len(of_type(solve(game), MinigameSolved)) == 1
    assert coins(game) == 66
    do(game, Finish())
    assert (coins(game), game.state.story.built, list(game.state.boards)) == (
        50,
        ["1001_90"],
        ["main"],
    )


def test_coins_are_checked_at_both_ends():
    game = fresh()
    do(game, Begin(), Give("Coin", -60))
    solve(game)
    assert refusal(game, Finish()) == refusal(game, Begin()) == "not_enough_coins"


@pytest.mark.parametrize("row", content().tables.minigames, ids=lambda row: f"{row.id}-{row.form}")
def test_each_can_be_won_in_its_form_and_touches_nothing_else(row):
    game = fresh(tables=attached(row.id, row.form))
    before = dict(game.state.discovered), game.state.today.merges
    do(game, Begin())
    board = game.state.boards[MINIGAME]
    assert (board.columns, board.rows) in ([(5, 3)] if row.form == "strip" else [(3, 3), (4, 4)])
    solve(game)
    do(game, Finish())
    assert (game.state.discovered, game.state.today.merges) == before


@pytest.mark.parametrize("form", MinigameForm)
@pytest.mark.parametrize("builds", range(3))
def test_no_order_of_merging_can_spoil_the_first_three(form, builds):
    def always_won(game):
        merges = list(possible_merges(game.content, game.state.boards[MINIGAME]))
        if not merges:
            return is_solved(game.world)
        copies = [reloaded(game).game for _ in merges]
        return all(
            do(copy, Move(*pair, MINIGAME)) and always_won(copy)
            for copy, pair in zip(copies, merges, strict=True)
        )

    game = rich(builds, tuned(story={"minigame_form": form}))
    do(game, Begin())
    assert always_won(game)


def test_a_table_attaches_one_to_any_point_and_build_skips_it():
    game = rich(16, attached("tools", point="1053_1"))
    do(game, Begin())
    assert (game.state.boards[MINIGAME].columns, refusal(game, Finish())) == (
        4,
        "minigame_unsolved",
    )
    do(game, Build())
    assert MINIGAME not in game.state.boards


def test_it_survives_a_restart_and_begins_afresh_if_asked_or_if_its_table_has_changed():
    game = fresh()
    do(game, Begin(), Move(*("a2", "c2"), MINIGAME))
    assert digest(reloaded(game).game.state) == digest(game.state)
    as_strip = reloaded(game, tuned(story={"minigame_form": MinigameForm.STRIP})).game
    assert (
        as_strip.state.boards[MINIGAME].columns,
        len(as_strip.state.boards[MINIGAME].pieces),
    ) == (5, 4)
    assert len(game.state.boards[MINIGAME].pieces) == 3
    do(game, Begin())
    assert len(game.state.boards[MINIGAME].pieces) == 4


@pytest.mark.parametrize(
    "cells",
    [
        {"a1": "1 none", "b1": "1 none", "c3": "2 full"},
        {"a1": "1 half", "c2": "1 half", "a2": "1 none", "c3": "2 full"},
    ],
)
def test_check_and_hint_find_a_win_that_needs_a_plain_move_or_the_right_twin(cells):
    rows = [
        MinigameCellRow(
            minigame="medicine",
            form="popup",
            cell=cell,
            piece=f"StoryMedicine0{words[0]}",
            cover=words[2:],
        )
        for cell, words in cells.items()
    ]
    others = [
        row
        for row in content().tables.minigame_cells
        if (row.minigame, row.form) != ("medicine", "popup")
    ]
    goals = with_rows(
        "minigames",
        lambda row: row.id == "medicine" and row.form == "popup" and {"goal": "StoryMedicine03"},
    )
    game = fresh(tables=tuned(minigame_cells=rows + others, minigames=goals))
    assert cross_check(game.content) == []
    do(game, Begin())
    solve(game)
    assert is_solved(game.world)
