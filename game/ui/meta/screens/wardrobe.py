from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class WardrobeScreen(RoomScreen):
    room, livery = Room.WARDROBE, Livery("#9c48a8")
