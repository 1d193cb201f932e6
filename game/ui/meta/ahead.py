"""Has the art of the rooms rendered before anyone opens them."""

from game.core.unlocks import is_on
from game.ui.events.style import SCENE_SIZE
from game.ui.meta.locks import FEATURES
from game.ui.meta.rooms import Room
from game.ui.pictures import BACKDROP, boost_picture, pet_picture
from game.ui.stage import Stage

BOOST_SIZE = 300

_LEVELS_AHEAD = 2


def prepare_rooms(stage: Stage) -> None:
    """Of those that are open or nearly so. The rest of their art is quick to render."""
    canvas, world = stage.kit.canvas, stage.game.world
    soon = world.state.story.level + _LEVELS_AHEAD
    rooms = [
        room
        for room, features in FEATURES.items()
        if any(world.content.unlocks[one] <= soon and is_on(world, one) for one in features)
    ]
    if rooms:
        canvas.prepare(BACKDROP, SCENE_SIZE[0])
    for room in rooms:
        canvas.prepare(room.picture())
        canvas.prepare(room.picture("scene"), SCENE_SIZE[0])
    for pet in world.content.meta.companions if Room.COMPANIONS in rooms else ():
        canvas.prepare(pet_picture(pet))
    for row in world.content.tables.greetings if Room.BOOSTS in rooms else ():
        for is_lit in (False, True):
            canvas.prepare(boost_picture(row.id, is_lit=is_lit), BOOST_SIZE)
