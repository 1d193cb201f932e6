"""What the daily systems add to the home screen."""

from functools import partial

from pygame import FRect

from game.content.features import Feature
from game.core.unlocks import is_open
from game.ui.meta.home.porch import draw_porch
from game.ui.meta.home.today import draw_today
from game.ui.stage import Stage


def draw_daily_systems(stage: Stage, sky: FRect, corner: FRect) -> FRect:
    """Returns the part of the sky that it takes."""
    name = f"porch.{len(stage.rooms_entered)}"  # Entering a room can take a mark off the signpost.
    stage.draw_still(name, corner, partial(draw_porch, stage, corner))
    return draw_today(stage, sky) if is_open(stage.game.world, Feature.GOALS) else FRect()
