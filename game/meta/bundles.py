"""A choice bundle waits in the pouch until the player picks one of its prizes."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.content.features import Feature
from game.content.meta.pouch import BundleChoiceRow
from game.core.economy.costs import charge, shortfall_of
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.player.looks import owns
from game.core.unlocks import bar_on
from game.core.world import World
from game.meta.events import BundleOpened


def bundles_held(world: World) -> list[str]:
    return [bundle for bundle in world.content.meta.bundles if bundle in world.state.meta.pouch]


@record
class BundleOpening:
    row: BundleChoiceRow

    def apply(self, world: World) -> None:
        bundle, rewards = self.row.bundle, self.row.rewards
        world.emit(BundleOpened(tuple(rewards.items()), bundle))
        charge(world, {bundle: 1}, Cause.BUNDLE, bundle)
        grant(world, rewards, Cause.BUNDLE, bundle)


@record
class OpenBundle:
    bundle: str
    choice: int

    def check(self, world: World) -> Refusal | BundleOpening:
        if barred := bar_on(world, Feature.CHOICE_BUNDLES):
            return barred
        rows, looks = world.content.meta.bundles.get(self.bundle, ()), world.content.looks
        row = next((row for row in rows if row.choice == self.choice), None)
        if row is None:
            return Refusal(Reason.NO_SUCH_CHOICE)
        if all(item in looks and owns(world, looks[item]) for item in row.rewards):
            return Refusal(Reason.ALREADY_OWNED)
        return shortfall_of(world, {self.bundle: 1}) or BundleOpening(row)
