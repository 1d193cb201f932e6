from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class CollectionsScreen(RoomScreen):
    room, livery = Room.COLLECTIONS, Livery("#24888c")
