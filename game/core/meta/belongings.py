"""The pouch, the pets that join, and the history of what came and went."""

from collections import Counter

from game.content.economy import Rewards
from game.core.economy.events import Cause
from game.core.meta.events import CompanionJoined, SupplyChanged
from game.core.meta.state import Receipt
from game.core.world import World


def add_supply(world: World, supply: str, amount: int, cause: Cause) -> None:
    pouch = world.state.meta.pouch
    if left := pouch.pop(supply, 0) + amount:
        pouch[supply] = left
    world.emit(SupplyChanged(supply, amount, cause))


def welcome_companion(world: World, companion: str) -> None:
    """The first takes its place beside the board."""
    pets = world.state.meta.pets
    pets.levels[companion] = 1
    pets.chosen = pets.chosen or companion
    world.emit(CompanionJoined(companion))


def note_receipt(world: World, items: Rewards, cause: Cause, reason: str) -> None:
    """What comes and goes in one moment for one reason is one entry."""
    tables, now, receipts = world.content.tables, world.state.now, world.state.meta.receipts
    if not items or not tables.switches.reward_history:
        return
    total = Counter[str]()
    last = receipts[-1] if receipts else None
    if last and (last.at, last.cause, last.reason) == (now, cause, reason):
        total.update(dict(receipts.pop().items))
    total.update(items)
    if left := tuple((item, amount) for item, amount in total.items() if amount):
        receipts.append(Receipt(now, cause, reason, left))
    del receipts[: -tables.meta.receipts_kept]
