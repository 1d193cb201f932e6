"""A shortcut for designers and tests."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.liveops.activities import OFFERS, Mechanic
from game.core.activities.state import Status
from game.core.world import World
from game.liveops.lifecycle import synchronise
from game.liveops.live import AnyLive
from game.liveops.roster import roster, why_closed

_WITH_NO_POINTS = (Mechanic.CHEST_ORDERS, Mechanic.LADDER, *OFFERS)


@record
class Scoring:
    live: AnyLive
    points: int

    def apply(self, world: World) -> None:
        self.live.earn(self.points)
        synchronise(world)


@record
class Score:
    """A cheat: as if its sources had scored. They are tickets in some, and stars in an album."""

    activity: str
    points: int

    def check(self, world: World) -> Refusal | Scoring:
        live = roster(world).lives.get(self.activity)
        if live is None or live.run.status is not Status.RUNNING:
            return why_closed(world, self.activity)
        counts = live.row.mechanic not in _WITH_NO_POINTS and not live.complete
        return Scoring(live, self.points) if counts else Refusal(Reason.NO_ACTION)
