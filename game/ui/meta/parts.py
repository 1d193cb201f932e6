"""Small things that several rooms draw."""

from collections.abc import Callable

from pygame import FRect

from game.base.refusal import Reason, Refusal
from game.content.features import Feature
from game.content.meta.perks import Perk
from game.content.meta.pouch import Cost
from game.core.command import AnyCommand
from game.core.economy.costs import balance_of
from game.core.unlocks import is_unlocked
from game.ui.events.parts import draw_pill
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit, abbreviated, time_left
from game.ui.kit.layout import centred, inset
from game.ui.kit.ornaments import speech
from game.ui.kit.widgets import Icon, Label, button
from game.ui.pictures import reward_picture
from game.ui.popups.shop import ShopPopup
from game.ui.scene import Place
from game.ui.stage import Stage


def percentage(per_mille: int) -> str:
    return f"{per_mille / 10:g}%"


def perk_picture(perk: Perk) -> str:
    return f"meta/perks/{perk}"


def perk_in_words(stage: Stage, perk: Perk, per_mille: int) -> str:
    return stage.kit.say(f"perk.{perk}.means", share=percentage(per_mille))


def price_label(stage: Stage, cost: Cost) -> list[str | Icon]:
    content = stage.game.content
    parts = ((Icon(reward_picture(content, i)), abbreviated(n)) for i, n in cost.items() if n)
    return [part for pair in parts for part in pair] or [stage.kit.say("room.free")]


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
    """While the rules refuse the command it is grey, and a click says why."""
    refused = isinstance(stage.preview(command), Refusal)
    act = on_click if on_click and not refused else lambda: stage.attempt(command)
    look = theme.GREY if refused else look
    button(stage.kit, name, rect, label, act, look, beckons=beckons and not refused)


def draw_how(kit: Kit, rect: FRect, key: str) -> None:
    """Two lines on how a room works, for the foot of its banner."""
    note = rect.inflate(0, 8)
    kit.canvas.plate(note, theme.LETTER_PAPER)
    kit.canvas.paragraph(kit.say(key), theme.ADVICE, inset(note, 10, 2))


def draw_balance(stage: Stage, rect: FRect, item: str) -> None:
    """Of a supply or a currency, as a room hides the counters."""
    amount = abbreviated(balance_of(stage.game.world, item))
    stage.kit.controls.add(Control(f"balance.{item}", rect, tooltip=stage.name_of(item)))
    draw_pill(stage.kit, rect, reward_picture(stage.game.content, item), amount)


def draw_countdown(stage: Stage, rect: FRect, until: int) -> None:
    left = time_left(stage.kit.say, max(0, until - stage.game.state.now))
    draw_pill(stage.kit, rect, "icons/clock", left)


def draw_notice(stage: Stage, rect: FRect, picture: str, words: str) -> None:
    """In place of a room's field, when it is shut or has nothing to show."""
    card = centred(rect.center, 560, 140)
    stage.kit.canvas.plate(card, theme.CARD)
    speech(stage.kit, inset(card, 16), picture, words)


def go_to_board(stage: Stage) -> None:
    """From a room, which may be open over the board already."""
    if stage.scenes.page is stage.pages[Place.BOARD]():
        while not stage.scenes.top.is_page:
            stage.scenes.pop()
    else:
        stage.go(Place.BOARD)


def play_button(stage: Stage, rect: FRect) -> None:
    label = Icon("icons/board"), stage.kit.say("home.play")
    button(stage.kit, "play", rect, label, lambda: go_to_board(stage), theme.ORANGE)


def offer_gems(stage: Stage, refusal: Refusal) -> None:
    """Opens the shop's shelf of gems, if they are what is lacking and it has one."""
    has_shelf = stage.game.content.shelf and is_unlocked(stage.game.world, Feature.SHOP)
    if has_shelf and refusal.reason is Reason.NOT_ENOUGH_GEMS:
        stage.scenes.push(ShopPopup(stage, "gems"))
