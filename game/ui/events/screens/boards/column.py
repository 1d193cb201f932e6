"""The column left of the board: the event's name and time, its goal, and its prizes."""

from collections.abc import Callable
from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.liveops.mechanics.boards.boards import Boards
from game.liveops.mechanics.boards.season import Season
from game.ui.events.screen import EventScreen
from game.ui.events.screens.boards import cards
from game.ui.events.screens.boards.chain_card import CHAIN_HEIGHT, draw_chain
from game.ui.events.screens.boards.layout import BoardsLayout
from game.ui.events.screens.boards.look import furniture_of
from game.ui.events.screens.boards.season.screen import open_season
from game.ui.kit.layout import Cutter, inset

_TITLE_HEIGHT = 106
_GAP = 8


def chain_place(column: FRect) -> FRect:
    return FRect(column.x, column.y + _TITLE_HEIGHT + 20, column.width, CHAIN_HEIGHT)


def experience_spot(layout: BoardsLayout) -> Point:
    """The star on the season's card."""
    return layout.goals.x + 40, chain_place(layout.goals).bottom + _GAP + 32


def draw_column(screen: EventScreen[Boards], rect: FRect) -> None:
    stage, live, column = screen.stage, screen.live, Cutter(rect)

    def still(name: str, place: FRect, draw: Callable[[FRect], None]) -> None:
        stage.draw_still(f"side.{name}", place, partial(draw, place))

    still("title", column.top(_TITLE_HEIGHT, 20), partial(_draw_title, screen))
    draw_chain(stage, column.top(CHAIN_HEIGHT, _GAP), live)  # A still would lose its silhouettes.
    if isinstance(live, Season):
        place, on_open = column.top(cards.SEASON_HEIGHT, _GAP), partial(open_season, stage, live)
        still("season", place, lambda place: cards.draw_season(stage, place, live, on_open))
    elif follower := stage.recall("side.follower", partial(cards.pass_of, live)):
        place = column.top(cards.PASS_HEIGHT, _GAP)
        still("pass", place, lambda place: cards.draw_pass(stage, place, follower))
    place = column.top(cards.PRIZE_HEIGHT, _GAP)
    still("salvage", place, lambda place: cards.draw_salvage(stage, place, live))
    if live.run.unclaimed:
        due = stage.recall("side.due", lambda: screen.due)
        cards.draw_due(stage, column.top(cards.PRIZE_HEIGHT), due, screen.draw_claim)


def _draw_title(screen: EventScreen[Boards], rect: FRect) -> None:
    kit, style, inside = screen.kit, screen.style, Cutter(rect)
    ribbon = inside.top(60, 5)
    kit.canvas.plate(ribbon, style.ribbon)
    words = Cutter(inset(ribbon, 6, 0).move(0, -3))
    kit.canvas.icon(style.icon, words.left(60, 4).center, 66)
    kit.canvas.paragraph(screen.title, furniture_of(style).title, inset(words.rest, 3, 5))
    screen.draw_how_to(inside.right(170, 6))
    screen.draw_time(inside.rest)
