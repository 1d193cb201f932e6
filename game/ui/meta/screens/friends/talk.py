"""The talk that raises a friendship: a dialogue at the tea table, and then the present."""

from collections.abc import Callable
from functools import partial

from game.base.refusal import Refusal
from game.meta.friends import Talk
from game.ui.meta.rooms import Room
from game.ui.meta.screens.friends.bond import BondPopup
from game.ui.scenes.backdrop import backdrop, prepare_backdrop
from game.ui.scenes.dialogue import DialogueScene, prepare_dialogue
from game.ui.stage import Stage

_SETTING = Room.FRIENDS.picture("scene")


def prepare_talk(stage: Stage, friend: str) -> None:
    """If one is ready."""
    plan, talks = stage.preview(Talk(friend)), stage.game.content.story.talks
    if not isinstance(plan, Refusal) and (talk := talks.get((friend, plan.row.level))):
        prepare_backdrop(stage.kit.canvas, _SETTING)
        prepare_dialogue(stage, talk.id)


def hold_talk(stage: Stage, friend: str) -> None:
    """The level is reached first, so that skipping or quitting loses nothing."""
    plan = stage.game.check(Talk(friend))
    if stage.attempt(Talk(friend)) and not isinstance(plan, Refusal):
        row = plan.row
        play_talk(
            stage, friend, row.level, lambda: stage.scenes.push(BondPopup(stage, friend, row))
        )


def play_talk(
    stage: Stage, friend: str, level: int, on_end: Callable[[], object] = lambda: None
) -> None:
    """One that has not been written yet is over at once."""
    if talk := stage.game.content.story.talks.get((friend, level)):
        setting = partial(backdrop, stage.kit.canvas, _SETTING)
        stage.scenes.push(DialogueScene(stage, talk.id, on_end, setting))
    else:
        on_end()
