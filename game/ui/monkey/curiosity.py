"""Prefers the controls that have been tried least, and those that lead to the rarest screens."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from game.ui.kit.controls import Control

_NUMBERS = re.compile(r"\d+")
_DISRUPTIVE = ("quit", "new_game", "game.", "fullscreen", "guide.skip")
"""Each ends or hides much of what there is to explore."""
_DISRUPTIVE_SHARE = 0.02
_PULL_OF_A_SCREEN = 12
"""A screen on which so many events were spent draws as much as a control that was tried once."""


class Curiosity:
    def __init__(self, chance: Random) -> None:
        self.scenes = Counter[str]()
        """Events by the scene that was on top."""
        self._chance = chance
        self._tries = Counter[tuple[str, str]]()
        self._leads_to: dict[tuple[str, str], set[str]] = defaultdict(set)

    @property
    def controls_tried(self) -> int:
        return len(self._tries)

    def choose(self, scene: str, controls: Sequence[Control]) -> Control:
        """Numbered controls, such as the days of a calendar, share one weight."""
        kinds = defaultdict(list)
        for control in controls:
            kinds[_kind(scene, control)].append(control)
        [kind] = self._chance.choices(list(kinds), [self._appeal(kind) for kind in kinds])
        self._tries[kind] += 1
        return self._chance.choice(kinds[kind])

    def learn(self, scene: str, control: Control, next_scene: str) -> None:
        if next_scene != scene:
            self._leads_to[_kind(scene, control)].add(next_scene)

    def _appeal(self, kind: tuple[str, str]) -> float:
        appeal = 1 / (1 + self._tries[kind])
        if kind[1].startswith(_DISRUPTIVE):
            return appeal * _DISRUPTIVE_SHARE
        if beyond := self._leads_to.get(kind):
            appeal += 1 / (1 + min(self.scenes[scene] for scene in beyond) / _PULL_OF_A_SCREEN)
        return appeal


def _kind(scene: str, control: Control) -> tuple[str, str]:
    return scene, _NUMBERS.sub("", control.name)
