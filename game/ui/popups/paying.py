"""Gems are never spent by one click: the price is shown, and then confirmed."""

from collections.abc import Callable

from pygame import FRect

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.content.meta.pouch import Cost
from game.core.command import AnyCommand
from game.ui.kit import theme
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import inset
from game.ui.kit.widgets import Icon, Label, button
from game.ui.pictures import reward_picture
from game.ui.popups.confirm import ConfirmPopup
from game.ui.stage import Stage


def ask_to_pay(
    stage: Stage,
    command: AnyCommand,
    gems: int,
    picture: str,
    topic: str,
    *,
    advert: AnyCommand | None = None,
    whole_cost: Cost | None = None,
    **values: object,
) -> None:
    """The texts are TOPIC.title and TOPIC.question. What takes no gems needs no asking."""
    say, plan = stage.kit.say, stage.game.check(command)
    advert = advert if advert and stage.game.allows(advert) else None
    if isinstance(plan, Refusal):
        stage.explain(plan)
    elif not gems:
        stage.attempt(command)
    else:
        title, question = say(f"{topic}.title"), say(f"{topic}.question", **values)
        price = price_label(stage, whole_cost) if whole_cost else [Icon("icons/gem"), str(gems)]
        answer: Label = [say("pay"), *price]
        stage.scenes.push(
            ConfirmPopup(stage, title, picture, question, answer, theme.PURPLE, command, advert)
        )


def price_label(stage: Stage, cost: Cost) -> list[str | Icon]:
    content = stage.game.content
    parts = ((Icon(reward_picture(content, i)), abbreviated(n)) for i, n in cost.items() if n)
    return [part for pair in parts for part in pair] or [stage.kit.say("room.free")]


def price_button(
    stage: Stage, name: str, rect: FRect, gems: int, on_click: Callable[[], object], verb: str = ""
) -> None:
    label: Label = [*([verb] if verb else []), Icon("icons/gem"), str(gems)]
    affordable = stage.game.state.wallet[Currency.GEM] >= gems
    button(stage.kit, name, rect, label, on_click, theme.PURPLE if affordable else theme.GREY)


def draw_purse(stage: Stage, rect: FRect) -> None:
    """For a popup that sells things, as the counter at the top is dimmed behind it."""
    canvas = stage.kit.canvas
    canvas.plate(rect, theme.PILL)
    gems = str(stage.game.state.wallet[Currency.GEM])
    canvas.text(gems, theme.COUNTER, inset(rect, 20, 0).move(10, -1))
    canvas.icon("icons/gem", (rect.left + 6, rect.centery), 46)
