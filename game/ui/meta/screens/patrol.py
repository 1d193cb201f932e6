from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class PatrolScreen(RoomScreen):
    room, livery = Room.PATROL, Livery("#3f86c8")
