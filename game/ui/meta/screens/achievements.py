from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class AchievementsScreen(RoomScreen):
    room, livery = Room.ACHIEVEMENTS, Livery("#3c58b8")
