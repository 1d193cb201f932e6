"""Small things that several rooms draw."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.base.refusal import Refusal
from game.content.meta.perks import Perk
from game.core.command import AnyCommand
from game.core.economy.costs import balance_of
from game.ui.events.parts import draw_pill
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit, abbreviated
from game.ui.kit.layout import centred, inset
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import Icon, Label, button, label_row
from game.ui.pictures import reward_picture
from game.ui.popups.shortfall import attempt_or_offer
from game.ui.stage import Stage


def percentage(per_mille: int) -> str:
    return f"{per_mille / 10:g}%"


def perk_in_words(stage: Stage, perk: Perk, per_mille: int) -> str:
    return stage.kit.say(f"perk.{perk}.means", share=percentage(per_mille))


def command_button(
    stage: Stage,
    name: str,
    rect: FRect,
    label: Label,
    command: AnyCommand,
    look: theme.ButtonLook = theme.GREEN,
    *,
    on_click: Callable[[], object] | None = None,
    beckons: bool = False,
) -> None:
    """While the rules refuse the command it is grey, and a click says why or offers more."""
    refused = isinstance(stage.preview(command), Refusal)
    act = on_click if on_click and not refused else partial(attempt_or_offer, stage, command)
    look = theme.GREY if refused else look
    button(stage.kit, name, rect, label, act, look, beckons=beckons and not refused)


def draw_how(kit: Kit, rect: FRect, words: str, *, is_dark: bool = False) -> None:
    """A note on how a room works."""
    kit.canvas.plate(rect, theme.GHOST_PANEL if is_dark else theme.LETTER_PAPER)
    kit.canvas.paragraph(words, theme.ON_DARK if is_dark else theme.ADVICE, inset(rect, 14, 2))


def draw_advice(kit: Kit, rect: FRect, words: str, icon: str = "icons/info") -> None:
    """One line, under the tab that it explains."""
    kit.canvas.plate(rect, theme.LETTER_PAPER)
    label_row(kit, (Icon(icon), words), theme.ADVICE, inset(rect, 10, 0), 20)


def draw_balance(stage: Stage, rect: FRect, item: str) -> None:
    """Of a supply or a currency, as a room hides the counters."""
    amount = abbreviated(balance_of(stage.game.world, item))
    stage.kit.controls.add(Control(f"balance.{item}", rect, tooltip=stage.name_of(item)))
    draw_pill(stage.kit, rect, reward_picture(stage.game.content, item), amount)


def draw_notice(stage: Stage, rect: FRect, picture: str, words: str) -> None:
    """In place of a room's field, when it is shut or has nothing to show."""
    card = centred(rect.center, min(560, rect.width), 140)
    stage.kit.canvas.plate(card, theme.CARD)
    speech(stage.kit, inset(card, 16), picture, words)
