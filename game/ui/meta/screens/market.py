from game.ui.events.style import Livery
from game.ui.meta.rooms import Room
from game.ui.meta.screen import RoomScreen


class MarketScreen(RoomScreen):
    room, livery = Room.MARKET, Livery("#c03c50")
