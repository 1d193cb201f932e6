"""The cards at the top right: the next thing to build, and the gifts that wait."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.content.story import BuildPriceRow
from game.core.story.building import Build
from game.core.story.chapters import current_chapter, markers
from game.core.story.events import Funded
from game.core.story.fund import fund_goal
from game.ui.hud import flying_count
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.effects import HEARTS
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, badge, bar, button, header
from game.ui.pictures import item_picture, piece_picture
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.stage import Stage

_GIFTS_SHOWN = 4
_BUTTON_HEIGHT = 48
_CAUSES = (
    *("icons/home", "icons/warehouse", "icons/book", "icons/shop"),
    *("icons/clock", "icons/music", "icons/snowflake", "icons/gift"),
)
"""What the fund's gifts go to, in turn. Each has a text, fund.cause.N."""


def draw_goal(stage: Stage, rect: FRect, on_visit: Callable[[], None]) -> None:
    if row := stage.ask(fund_goal):
        _draw_fund(stage, rect, row)
        return
    kit, game = stage.kit, stage.game
    on_offer, chapter = stage.ask(markers), stage.ask(current_chapter)
    affordable = [
        point for point in on_offer if not isinstance(stage.preview(Build(point.id)), Refusal)
    ]
    points = game.content.chapter_points[chapter.id]
    point = (affordable or on_offer or points[::-1])[0]
    task = kit.say(f"point.{point.id}" if on_offer else "goal.finished")
    price = game.state.story.prices[point.id] if on_offer else None
    well, place = _draw_card(stage, rect, kit.say(f"chapter.{chapter.id}"), task, price)
    draw_thumbnail(kit.canvas, game.content, point, well)
    if affordable:
        label = Icon("icons/hammer"), kit.say("goal.build")
        button(kit, "goal", place, label, on_visit, beckons=True)
    else:
        label = Icon("icons/home"), kit.say("goal.visit")
        button(kit, "goal", place, label, on_visit, theme.BLUE)


def _draw_fund(stage: Stage, rect: FRect, row: BuildPriceRow) -> None:
    kit, affordable = stage.kit, not isinstance(stage.preview(Build()), Refusal)
    gifts = stage.game.state.story.funded
    task = kit.say(f"fund.cause.{gifts % len(_CAUSES)}")
    well, place = _draw_card(stage, rect, kit.say("fund", number=gifts + 1), task, row.coins)
    kit.controls.add(Control("fund.about", well, tooltip=kit.say("fund.tip")))
    kit.canvas.icon(_CAUSES[gifts % len(_CAUSES)], well.center, well.width * 0.86)
    for index, item in enumerate(row.rewards):
        corner = centred((well.right - 14 - 40 * index, well.bottom - 16), 40)
        kit.canvas.plate(corner, theme.MARKED_WELL)
        kit.canvas.icon(item_picture(item), corner.center, 34)
    label, give = (Icon("icons/heart"), kit.say("fund.give")), partial(stage.attempt, Build())
    look = theme.GREEN if affordable else theme.GREY
    button(kit, "fund", place, label, give, look, beckons=affordable)


def show_funding(stage: Stage, rect: FRect, event: Funded) -> None:
    kit, house = stage.kit, (rect.left + 70, rect.centery)
    for index in range(flying_count(event.coins)):
        start = stage.hud.anchor(Currency.COIN)
        kit.effects.fly("icons/coin", start, house, 34, delay=0.05 * index, seconds=0.45)
    kit.motion.after(0.5, partial(kit.effects.spray, HEARTS, house, 1.5))
    kit.effects.say(kit.say("order.thanks"), house)
    kit.sound.play("build")


def _draw_card(
    stage: Stage, rect: FRect, title: str, task: str, price: int | None
) -> tuple[FRect, FRect]:
    """Returns the places of its picture and its button. With no price, all is done."""
    kit = stage.kit
    ready = price is not None and stage.game.state.wallet[Currency.COIN] >= price
    kit.canvas.plate(rect, theme.READY_PANEL if ready else theme.PANEL)
    header(kit, rect, title)
    inside = Cutter(inset(rect, 12, 14))
    inside.top(8)
    well = inside.left(inside.rest.height, 12).move(0, -1)
    kit.canvas.plate(well, theme.SKY_WELL)
    kit.canvas.text(task, theme.LABEL, inside.top(28))
    place = inside.bottom(_BUTTON_HEIGHT)
    track = centred(inside.rest.center, inside.rest.width - 14, 24).move(7, -2)
    if price:
        have = min(round(stage.hud.shown[Currency.COIN]), price)
        bar(kit, track, have / price, f"{have} / {price}", theme.GOLD_FILL)
    else:
        bar(kit, track, 1, fill=theme.GOLD_FILL)
    kit.canvas.icon("icons/tick" if price is None else "icons/coin", track.midleft, 32)
    return well, place


def first_gift_rect(rect: FRect) -> FRect:
    return FRect(rect.x + 12, rect.y + 11, 64, 64)


def draw_gifts(stage: Stage, rect: FRect, on_place: Callable[[int], None]) -> None:
    kit, gifts = stage.kit, stage.game.state.gifts
    if not gifts:
        return

    def offer(name: str, place: FRect, number: int) -> None:
        tooltip = kit.say("gifts.tip", name=stage.name_of(gifts[number - 1].id))
        kit.controls.add(Control(name, place, partial(on_place, number), tooltip))

    canvas, first = kit.canvas, first_gift_rect(rect)
    offer("gift", rect, 1)
    canvas.plate(rect, theme.INSTANT_PANEL if kit.controls.is_hovered("gift") else theme.PANEL)
    header(kit, rect, kit.say("gifts"))
    canvas.plate(first, theme.MARKED_WELL)
    canvas.icon(piece_picture(gifts[0].id), first.center, 60, 1 + 0.06 * kit.motion.wave(1))
    queue = Cutter(FRect(first.right + 10, first.y + 12, rect.right - first.right - 24, 52))
    box = queue.right(56, 4)
    canvas.icon("icons/gift", box.center, 54)
    badge(kit, (box.right - 8, box.top), str(len(gifts)))
    if len(gifts) == 1:
        canvas.paragraph(kit.say("gifts.place"), theme.NOTE, queue.rest, "left")
    for number, gift in enumerate(gifts[1:_GIFTS_SHOWN], 2):
        place, name = centred(queue.left(50, 4).center, 50), f"gift.{number}"
        offer(name, place, number)
        canvas.plate(place, theme.MARKED_WELL if kit.controls.is_hovered(name) else theme.WELL)
        canvas.icon(piece_picture(gift.id), place.center, 46)
