"""What chapters are called on screen."""

from pygame import FRect

from game.core.story.chapters import chapter_number
from game.ui.kit import theme
from game.ui.kit.layout import Cutter, inset
from game.ui.kit.widgets import bar
from game.ui.stage import Stage

PLAQUE_SIZE = (340, 70)


def chapter_title(stage: Stage, chapter: str) -> str:
    """Of one that has been entered."""
    number, name = chapter_number(stage.game.world, chapter), stage.kit.say(f"chapter.{chapter}")
    return stage.kit.say("story.chapter", number=number, name=name)


def draw_plaque(stage: Stage, rect: FRect, chapter: str, share: float) -> None:
    kit, total = stage.kit, len(stage.game.content.story.chapter_points[chapter])
    kit.canvas.plate(rect, theme.PANEL)
    inside = Cutter(inset(rect, 14, 5))
    kit.canvas.text(chapter_title(stage, chapter), theme.LABEL, inside.top(29))
    bar(kit, inside.top(22), share, f"{round(share * total)} / {total}")
