"""What a player can ask of an activity."""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.liveops.activities import OFFERS, Mechanic
from game.content.liveops.cards import StarChestRow
from game.content.store import Placement
from game.core.activities.pieces import open_album
from game.core.activities.state import Status
from game.core.popups import unannounced
from game.core.store.adverts import Viewing, plan_viewing
from game.core.world import World
from game.liveops.lifecycle import pay, retire_if_done, synchronise
from game.liveops.live import AnyLive
from game.liveops.mechanics.cards.album import Album
from game.liveops.mechanics.dice import Dice
from game.liveops.roster import note_visit, roster, running, why_closed

_WITH_NO_POINTS = (Mechanic.CHEST_ORDERS, Mechanic.LADDER, *OFFERS)


def _live(world: World, activity: str) -> Refusal | AnyLive:
    return roster(world).lives.get(activity) or why_closed(world, activity)


@record
class Joining:
    live: AnyLive
    choice: str | None

    def apply(self, world: World) -> None:
        live = self.live
        live.enter()
        live.run.introduced = True
        if live.run.status is Status.SIGNUP:
            live.set_status(Status.RUNNING)
        live.join(self.choice)
        synchronise(world)


@record
class Join:
    """Signs up, or tries a lost round again."""

    activity: str
    difficulty: str | None = None

    def check(self, world: World) -> Refusal | Joining:
        live = _live(world, self.activity)
        if isinstance(live, Refusal):
            return live
        if live.run.status is Status.SETTLING:
            return Refusal(Reason.NOT_RUNNING)
        return live.obstacle_to_joining(self.difficulty) or Joining(live, self.difficulty)


@record
class Claiming:
    live: AnyLive
    prize: str | None
    times: int = 1

    def apply(self, world: World) -> None:
        live = self.live
        note_visit(world)
        due = [prize for prize in live.run.unclaimed if self.prize in (None, prize.key)]
        pay(live, due if self.prize is None else due[:1], claimed=True, times=self.times)
        live.note_claim()
        if not live.run.unclaimed:
            live.withdraw_popup()
        retire_if_done(live)
        if live.run.status is not Status.RUNNING:
            synchronise(world)


@record
class Claim:
    activity: str
    prize: str | None = None
    """None for all that are due."""

    def check(self, world: World) -> Refusal | Claiming:
        live = _live(world, self.activity)
        if isinstance(live, Refusal):
            return live
        if self.prize is None:
            is_running = live.run.status is Status.RUNNING
            is_due = live.run.unclaimed or (is_running and live.pays_for_a_visit)
        else:
            is_due = live.is_unclaimed(self.prize)
        return Claiming(live, self.prize) if is_due else Refusal(Reason.NOTHING_TO_CLAIM)


@record
class WatchAndClaim:
    """The oldest prize, multiplied."""

    activity: str

    def check(self, world: World) -> Refusal | Viewing:
        live = _live(world, self.activity)
        if isinstance(live, Refusal):
            return live
        if not live.row.advert:
            return Refusal(Reason.NO_ADVERT)
        if not live.run.unclaimed:
            return Refusal(Reason.NOTHING_TO_CLAIM)
        times = world.content.tables.adverts.prize_multiplier
        claiming = Claiming(live, live.run.unclaimed[0].key, times)
        return plan_viewing(world, Placement.PRIZE, claiming)


@record
class Introduction:
    lives: list[AnyLive]
    seen: bool

    def apply(self, world: World) -> None:
        for live in self.lives:
            live.introduce(seen=self.seen)
        if any(live.deadline for live in self.lives):
            synchronise(world)


@record
class Introduce:
    """Notes that the player has seen an activity's news."""

    activity: str | None = None
    """None to skip the popups of all of them."""

    def check(self, world: World) -> Refusal | Introduction:
        lives = roster(world).lives
        if self.activity is None:
            news = [lives[run.activity] for run in unannounced(world)]
        else:
            news = [live for live in [lives.get(self.activity)] if live and live.has_news]
        seen = self.activity is not None
        return Introduction(news, seen) if news else Refusal(Reason.NOTHING_NEW)


@record
class Visit:
    """Counts today as a day of play, as scoring or claiming anything also does."""

    def check(self, world: World) -> Refusal | Self:
        waiting = any(live.awaits_a_visit for live in roster(world).running)
        return self if waiting else Refusal(Reason.NOTHING_NEW)

    def apply(self, world: World) -> None:
        note_visit(world)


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
