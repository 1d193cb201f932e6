"""Has the art of the rooms rendered before anyone opens them."""

from game.core.unlocks import is_on
from game.ui.events.style import SCENE_SIZE
from game.ui.meta.locks import FEATURES
from game.ui.pictures import BACKDROP
from game.ui.stage import Stage

_LEVELS_AHEAD = 2


def prepare_rooms(stage: Stage) -> None:
    """Their scenes, as only those take long enough to stall a frame."""
    canvas, world = stage.kit.canvas, stage.game.world
    soon = world.state.story.level + _LEVELS_AHEAD
    for room, features in FEATURES.items():
        if any(world.content.unlocks[one] <= soon and is_on(world, one) for one in features):
            canvas.prepare(BACKDROP, SCENE_SIZE[0])
            canvas.prepare(room.picture("scene"), SCENE_SIZE[0])
