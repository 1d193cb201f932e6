from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class FriendsScreen(RoomScreen):
    room, livery = Room.FRIENDS, Livery("#d8588c")
