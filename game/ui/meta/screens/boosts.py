from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class BoostsScreen(RoomScreen):
    room, livery = Room.BOOSTS, Livery("#e09a28")
