"""Brings a game to the point at which an activity has a prize waiting, for tests and `smoke`."""

from collections.abc import Callable

from game.base.units import HOUR, SECOND, Millis
from game.content.content import Content
from game.content.economy import Currency
from game.content.liveops.activities import Mechanic
from game.core.activities.progress import ContestProgress
from game.core.activities.state import Run, Status
from game.core.cheats import Give, JumpToLevel
from game.engine.buying import BuyProduct
from game.lab.bot import options
from game.liveops.calendar import next_opening
from game.liveops.commands import Claim, Join, WatchAndClaim
from game.liveops.gates import next_offer
from game.liveops.roster import roster
from game.session import ManualClock, Session

_MOST_COMMANDS = 20_000
_TOP_UP = 100


def with_every_activity(content: Content) -> Content:
    rows = [row.model_copy(update={"enabled": True}) for row in content.tables.activities]
    return content.but(activities=rows)


class Rehearsal:
    """The bot plays, with energy to spare, and claims nothing."""

    def __init__(self, session: Session, clock: ManualClock, activity: str) -> None:
        self._session, self._clock, self._game = session, clock, session.game
        self._row = session.game.content.liveops.activities[activity]

    @property
    def run(self) -> Run | None:
        return self._game.state.activities.runs.get(self._row.id)

    def open(self) -> bool:
        """False if no level, wait or play opens it."""
        game, row = self._game, self._row
        self._session.run(JumpToLevel(game.content.unlocks[row.unlock]))
        if row.follows and not self._is_open():
            Rehearsal(self._session, self._clock, row.follows[0]).open()
        if not self._is_open():
            window = next_opening(game.content, row.id, game.state.utc)
            if window:
                self.wait(window.starts - game.state.utc)
            elif due := next_offer(game.world, row):
                self.wait(due - game.state.now)
        return self._play_until(self._is_open)

    def win(self) -> bool:
        self._session.run(Join(self._row.id))
        if self._row.mechanic is Mechanic.RANKING and (run := self.run) and run.ends_at:
            self._play_until(lambda: self._is_well_placed(run))
            self.wait(run.ends_at - self._game.state.now)
        if self._row.mechanic is Mechanic.PASS:
            self.buy()
        return self._play_until(self._is_owed_something)

    def buy(self) -> bool:
        """The first thing that it has on sale."""
        live = roster(self._game.world).lives[self._row.id]
        commands = (BuyProduct(ware.product, ware.item) for ware in live.wares())
        return any(isinstance(self._session.run(command), list) for command in commands)

    def wait(self, duration: Millis) -> None:
        self._clock.now += duration
        self._session.tick()

    def _is_open(self) -> bool:
        run = self.run
        return run is not None and run.status is not Status.SETTLING

    def _is_owed_something(self) -> bool:
        """That it would still get at the end, unlike a board's own pieces."""
        if (live := roster(self._game.world).lives.get(self._row.id)) is None:
            return False
        items = {item for prize in live.run.unclaimed for item in prize.rewards}
        return bool(items - live.index.theme_of_piece.keys() or live.salvage)

    def _is_well_placed(self, run: Run) -> bool:
        assert isinstance(run.progress, ContestProgress)
        caps = self._game.content.liveops.rankings[run.activity].caps
        return run.progress.heat.points >= min(caps) // 2

    def _play_until(self, goal: Callable[[], bool]) -> bool:
        game = self._game
        for _ in range(_MOST_COMMANDS):
            if goal():
                return True
            choices = (
                one for one in options(game) if not isinstance(one, Claim | WatchAndClaim | Join)
            )
            if command := next(choices, None):
                self._session.run(command)
                self.wait(SECOND // 4)
            elif game.state.wallet[Currency.ENERGY] < _TOP_UP:
                self._session.run(Give(Currency.ENERGY, _TOP_UP))
            else:
                self.wait(game.time_to_next_change() or HOUR)
        return False
