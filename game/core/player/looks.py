"""What the player owns and wears, in the profile and the wardrobe."""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.features import Feature
from game.content.player import PROFILE_KINDS, LookKind, LookRow
from game.core.event import Event
from game.core.story.route import builds_made
from game.core.unlocks import bar_on
from game.core.world import World


def owns(world: World, look: LookRow) -> bool:
    earned = look.builds is not None and builds_made(world) >= look.builds
    return earned or look.id in world.state.profile.awarded


def worn(world: World, kind: LookKind) -> LookRow:
    """The look of this kind in use. One that the tables have lost gives way to the default."""
    looks = world.content.looks
    chosen = looks.get(world.state.profile.wearing.get(kind, ""))
    if chosen and chosen.kind is kind:
        return chosen
    free = (row for row in looks.values() if row.kind is kind and row.builds == 0)
    return max(free, key=lambda row: row.weight)


@record
class LookWorn(Event):
    look: str


@record
class Wear:
    look: str

    def check(self, world: World) -> Refusal | Self:
        look = world.content.looks[self.look]
        if look.kind not in PROFILE_KINDS and (barred := bar_on(world, Feature.WARDROBE)):
            return barred
        return self if owns(world, look) else Refusal(Reason.NOT_EARNED)

    def apply(self, world: World) -> None:
        world.state.profile.wearing[world.content.looks[self.look].kind] = self.look
        world.emit(LookWorn(self.look))
