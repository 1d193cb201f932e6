"""Opens the pages. The code of each is imported at first use, to keep the start quick."""

from typing import TYPE_CHECKING

from game.ui.scene import Scene
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.ui.scenes.board.page import BoardPage


def board_page(stage: Stage) -> "BoardPage":
    from game.ui.scenes.board.page import BoardPage

    return BoardPage(stage)


def story_page(stage: Stage) -> Scene:
    from game.ui.scenes.story.page import StoryPage

    return StoryPage(stage)


def map_page(stage: Stage) -> Scene:
    from game.ui.scenes.map import MapPage

    return MapPage(stage)
