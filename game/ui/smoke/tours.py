"""The tours. Each has a game of its own, so they can run side by side and fail alone."""

from collections.abc import Collection
from dataclasses import replace

from game.base.errors import InputError, suggestion
from game.lab.rehearsal import with_every_activity
from game.ui.smoke.moves.events import settle_quietly
from game.ui.smoke.moves.rooms import wait_for_every_room, with_every_room
from game.ui.smoke.step import Step, Tour
from game.ui.smoke.steps import (
    album,
    building,
    dice,
    dock,
    events,
    generators,
    home,
    intro,
    late_board,
    loading,
    merging,
    offers,
    panel,
    passes,
    pieces,
    replays,
    save_files,
    saving,
    side_boards,
    special_pieces,
    store,
    story,
    tutorial,
    window,
)
from game.ui.smoke.steps.rooms import chores, companions, friends, goals, market, wardrobe, well


def _on_the_board(name: str, steps: tuple[Step, ...]) -> Tour:
    return Tour(name, steps, "mid-chapter", settle_quietly)


def _among_events(name: str, steps: tuple[Step, ...]) -> Tour:
    return Tour(name, steps, "mid-chapter", tables=with_every_activity)


def _in_the_rooms(name: str, steps: tuple[Step, ...]) -> Tour:
    return Tour(name, steps, "level-35", wait_for_every_room, with_every_room)


QUICK = Tour("opening", intro.STEPS + merging.STEPS + building.STEPS + saving.STEPS)
# The long ones come early, so that no process is left with one at the end.
TOURS = (
    QUICK,
    Tour("tutorial", tutorial.STEPS),
    _among_events("events", events.STEPS + store.STEPS),
    _on_the_board("late_board", late_board.STEPS + special_pieces.STEPS + dock.STEPS),
    _on_the_board("window", window.STEPS + replays.STEPS + save_files.STEPS),
    _in_the_rooms("chores_and_pets", chores.STEPS + well.STEPS + companions.STEPS),
    _in_the_rooms(
        "friends_and_market", friends.STEPS + wardrobe.STEPS + market.STEPS + goals.STEPS
    ),
    _among_events("passes", passes.STEPS),
    _among_events("offers", offers.STEPS),
    _among_events("side_boards", side_boards.STEPS),
    _among_events("album_and_dice", album.STEPS + dice.STEPS),
    Tour("story", story.STEPS, "chapter-done", settle_quietly),
    Tour("home", home.STEPS, "chapter-done", home.come_home),
    _on_the_board("board", pieces.STEPS + generators.STEPS),
    Tour("loading", loading.STEPS, "mid-chapter"),
    Tour("panel", panel.STEPS),
)
STEPS = {step.name: step for tour in TOURS for step in tour.steps}


def choose(names: Collection[str]) -> list[Tour]:
    """The tours of these names, and the tours of steps of these names as far as those steps."""
    tours = [tour.name for tour in TOURS]
    for name in names:
        if name not in tours and name not in STEPS:
            hint = suggestion(name, [*tours, *STEPS]) or f". The tours are: {', '.join(tours)}"
            raise InputError(f"--only: there is no tour or step {name[:70]!r}{hint}")
    chosen = []
    for tour in TOURS:
        ends = [end for end, step in enumerate(tour.steps, 1) if {tour.name, step.name} & {*names}]
        if ends:
            chosen.append(replace(tour, steps=tour.steps[: ends[-1]]))
    return chosen
