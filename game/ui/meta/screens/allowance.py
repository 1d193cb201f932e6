"""Buttons for what can be done only so often in a day."""

from functools import partial

from pygame import FRect

from game.base.refusal import Reason, Refusal
from game.content.store import Placement
from game.core.command import AnyCommand
from game.core.store.adverts import adverts_left
from game.ui.kit import theme
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon
from game.ui.meta.parts import command_button
from game.ui.popups.advert import watch_advert
from game.ui.stage import Stage

_SPENT_TAG = theme.Plate("#6a6890", "#4c4a70", 10, theme.WHITE, 1.5)


def draw_allowance(stage: Stage, button: FRect, left: int) -> None:
    """A tag on the button's top edge: what is left today, or the wait for more."""
    kit, state, centre = stage.kit, stage.game.state, (button.centerx, button.top - 3)
    if left:
        tag(kit, centre, kit.say("room.left_today", count=left), theme.BOOST_TAG)
    else:
        wait = stage.time_until(state.next_midnight)
        tag(kit, centre, (Icon("icons/clock"), kit.say("room.more_in", time=wait)), _SPENT_TAG)


def has_advert(stage: Stage, command: AnyCommand) -> bool:
    return stage.preview(command) != Refusal(Reason.NO_ADVERT)


def advert_button(
    stage: Stage, rect: FRect, words: str, command: AnyCommand, placement: Placement, picture: str
) -> None:
    watch, label = partial(watch_advert, stage, command, picture), (Icon("icons/video"), words)
    command_button(stage, "advert", rect, label, command, theme.BLUE, on_click=watch)
    draw_allowance(stage, rect, adverts_left(stage.game.world, placement))
