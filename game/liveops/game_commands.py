"""The commands of the dice and the album."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.liveops.cards import StarChestRow
from game.core.activities.pieces import open_album
from game.core.world import World
from game.liveops.mechanics.cards.album import Album
from game.liveops.mechanics.dice import Dice
from game.liveops.roster import running


@record
class Rolling:
    live: Dice
    bet: int

    def apply(self, world: World) -> None:
        self.live.roll(self.bet)


@record
class Roll:
    activity: str
    bet: int | None = None
    """None for the lowest."""

    def check(self, world: World) -> Refusal | Rolling:
        live = running(world, self.activity, Dice)
        if isinstance(live, Refusal):
            return live
        bet = min(live.rules.bets) if self.bet is None else self.bet
        return live.obstacle_to_rolling(bet) or Rolling(live, bet)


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
        lacking = chest.stars - world.state.activities.stars
        return (
            Refusal(Reason.NOT_ENOUGH_STARS, lacking)
            if lacking > 0
            else StarChestOpening(live, chest)
        )
