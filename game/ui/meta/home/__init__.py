"""What the daily systems add to the home screen."""

from functools import partial

from pygame import FRect

from game.content.features import Feature
from game.core.unlocks import is_open
from game.ui.meta.home.porch import draw_porch
from game.ui.meta.home.today import draw_today
from game.ui.stage import Stage


def draw_daily_systems(stage: Stage, sky: FRect, corner: FRect) -> None:
    if is_open(stage.game.world, Feature.GOALS):
        draw_today(stage, sky)
    stage.draw_still("porch", corner, partial(draw_porch, stage, corner))
