"""The tab of the friends: all of them in a list, the chosen one large, and their levels."""

from functools import partial

from pygame import FRect

from game.meta.events import HeartsGained
from game.meta.friends import level_with
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import Scroller, bar
from game.ui.meta.screens.friends.levels import draw_levels
from game.ui.meta.screens.friends.style import ALCOVE, CHOSEN, HEART_FILL, LIVERY
from game.ui.meta.screens.friends.visit import Visit, closeness
from game.ui.pictures import friend_picture
from game.ui.scenes.board.friend_marks import TALK, draw_level_heart, standing, wants_to_talk
from game.ui.stage import Stage

_IN_VIEW = 7
_GAP = 4


class Circle:
    def __init__(self, stage: Stage, friend: str) -> None:
        self._stage, self._kit = stage, stage.kit
        self._list, self._levels = Scroller(stage.kit, "friends"), Scroller(stage.kit, "levels")
        eager = (one for one in self._friends if wants_to_talk(stage, one))
        self._wanted = friend if friend in self._friends else next(eager, "")
        self._visit: Visit | None = None

    @property
    def chosen(self) -> str | None:
        """The first stands in for one who has left the tables."""
        return self._wanted if self._wanted in self._friends else next(iter(self._friends), None)

    @property
    def _friends(self) -> tuple[str, ...]:
        return self._stage.game.content.tables.friends.friends

    def show(self, event: HeartsGained) -> None:
        if self._visit and self._visit.friend == event.friend:
            self._visit.thank(event.hearts)

    def draw(self, rect: FRect, chosen: str) -> None:
        inside, friends = Cutter(rect), self._friends
        column, pitch = inside.left(228, 14), (rect.height + _GAP) / _IN_VIEW
        if self._visit is None or self._visit.friend != chosen:
            self._visit, top = Visit(self._stage, chosen), friends.index(chosen) * pitch
            self._list.reveal(top, top + pitch - _GAP, column.height)
        with self._list.rows(column, friends, pitch, _GAP) as shown:
            for place, friend in shown:
                self._draw_friend(place, friend, friend == chosen)
        levels = inside.right(392, 14)
        self._visit.draw(inside.rest)
        draw_levels(self._stage, levels, chosen, self._levels)

    def _choose(self, friend: str) -> None:
        self._wanted = friend
        self._kit.sound.play("select")

    def _draw_friend(self, rect: FRect, friend: str, is_chosen: bool) -> None:
        stage, kit, name = self._stage, self._kit, f"friend.{friend}"
        level, eager = level_with(stage.game.world, friend), wants_to_talk(stage, friend)
        called = kit.say(f"cast.{friend}")
        tooltip = standing(stage, friend) if eager else ""
        kit.controls.add(Control(name, rect, partial(self._choose, friend), tooltip))
        rect = rect.move(6 if is_chosen else 3 * kit.controls.is_hovered(name), 0)
        plate = LIVERY.ribbon if is_chosen else theme.READY_CARD if eager else theme.CARD
        kit.canvas.plate(rect, plate)
        inside = Cutter(inset(rect, 6, 4).move(0, -2))
        well = inside.left(inside.rest.height + 4, 8)
        kit.canvas.plate(well, ALCOVE)
        face = well.move(0, -3).center
        kit.canvas.icon(friend_picture(friend, level), face, well.height + 8)
        mark = inside.right(36, 4)
        if eager:
            kit.canvas.icon(TALK, mark.move(0, 2 * kit.motion.wave(0.9)).center, 40)
        else:
            draw_level_heart(kit, mark.center, 34 if level else 24, level)
        kit.canvas.text(called, CHOSEN if is_chosen else theme.LABEL, inside.top(26), "left")
        share = closeness(stage.game.world, friend)
        bar(kit, inside.top(14), share, fill=HEART_FILL)
