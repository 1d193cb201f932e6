"""Spending the album's stars on a chest."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.liveops.cards import StarChestRow
from game.core.activities.pieces import open_album
from game.core.world import World
from game.liveops.mechanics.cards.album import Album
from game.liveops.roster import running


@record
class StarChestOpening:
    live: Album
    chest: StarChestRow

    def apply(self, world: World) -> None:
        self.live.open_chest(self.chest)


@record
class OpenStarChest:
    chest: int

    def check(self, world: World) -> Refusal | StarChestOpening:
        index = world.content.liveops
        live = running(world, open_album(world) or next(iter(index.albums), ""), Album)
        if isinstance(live, Refusal):
            return live
        if (chest := index.star_chests.get(self.chest)) is None:
            return Refusal(Reason.NO_SUCH_OFFER)
        if (lacking := chest.stars - world.state.activities.stars) > 0:
            return Refusal(Reason.NOT_ENOUGH_STARS, lacking)
        return StarChestOpening(live, chest)
