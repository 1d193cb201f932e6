"""A friend's levels, each with its outfit, its perks and its present."""

from functools import partial

from pygame import FRect

from game.content.meta.friends import FriendshipRow
from game.meta.friends import level_with
from game.ui.events.parts import CARDS, Goal, draw_chips, goal_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, Scroller, button, label_row
from game.ui.meta.screens.friends.bond import draw_perks
from game.ui.meta.screens.friends.style import ALCOVE
from game.ui.meta.screens.friends.talk import play_talk
from game.ui.pictures import friend_picture
from game.ui.scenes.board.friend_marks import HEART, draw_level_heart, wants_to_talk
from game.ui.stage import Stage

_IN_VIEW = 3
_GAP = 6
_PLATES = {**CARDS, Goal.TAKEN: theme.CARD, Goal.AHEAD: theme.SPENT_CARD}
"""A level that has been reached is in force, so it is those ahead that look faded."""


def draw_levels(stage: Stage, rect: FRect, friend: str, scroller: Scroller) -> None:
    rows, pitch = stage.game.content.meta.friendship, (rect.height + _GAP) / _IN_VIEW
    reached, eager = level_with(stage.game.world, friend), wants_to_talk(stage, friend)
    with scroller.rows(rect, list(rows.values()), pitch, _GAP) as shown:
        for place, row in shown:
            goal = goal_of(row.level, reached, eager and row.level == reached + 1)
            _draw_level(stage, place, friend, row, goal)


def _draw_level(stage: Stage, rect: FRect, friend: str, row: FriendshipRow, goal: Goal) -> None:
    kit, inside, level = stage.kit, Cutter(inset(rect, 9).move(0, -2)), row.level
    kit.canvas.plate(rect, _PLATES[goal])
    well = inside.left(inside.rest.height, 10)
    kit.canvas.plate(well, ALCOVE)
    kit.canvas.icon(friend_picture(friend, level), well.center, well.width)
    draw_level_heart(kit, (well.left + 8, well.top + 10), 32, level)
    if goal is not Goal.READY:
        mark = "icons/tick" if goal is Goal.TAKEN else "icons/lock"
        kit.canvas.icon(mark, (well.right - 8, well.bottom - 10), 28)
    heading = Cutter(inside.top(28, 4))
    if goal is not Goal.TAKEN:
        price = heading.right(66, 4)
        label_row(kit, (Icon(HEART), str(row.hearts)), theme.CAPTION, price)
        tooltip = kit.say("friend.takes", count=row.hearts)
        kit.controls.add(Control(f"level.{level}", price, tooltip=tooltip))
    kit.canvas.text(kit.say(f"friend.{friend}.{level}.outfit"), theme.LABEL, heading.rest, "left")
    corner = inside.right(112, 6)
    draw_perks(stage, f"perk.{level}", inside.rest, row)
    if goal is not Goal.TAKEN and row.rewards:
        kit.canvas.plate(corner, theme.WELL)
        present = Cutter(inset(corner, 4, 3))
        kit.canvas.text(kit.say("friend.present"), theme.SMALL_CAPTION, present.top(16))
        draw_chips(stage, f"present.{level}", present.rest, row.rewards)
    elif goal is Goal.TAKEN and (friend, level) in stage.game.content.story.talks:
        label = Icon("icons/play"), kit.say("friend.replay")
        again, place = partial(play_talk, stage, friend, level), centred(corner.center, 112, 44)
        button(kit, f"replay.{level}", place, label, again, theme.CREAM)
