"""The cards at the top right: the next thing to build, and the gifts that wait."""

from collections.abc import Callable

from pygame import FRect

from game.content.economy import Currency
from game.core.story.building import Build
from game.core.story.chapters import current_chapter, markers
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, badge, bar, button, header
from game.ui.pictures import piece_picture
from game.ui.scenes.story.thumbnail import draw_thumbnail
from game.ui.stage import Stage

_GIFTS_SHOWN = 4


def draw_goal(stage: Stage, rect: FRect, on_visit: Callable[[], None]) -> None:
    kit, game, story = stage.kit, stage.game, stage.game.state.story
    on_offer, chapter = stage.ask(markers), stage.ask(current_chapter)
    affordable = [point for point in on_offer if game.allows(Build(point.id))]
    points = game.content.chapter_points[chapter.id]
    point = (affordable or on_offer or points[::-1])[0]

    kit.canvas.plate(rect, theme.READY_PANEL if affordable else theme.PANEL)
    header(kit, rect, kit.say(f"chapter.{chapter.id}"))
    inside = Cutter(inset(rect, 14, 16))
    inside.top(6)
    task = kit.say(f"point.{point.id}" if on_offer else "goal.finished")
    kit.canvas.text(task, theme.HEADING, inside.top(32, 4))
    well = inside.left(inside.rest.height, 14)
    kit.canvas.plate(well, theme.SKY_WELL)
    draw_thumbnail(kit.canvas, game.content, point, well)

    place = inside.bottom(theme.BUTTON_HEIGHT + 4)
    if affordable:
        label = (Icon("icons/hammer"), kit.say("goal.build"))
        button(kit, "goal", place, label, on_visit, beckons=True)
    else:
        button(
            kit, "goal", place, [Icon("icons/home"), kit.say("goal.visit")], on_visit, theme.BLUE
        )
    track = centred(inside.rest.center, inside.rest.width - 14, 26).move(7, -4)
    have, need = (
        (round(stage.hud.shown[Currency.COIN]), story.prices[point.id])
        if on_offer
        else (len(points), len(points))
    )
    bar(kit, track, have / need if need else 1, f"{min(have, need)} / {need}", theme.GOLD_FILL)
    kit.canvas.icon("icons/coin" if on_offer else "icons/tick", track.midleft, 34)


def first_gift_rect(rect: FRect) -> FRect:
    return FRect(rect.x + 14, rect.y + 16, 70, 70)


def draw_gifts(stage: Stage, rect: FRect, on_place: Callable[[], None]) -> None:
    kit, gifts = stage.kit, stage.game.state.gifts
    if not gifts:
        return
    canvas, first = kit.canvas, first_gift_rect(rect)
    tooltip = kit.say("gifts.tip", name=kit.say(f"piece.{gifts[0].id}"))
    kit.controls.add(Control("gift", rect, on_place, tooltip))
    canvas.plate(rect, theme.INSTANT_PANEL if kit.controls.is_hovered("gift") else theme.PANEL)
    header(kit, rect, kit.say("gifts"))
    canvas.plate(first, theme.MARKED_WELL)
    canvas.icon(piece_picture(gifts[0].id), first.center, 66, 1 + 0.06 * kit.motion.wave(1))
    queue = Cutter(FRect(first.right + 10, first.y + 12, rect.right - first.right - 24, 52))
    box = queue.right(58, 4)
    canvas.icon("icons/gift", box.center, 58)
    badge(kit, (box.right - 6, box.top), str(len(gifts)))
    if len(gifts) == 1:
        canvas.paragraph(kit.say("gifts.place"), theme.NOTE, queue.rest, "left")
    for gift in gifts[1:_GIFTS_SHOWN]:
        place = centred(queue.left(48, 4).center, 48)
        canvas.plate(place, theme.WELL)
        canvas.icon(piece_picture(gift.id), place.center, 44)
