from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class ChoresScreen(RoomScreen):
    room, livery = Room.CHORES, Livery("#4ca060")
