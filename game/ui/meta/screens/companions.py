from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class CompanionsScreen(RoomScreen):
    room, livery = Room.COMPANIONS, Livery("#d08a30")
