"""Every scene has a step. That a step shows what it declares, the run itself makes sure."""

from importlib import import_module
from pkgutil import walk_packages

import pytest

import game.ui
from game.base.errors import InputError
from game.ui.scene import Scene
from game.ui.smoke import steps
from game.ui.smoke.step import Step
from game.ui.smoke.tours import STEPS, TOURS, choose

ONLY_BASES = {
    *("Popup", "QueuedPopup", "ScenicPopup", "EventScreen", "RoundsScreen"),
    *("RoomScreen", "RevealingRoom", "OpenBook", "Stall", "Poster", "_Tidings"),
}


def modules_of(package):
    found = walk_packages(package.__path__, f"{package.__name__}.")
    return [import_module(module.name) for module in found]


def descendants(kind):
    children = {one for one in kind.__subclasses__() if one.__module__.startswith("game.")}
    return children.union(*map(descendants, children))


def test_every_scene_and_popup_has_a_step():
    modules_of(game.ui)
    scenes = descendants(Scene)
    bases = {one for one in scenes if one.__name__ in ONLY_BASES and descendants(one)}
    shown = {scene for step in STEPS.values() for scene in step.scenes}
    assert scenes - bases - shown == set(), "write a step that @shows it, or add it to ONLY_BASES"
    assert len({one.__name__ for one in scenes}) == len(scenes), "the report tells them by name"


def test_every_step_is_in_one_tour_under_a_name_of_its_own():
    members = (one for module in modules_of(steps) for one in vars(module).values())
    written = {one for one in members if isinstance(one, Step)}
    names = [name for tour in TOURS for name in (tour.name, *(step.name for step in tour.steps))]
    assert written == set(STEPS.values())
    assert len(names) == len(set(names))


def test_a_step_is_chosen_with_those_that_lead_to_it():
    first, second, *_ = TOURS
    whole, part = choose([second.steps[1].name, first.name, first.steps[0].name])
    assert (whole, part.steps) == (first, second.steps[:2])
    with pytest.raises(InputError, match="did you mean tutorial"):
        choose(["tutorail"])
