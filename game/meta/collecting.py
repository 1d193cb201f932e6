"""Collections. Having the parts, meeting their levels and taking the perk are three steps."""

from typing import NamedTuple, Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.features import Feature
from game.content.meta.perks import CollectionRow
from game.core.player.looks import owns
from game.core.unlocks import bar_on
from game.core.world import World
from game.meta.companions import level_of
from game.meta.events import CollectionFinished
from game.meta.friends import level_with


class Need(NamedTuple):
    id: str
    have: int
    level: int

    @property
    def is_met(self) -> bool:
        return self.have >= self.level


def _level(world: World, part: str) -> int:
    if look := world.content.looks.get(part):
        return int(owns(world, look))
    return int(part in world.state.discovered) or level_of(world, part) or level_with(world, part)


def needs_of(world: World, row: CollectionRow) -> list[Need]:
    return [Need(part, _level(world, part), level) for part, level in row.needs.items()]


@record
class FinishCollection:
    collection: str

    def check(self, world: World) -> Refusal | Self:
        row = world.content.meta.collections.get(self.collection)
        if (barred := bar_on(world, Feature.COLLECTIONS)) or row is None:
            return barred or Refusal(Reason.NO_SUCH_CHOICE)
        if row.id in world.state.meta.collections:
            return Refusal(Reason.ALREADY_CLAIMED)
        is_whole = all(need.is_met for need in needs_of(world, row))
        return self if is_whole else Refusal(Reason.NOT_DONE)

    def apply(self, world: World) -> None:
        world.state.meta.collections.append(self.collection)
        world.emit(CollectionFinished(self.collection))
