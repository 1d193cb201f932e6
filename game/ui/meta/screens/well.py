from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class WellScreen(RoomScreen):
    room, livery = Room.WELL, Livery("#6a48b8")
