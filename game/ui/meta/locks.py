"""Which features lie behind each door. Home asks this before it imports any more."""

from game.content.features import Feature
from game.content.meta.market import Stall
from game.core.unlocks import is_open
from game.core.world import World
from game.ui.meta.rooms import Room, open_room
from game.ui.stage import Stage

FEATURES: dict[Room, tuple[str, ...]] = {
    Room.SIGN_IN: (Feature.SIGN_IN,),
    Room.CHORES: (Feature.CHORES,),
    Room.PATROL: (Feature.PATROL,),
    Room.WELL: (Feature.WISHING_WELL,),
    Room.MARKET: tuple(Stall),
    Room.COMPANIONS: (Feature.COMPANIONS,),
    Room.FRIENDS: (Feature.FRIENDSHIP,),
    Room.WARDROBE: (Feature.WARDROBE,),
    Room.COLLECTIONS: (Feature.COLLECTIONS,),
    Room.ACHIEVEMENTS: (Feature.ACHIEVEMENTS,),
    Room.BOOSTS: (Feature.WELCOME_BOOSTS,),
    Room.BUNDLES: (Feature.CHOICE_BUNDLES,),
    Room.HISTORY: (Feature.REWARD_HISTORY,),
    Room.SHARE: (Feature.SHARE_CARD,),
}
"""In the order of the valley's tiles."""
ALL_FEATURES = (Feature.GOALS, *(feature for some in FEATURES.values() for feature in some))
"""Each is also the name of its switch."""


def room_of(feature: str) -> Room:
    return next(room for room, features in FEATURES.items() if feature in features)


def open_feature(stage: Stage, feature: str, subject: str = "") -> None:
    """In its room. A stall is itself the subject of the market."""
    room = room_of(feature)
    open_room(stage, room, feature if room is Room.MARKET else subject)


def has_daily_systems(world: World) -> bool:
    """A monthly card that has been paid for outlasts its switch."""
    has_card = world.state.meta.market.card_until > world.state.now
    return has_card or any(is_open(world, feature) for feature in ALL_FEATURES)
