"""The frost and wind of a theme with a storm."""

from game.core.world import World
from game.liveops.roster import roster
from game.ui.events.style import style_of
from game.ui.kit.snowfall import draw_snowfall
from game.ui.pictures import STORM
from game.ui.stage import Stage

STORM_MUSIC = "blizzard"


def is_stormy(world: World) -> bool:
    return any(style_of(live).row.storm and not live.complete for live in roster(world).running)


def draw_storm(stage: Stage) -> None:
    if stage.ask(is_stormy):
        stage.kit.canvas.picture(STORM, stage.kit.canvas.bounds, 1000)
        draw_snowfall(stage.kit)
