from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class SignInScreen(RoomScreen):
    room, livery = Room.SIGN_IN, Livery("#c8642c")
