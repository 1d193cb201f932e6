"""Prefers the controls that have been tried least, and those that lead to the rarest screens."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from game.ui.kit.controls import Control

_DISRUPTIVE = ("quit", "new_game", "game.", "fullscreen", "guide.skip")
"""Each ends or hides much of what there is to explore."""
_DISRUPTIVE_SHARE = 0.02
_PULL_OF_A_SCREEN = 12
"""A screen on which so many events were spent draws as much as a control that was tried once."""
_FAMILIAR, _RETREAT_SHARE = 3, 0.15
"""The way to a screen that has been seen so many times as much keeps this share of its appeal."""
_TIRING_SHARE = 0.012
"""A popup that has had this share of all events is soon closed."""
_LEAVING = 0.3

_Place = tuple[str, str]
"""A scene, and a name in it."""


class Curiosity:
    def __init__(self, chance: Random) -> None:
        self.scenes = Counter[str]()
        """Events by the scene that was on top."""
        self._chance = chance
        self._tries = Counter[_Place]()
        self._leads_to: dict[_Place, str] = {}

    def choose(self, scene: str, controls: Sequence[Control]) -> Control:
        """The controls of a family, such as the pieces of a page, share one chance."""
        families = defaultdict[str, list[Control]](list)
        for control in controls:
            families[_family(control)].append(control)
        if "close" in families and self._is_tiring(scene) and self._chance.random() < _LEAVING:
            return families["close"][0]
        weights = [self._appeal(scene, one, len(families[_family(one)])) for one in controls]
        [control] = self._chance.choices(controls, weights)
        self._tries.update({(scene, control.name), (scene, _family(control))})
        return control

    def learn(self, scene: str, control: Control, next_scene: str) -> None:
        if next_scene != scene:
            self._leads_to[scene, control.name] = next_scene

    def _appeal(self, scene: str, control: Control, siblings: int) -> float:
        own, shared = self._tries[scene, control.name], self._tries[scene, _family(control)]
        appeal = (1 / (1 + own) + 1 / (1 + shared)) / siblings
        if control.name.startswith(_DISRUPTIVE):
            return appeal * _DISRUPTIVE_SHARE
        beyond = self._leads_to.get((scene, control.name))
        if beyond is None:
            return appeal
        if self.scenes[beyond] > _FAMILIAR * self.scenes[scene] and not self._is_tiring(scene):
            return appeal * _RETREAT_SHARE
        return appeal + 1 / (1 + self.scenes[beyond] / _PULL_OF_A_SCREEN)

    def _is_tiring(self, scene: str) -> bool:
        return self.scenes[scene] > _TIRING_SHARE * self.scenes.total()


def _family(control: Control) -> str:
    return control.name.partition(".")[0]
