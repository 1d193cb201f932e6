"""Adopting a pet, training it, and choosing the one that sits beside the board."""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.economy import Currency
from game.content.features import Feature
from game.content.meta.companions import CompanionRow
from game.content.meta.pouch import Cost
from game.core.economy.costs import charge, shortfall_of
from game.core.economy.events import Cause
from game.core.meta.belongings import welcome_companion
from game.core.unlocks import bar_on, is_open
from game.core.world import World
from game.meta.events import CompanionChosen, CompanionTrained


def level_of(world: World, companion: str) -> int:
    """Zero until it is adopted."""
    return min(world.state.meta.pets.levels.get(companion, 0), top_level(world))


def top_level(world: World) -> int:
    return len(world.content.meta.training) + 1


def active_companion(world: World) -> CompanionRow | None:
    row = world.content.meta.companions.get(world.state.meta.pets.chosen or "")
    return row if row and is_open(world, Feature.COMPANIONS) else None


def next_price(world: World, row: CompanionRow) -> Cost | None:
    """The price of adopting the pet, or of its next level. None at the top."""
    if not (level := level_of(world, row.id)):
        return {row.shard: row.shards}
    step = world.content.meta.training.get(level)
    return {row.shard: step.shards, Currency.COIN.value: step.coins} if step else None


def _companion(world: World, name: str, *, adopted: bool) -> Refusal | CompanionRow:
    row = world.content.meta.companions.get(name)
    if (barred := bar_on(world, Feature.COMPANIONS)) or row is None:
        return barred or Refusal(Reason.NO_SUCH_CHOICE)
    if bool(level_of(world, name)) != adopted:
        return Refusal(Reason.NOT_EARNED if adopted else Reason.ALREADY_OWNED)
    return row


@record
class PetPurchase:
    """Adopts a pet, or raises it by a level."""

    companion: str
    cost: Cost

    def apply(self, world: World) -> None:
        name, levels = self.companion, world.state.meta.pets.levels
        charge(world, self.cost, Cause.COMPANION, name)
        if levels.get(name):
            levels[name] += 1
            world.emit(CompanionTrained(name, levels[name]))
        else:
            welcome_companion(world, name)


def _plan_purchase(world: World, name: str, *, adopted: bool) -> Refusal | PetPurchase:
    row = _companion(world, name, adopted=adopted)
    if isinstance(row, Refusal):
        return row
    if (cost := next_price(world, row)) is None:
        return Refusal(Reason.TOP_LEVEL)
    return shortfall_of(world, cost) or PetPurchase(name, cost)


@record
class Adopt:
    companion: str

    def check(self, world: World) -> Refusal | PetPurchase:
        return _plan_purchase(world, self.companion, adopted=False)


@record
class Train:
    companion: str

    def check(self, world: World) -> Refusal | PetPurchase:
        return _plan_purchase(world, self.companion, adopted=True)


@record
class TakeAlong:
    """Puts this pet beside the board. The skills start to charge afresh."""

    companion: str

    def check(self, world: World) -> Refusal | Self:
        row = _companion(world, self.companion, adopted=True)
        if isinstance(row, Refusal):
            return row
        return Refusal(Reason.ALREADY_OUT) if world.state.meta.pets.chosen == row.id else self

    def apply(self, world: World) -> None:
        pets = world.state.meta.pets
        pets.chosen, pets.charges = self.companion, {}
        world.emit(CompanionChosen(self.companion))
