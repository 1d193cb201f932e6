"""What is worth calling back a player for who has turned to another window, and when."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.base.units import SECOND, Millis
from game.content.features import Feature
from game.content.flows import ReminderKind
from game.core.activities.state import Status
from game.core.board.recharging import next_recharge
from game.core.chests.locks import next_unlock
from game.core.economy.wallet import time_to_full_energy
from game.core.player.inbox import is_collectable
from game.core.unlocks import is_unlocked
from game.core.world import World


class Reminder(NamedTuple):
    at: Millis
    kind: ReminderKind


def _free_deal(world: World) -> Millis | None:
    has_one = any(not deal.gems for deal in world.content.tables.deals)
    return world.state.next_midnight if has_one and is_unlocked(world, Feature.SHOP) else None


def _mail_expiring(world: World) -> Millis | None:
    waiting = (one for one in world.state.inbox.letters if is_collectable(world, one))
    return min((letter.expires_at for letter in waiting), default=None)


def _event_ending(world: World) -> Millis | None:
    """The soonest end among the runs that the player has entered."""
    runs = world.state.activities.runs.values()
    ends = (run.ends_at for run in runs if run.entered and run.status is Status.RUNNING)
    return min(filter(None, ends), default=None)


_MOMENTS: dict[ReminderKind, Callable[[World], Millis | None]] = {
    ReminderKind.ENERGY_FULL: lambda world: world.state.now + time_to_full_energy(world),
    ReminderKind.CHEST_OPEN: next_unlock,
    ReminderKind.GENERATOR_READY: next_recharge,
    ReminderKind.FREE_DEAL: _free_deal,
    ReminderKind.MAIL_EXPIRING: _mail_expiring,
    ReminderKind.EVENT_ENDING: _event_ending,
}


def schedule(world: World) -> list[Reminder]:
    """The coming reminders, in order of time. Of those that collide, only the heaviest is kept."""
    window, kept = world.content.tables.reminding.collision_s * SECOND, list[Reminder]()
    for reminder in _heaviest_first(world):
        if all(abs(reminder.at - other.at) >= window for other in kept):
            kept.append(reminder)
    return sorted(kept)


def _heaviest_first(world: World) -> Iterable[Reminder]:
    for row in sorted(world.content.tables.reminders, key=lambda row: (-row.weight, row.kind)):
        moment = _MOMENTS[row.kind](world)
        if moment is not None and (at := moment - row.lead_s * SECOND) > world.state.now:
            yield Reminder(at, row.kind)
