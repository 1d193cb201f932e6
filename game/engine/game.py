"""The one entry point for players, scripts, bots and tests."""

from collections.abc import Iterable

from game.base.refusal import Refusal
from game.base.units import NEVER, Millis
from game.content.content import Content
from game.core.command import AnyCommand, Command, PlanT_co
from game.core.event import Event
from game.core.state import GameState
from game.core.world import World
from game.engine.reactions import reactions_to
from game.engine.timers import CATCH_UPS, TIMERS, timers_moved_by
from game.liveops.resuming import resume
from game.liveops.roster import pass_time_away
from game.meta.upkeep import refresh

Outcome = Refusal | list[Event]


class Game:
    def __init__(self, content: Content, state: GameState) -> None:
        self.content = content
        self.state = state
        self.world = World(content, state)
        self._deadlines, self._soonest = [NEVER] * len(TIMERS), NEVER
        resume(self.world)
        refresh(self.world)
        self._react()
        self._update_deadlines()

    def check(self, command: Command[PlanT_co]) -> Refusal | PlanT_co:
        """What the command would do. Changes nothing."""
        return command.check(self.world)

    def allows(self, command: AnyCommand) -> bool:
        return not isinstance(command.check(self.world), Refusal)

    def run(self, command: AnyCommand) -> Outcome:
        """Plays a command. It gives the refusal, or all the events that followed."""
        plan = command.check(self.world)
        if isinstance(plan, Refusal):
            return plan
        self.state.last_sale = None
        plan.apply(self.world)
        events = self._settle()
        # A cooldown of zero, or one that ran out off the board, is due at once.
        return events + self.advance(0) if self._soonest <= self.state.now else events

    def advance(self, duration: Millis, *, away: bool = False) -> list[Event]:
        """Stops at each deadline on the way, so one long step equals many short ones.

        `away` is for time that passed with the game closed, which rivals spend differently.
        """
        end = self.state.now + duration
        events = self._run_timers(end, away) if self._soonest <= end else []
        self._move_clock(end, away)
        return events + self._settle() if self.world.events else events

    def time_to_next_change(self) -> Millis | None:
        """Until a timer ends or energy returns."""
        self._update_deadlines()
        due = min(self._soonest, self.state.wallet.next_energy_at or NEVER)
        return None if due == NEVER else due - self.state.now

    def time_to_next_timer(self) -> Millis | None:
        self._update_deadlines()
        return None if self._soonest == NEVER else self._soonest - self.state.now

    def _run_timers(self, end: Millis, away: bool) -> list[Event]:
        events: list[Event] = []
        self._update_deadlines(self._timers_due_by(end))  # A kept one may no longer stand.
        while self._soonest <= end:
            self._move_clock(max(self.state.now, self._soonest), away)
            for index in self._timers_due_by(self.state.now):
                TIMERS[index].run_due(self.world)
            events += self._settle()
            self._update_deadlines(self._timers_due_by(end))
        return events

    def _timers_due_by(self, moment: Millis) -> list[int]:
        return [index for index, deadline in enumerate(self._deadlines) if deadline <= moment]

    def _move_clock(self, now: Millis, away: bool) -> None:
        if away:
            pass_time_away(self.world, now - self.state.now)
        self.state.now = now
        for catch_up in CATCH_UPS:
            catch_up(self.world)

    def _react(self) -> list[Event]:
        """Runs the reactions to the events so far, and to the events that those raise."""
        world = self.world
        for event in world.events:
            kind: type = type(event)
            for reaction in reactions_to(kind):
                reaction(world, event)
        events, world.events = world.events, []
        return events

    def _settle(self) -> list[Event]:
        """Runs the reactions, and updates the deadlines that the events may have moved."""
        events = self._react()
        if moved := timers_moved_by(frozenset(map(type, events))):
            self._update_deadlines(moved)
        return events

    def _update_deadlines(self, indexes: Iterable[int] = range(len(TIMERS))) -> None:
        for index in indexes:
            due = TIMERS[index].next_deadline(self.world)
            self._deadlines[index] = NEVER if due is None else due
        self._soonest = min(self._deadlines)
