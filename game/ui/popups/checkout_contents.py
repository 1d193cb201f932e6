"""What a purchase gives at once, beside the prizes that it opens."""

from pygame import FRect

from game.content.economy import Rewards
from game.content.liveops.activities import OFFERS
from game.core.store.state import Purchase
from game.liveops.sales import LATE
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, inset
from game.ui.stage import Stage

_CHIP = 52
_NARROWEST = 120
_MOST_LISTED = 12


def draw_contents(stage: Stage, rect: FRect, purchase: Purchase) -> None:
    kit, inside, gives = stage.kit, Cutter(rect), purchase.rewards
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


def _is_a_pass(stage: Stage, purchase: Purchase) -> bool:
    """One that is still running, with prizes yet to reach."""
    seller = purchase.seller
    if seller is None or seller.item == LATE:
        return False
    row = stage.game.content.liveops.activities.get(seller.activity)
    return row is not None and row.mechanic not in OFFERS


def _draw_well(stage: Stage, name: str, rect: FRect, rewards: Rewards) -> None:
    kit, inside = stage.kit, Cutter(inset(rect, 6, 2))
    kit.canvas.plate(rect, theme.WELL)
    kit.canvas.text(kit.say(f"offer.{name}"), theme.SMALL_CAPTION, inside.top(18))
    draw_chips(stage, name, inside.rest, rewards)
    if len(rewards) > _MOST_LISTED:  # The whole list would be taller than the window.
        listed = stage.describe(dict(list(rewards.items())[:_MOST_LISTED]))
        more = kit.say("offer.and_more", count=len(rewards) - _MOST_LISTED)
        kit.controls.add(Control(name, inside.rest, tooltip=f"{listed}\n{more}"))
