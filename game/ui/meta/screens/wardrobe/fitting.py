"""What the player has picked out and is trying on. Only wearing it changes the game."""

from collections.abc import Iterable

from game.content.player import LookKind, LookRow
from game.core.player.looks import Wear, owns
from game.core.world import World
from game.ui.kit import theme
from game.ui.kit.motion import Tween, overshoot
from game.ui.name_card import outfit
from game.ui.stage import Stage


def _owned(world: World) -> set[str]:
    return {look.id for look in world.content.tables.looks if owns(world, look)}


class Fitting:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.picked = ""
        self._tried: dict[LookKind, str] = {}
        self._arrivals: dict[LookKind, Tween] = {}

    def owns(self, look: LookRow) -> bool:
        return look.id in self.stage.ask(_owned)

    def wears(self, look: LookRow) -> bool:
        return self.stage.ask(outfit)[look.kind] == look.id

    def can_wear(self, look: LookRow) -> bool:
        return self.owns(look) and not self.wears(look)

    def shown(self, kind: LookKind) -> LookRow:
        """What is being tried on, or else what is worn."""
        looks = self.stage.game.content.looks
        tried = looks.get(self._tried.get(kind, ""))
        return tried if tried and tried.kind is kind else looks[self.stage.ask(outfit)[kind]]

    def is_trying(self, kinds: Iterable[LookKind]) -> bool:
        return not all(self.wears(self.shown(kind)) for kind in kinds)

    def settled(self, kind: LookKind) -> float:
        """Goes from 0 to 1 as a look of this kind is put on."""
        return self._arrivals[kind].value if kind in self._arrivals else 1

    def try_on(self, *looks: LookRow) -> None:
        self.stage.kit.sound.play("lift")
        self._show(looks)

    def wear(self, *looks: LookRow) -> None:
        if all(self.stage.attempt(Wear(look.id)) for look in looks):
            self._show(looks)

    def take_off(self, kinds: Iterable[LookKind]) -> None:
        looks, worn = self.stage.game.content.looks, self.stage.ask(outfit)
        self.try_on(*(looks[worn[kind]] for kind in kinds))

    def _show(self, looks: Iterable[LookRow]) -> None:
        for look in looks:
            if self.shown(look.kind).id != look.id:
                self._arrivals[look.kind] = self.stage.kit.motion.tween(theme.POP, overshoot)
            self._tried[look.kind] = self.picked = look.id
