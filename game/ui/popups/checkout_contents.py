"""What a purchase gives at once, beside the prizes that it opens or its further terms."""

from pygame import FRect

from game.content.economy import Rewards
from game.content.liveops.activities import OFFERS
from game.core.store.state import Purchase
from game.liveops.sales import LATE
from game.meta.market.monthly_card import card_total
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset, split
from game.ui.pictures import pet_picture
from game.ui.stage import Stage

_CHIP = 60
_NARROWEST = 120
_MOST_LISTED = 12


def pet_among(stage: Stage, rewards: Rewards) -> str | None:
    return next((item for item in rewards if item in stage.game.content.meta.companions), None)


def pets_welcome(stage: Stage, pet: str) -> str:
    """One that the player has already comes as something else."""
    say, name = stage.kit.say, stage.name_of(pet)
    if pet not in stage.game.state.meta.pets.levels:
        return say("market.pet.joins", name=name)
    instead = stage.describe(stage.game.content.meta.companions[pet].duplicate)
    return say("market.pet.owned", name=name, instead=say.listed(instead.splitlines()))


def draw_contents(stage: Stage, rect: FRect, purchase: Purchase) -> None:
    kit, inside, gives = stage.kit, Cutter(rect), purchase.rewards
    if purchase.product == stage.game.content.tables.market.card_product:
        _draw_card_terms(stage, rect, gives)
        return
    if purchase.is_open and (pet := pet_among(stage, gives)):
        _draw_pet(stage, inside.right(rect.width / 2, 8), pet)
        rect, gives = inside.rest, {item: n for item, n in gives.items() if item != pet} or gives
    opens = purchase.seller.backlog if purchase.seller else {}
    if not (opens or _is_a_pass(stage, purchase)):
        _draw_well(stage, "gives", rect, gives)
        return
    if gives:
        width = min(rect.width / 2, max(_NARROWEST, _CHIP * len(gives) + 12))
        _draw_well(stage, "gives", inside.left(width, 8), gives)
    if opens:
        _draw_well(stage, "opens", inside.rest, opens)
    else:
        kit.canvas.plate(inside.rest, theme.WELL)
        kit.canvas.paragraph(kit.say("offer.opens_later"), theme.BODY, inset(inside.rest, 12, 4))


def _draw_card_terms(stage: Stage, rect: FRect, gives: Rewards) -> None:
    terms = stage.game.content.tables.market
    parts = {"at_once": gives, "daily": terms.card_daily, "total": stage.ask(card_total)}
    for place, (name, rewards) in zip(split(rect, len(parts), 8), parts.items(), strict=True):
        caption = stage.kit.say(f"market.monthly_card.{name}", count=terms.card_days)
        _draw_well(stage, name, place, rewards, caption)


def _draw_pet(stage: Stage, rect: FRect, pet: str) -> None:
    canvas, inside = stage.kit.canvas, Cutter(inset(rect, 6, 2))
    canvas.plate(rect, theme.MARKED_WELL)
    canvas.icon(pet_picture(pet, "happy"), inside.left(72, 4).center, 76)
    canvas.paragraph(pets_welcome(stage, pet), theme.LABEL, inside.rest)


def _is_a_pass(stage: Stage, purchase: Purchase) -> bool:
    """One that is still running, with prizes yet to reach."""
    seller = purchase.seller
    if seller is None or seller.item == LATE:
        return False
    row = stage.game.content.liveops.activities.get(seller.activity)
    return row is not None and row.mechanic not in OFFERS


def _draw_well(stage: Stage, name: str, rect: FRect, rewards: Rewards, caption: str = "") -> None:
    kit, inside = stage.kit, Cutter(inset(rect, 6))
    kit.canvas.plate(rect, theme.WELL)
    kit.canvas.text(caption or kit.say(f"offer.{name}"), theme.CAPTION, inside.top(22))
    draw_chips(stage, name, inside.rest, rewards)
    if len(rewards) > _MOST_LISTED:  # The whole list would be taller than the window.
        listed = stage.describe(dict(list(rewards.items())[:_MOST_LISTED]))
        more = kit.say("offer.and_more", count=len(rewards) - _MOST_LISTED)
        kit.controls.add(Control(name, inside.rest, tooltip=f"{listed}\n{more}"))
