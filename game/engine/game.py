"""The one entry point for players, scripts, bots and tests."""

from game.base.refusal import Refusal
from game.base.units import Millis
from game.content.content import Content
from game.core.command import AnyCommand, Command, PlanT_co
from game.core.economy.wallet import regenerate_energy
from game.core.event import Event
from game.core.state import GameState
from game.core.world import World
from game.engine.reactions import REACTIONS, TIMERS

Outcome = Refusal | list[Event]


class Game:
    def __init__(self, content: Content, state: GameState) -> None:
        self.content = content
        self.state = state
        self.world = World(content, state)
        self._deadline = self._next_deadline()

    def check(self, command: Command[PlanT_co]) -> Refusal | PlanT_co:
        """What the command would do. Changes nothing."""
        return command.check(self.world)

    def allows(self, command: AnyCommand) -> bool:
        return not isinstance(command.check(self.world), Refusal)

    def run(self, command: AnyCommand) -> Outcome:
        plan = command.check(self.world)
        if isinstance(plan, Refusal):
            return plan
        self.state.last_sale = None
        plan.apply(self.world)
        # A cooldown of zero, or one that ran out off the board, is due at once.
        return self._settle() + self.advance(0)

    def advance(self, duration: Millis) -> list[Event]:
        """Stops at each deadline on the way, so one long step equals many short ones."""
        state, events = self.state, []
        end = state.now + duration
        while self._deadline is not None and self._deadline <= end:
            state.now = max(state.now, self._deadline)
            for timer in TIMERS:
                timer.run_due(self.world)
            events += self._settle()
        state.now = end
        # No timer depends on energy, so it can catch up in one sum.
        regenerate_energy(self.world)
        return events + self._settle() if self.world.events else events

    def time_to_next_change(self) -> Millis | None:
        deadlines = (self._deadline, self.state.wallet.next_energy_at)
        return min((due - self.state.now for due in deadlines if due is not None), default=None)

    def _settle(self) -> list[Event]:
        """Runs the reactions to the events so far, and to the events that those raise."""
        world = self.world
        for event in world.events:
            for reaction in REACTIONS.get(type(event), ()):
                reaction(world, event)
        events, world.events = world.events, []
        self._deadline = self._next_deadline()
        return events

    def _next_deadline(self) -> Millis | None:
        deadlines = (timer.next_deadline(self.world) for timer in TIMERS)
        return min((due for due in deadlines if due is not None), default=None)
