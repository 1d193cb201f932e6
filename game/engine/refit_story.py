"""Fits a loaded story to today's chapters, dialogues and minigames."""

from game.content.flows import UNQUEUED, PopupKind
from game.core.board.state import MINIGAME
from game.core.state import DuePopup
from game.core.story.chapters import enter_next_chapter, fix_prices, open_points, price_of
from game.core.story.levels import convert_progress
from game.core.story.minigames import lay_out_minigame, minigame_under_way
from game.core.story.narration import SPOKEN, narrate_opening
from game.core.story.route import entries
from game.core.world import World


def refit_story(world: World) -> None:
    _keep_finished_chapters_finished(world)
    convert_progress(world)
    story, built = world.state.story, set(world.state.story.built)
    points, entered = world.content.story.points, {entry.chapter for entry in entries(world)}
    # The price of a point that the tables have lost is kept for its return.
    story.prices = {
        point: price
        for point, price in story.prices.items()
        if point not in built and (point not in points or points[point].chapter in entered)
    }
    for entry in entries(world):
        fix_prices(world, entry, built)
    enter_next_chapter(world)
    if len(entries(world)) > len(entered):
        narrate_opening(world)
    if story.under_way not in [point.id for point in open_points(world)]:
        story.under_way = None
    if not _minigame_fits(world):
        lay_out_minigame(world)
    world.state.popups = [due for due in world.state.popups if _can_be_shown(world, due, entered)]


def follow_prices(before: World, after: World) -> None:
    """Reprices open chapters after a reload, as a designer wants to see the new prices."""
    prices, points = after.state.story.prices, after.content.story.chapter_points
    for entry in entries(after):
        for build, point in enumerate(points[entry.chapter], entry.first_build):
            if point.id in prices and price_of(after, build) != price_of(before, build):
                prices[point.id] = price_of(after, build)


def _keep_finished_chapters_finished(world: World) -> None:
    """A point that has been added to one, or renamed in it, counts as built and pays nothing."""
    story, points = world.state.story, world.content.story.chapter_points
    built = set(story.built)
    story.built += [
        p.id for chapter in story.finished for p in points.get(chapter, ()) if p.id not in built
    ]


def _minigame_fits(world: World) -> bool:
    row, board = minigame_under_way(world), world.state.boards.get(MINIGAME)
    if row is None or board is None or (board.columns, board.rows) != (row.columns, row.rows):
        return False
    cells = world.content.story.minigame_cells[row.id, row.form]
    possible = {piece for cell in cells for piece in world.content.ladders[cell.piece]}
    return all(piece.id in possible for piece in board.pieces.values())


def _can_be_shown(world: World, due: DuePopup, entered: set[str]) -> bool:
    story = world.content.story
    if due.kind in SPOKEN:
        return due.subject in story.dialogues
    if due.kind in (PopupKind.NEXT_CHAPTER, PopupKind.FINALE):
        return due.subject in entered
    if due.kind is PopupKind.BUILD_REWARD:
        return int(due.subject) in story.builds
    if due.kind is PopupKind.WELCOME:
        return int(due.subject) in story.welcome
    return due.kind not in UNQUEUED
