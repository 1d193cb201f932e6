"""Has the art of the running and the coming events rendered before anyone opens them."""

from game.liveops.outlook import coming_themes
from game.ui.events.style import SCENE_SIZE, style_named
from game.ui.stage import Stage


def prepare_events(stage: Stage) -> None:
    canvas, world = stage.kit.canvas, stage.game.world
    running = (run.edition.theme for run in world.state.activities.runs.values())
    for name in dict.fromkeys((*running, *coming_themes(world))):
        style = style_named(world.content, name)
        canvas.prepare(style.icon)
        canvas.prepare(style.token)
        canvas.prepare(style.scene, SCENE_SIZE[0])
