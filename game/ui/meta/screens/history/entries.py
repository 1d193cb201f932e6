"""The ledger's right page: the newest entry first, under a heading for each day."""

from dataclasses import replace
from datetime import datetime
from itertools import groupby

from pygame import FRect

from game.base.units import to_datetime
from game.core.meta.state import Receipt
from game.ui.events.parts import draw_chips
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import abbreviated
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.widgets import Icon, Scroller, label_row
from game.ui.meta.screens.history.captions import caption_of
from game.ui.meta.screens.history.totals import SPENT, costs_of, gains_of
from game.ui.pictures import reward_picture
from game.ui.stage import Stage

_HEADING, _ENTRY = 36, 68
_MOST_CHIPS = 5
_COST = replace(theme.COMPLAINT, size=17)
_RULE = theme.Plate("#dcc090", "#dcc090", 1)
_THREAD = theme.Plate("#c89858", "#c89858", 0)
_SEAL = replace(theme.STOP, edge_width=2, lip=None, shadow=0)


def draw_entries(stage: Stage, rect: FRect, entries: list[Receipt], scroller: Scroller) -> None:
    state = stage.game.state
    days = [[*day] for _, day in groupby(entries, lambda one: state.days_since(one.at))]
    height = len(days) * _HEADING + len(entries) * _ENTRY
    with scroller.view(rect, height) as top:
        page = Cutter(FRect(rect.x, top, rect.width, height))
        for day in days:
            if (place := page.top(_HEADING)).colliderect(rect):
                _draw_date(stage, place, day[0])
            for receipt in day:
                if (place := page.top(_ENTRY)).colliderect(rect):
                    _draw_entry(stage, place, receipt, f"entry.{round(place.top - top)}")


def _moment(stage: Stage, receipt: Receipt) -> datetime:
    return to_datetime(stage.game.state.epoch + receipt.at)


def _draw_date(stage: Stage, rect: FRect, receipt: Receipt) -> None:
    say, canvas, moment = stage.kit.say, stage.kit.canvas, _moment(stage, receipt)
    named = {0: "calendar.now", 1: "history.yesterday"}
    day = named.get(stage.game.state.days_since(receipt.at), f"weekday.{moment.isoweekday()}")
    date = say("calendar.date", month=say(f"month.{moment.month}"), day=moment.day)
    words = say("history.day", name=say(day), date=date)
    band = FRect(rect.x, rect.y + 6, max(130, canvas.measure(words, theme.ON_HEADER) + 32), 30)
    canvas.plate(band, theme.HEADER)
    canvas.text(words, theme.ON_HEADER, band)


def _draw_entry(stage: Stage, rect: FRect, receipt: Receipt, name: str) -> None:
    """What was paid leads by an arrow to what it bought."""
    kit, canvas, caption = stage.kit, stage.kit.canvas, caption_of(stage, receipt)
    inside = Cutter(inset(rect, 4, 6))
    canvas.text(f"{_moment(stage, receipt):%H:%M}", theme.SMALL_LABEL, inside.left(46, 6))
    seal = inside.left(56, 12)
    canvas.plate(centred(seal.center, 4, rect.height + 1), _THREAD)
    canvas.plate(seal, _SEAL)
    canvas.icon(caption.picture, seal.center, 46)
    canvas.plate(FRect(inside.rest.x, rect.bottom - 1, inside.rest.width, 2), _RULE)
    inside.right(6)
    gains, costs = gains_of(receipt), costs_of(receipt)
    if gains:
        chips = min(len(gains), max(1, _MOST_CHIPS - 1 - len(costs)) if costs else _MOST_CHIPS)
        draw_chips(stage, name, inside.right(chips * 56, 2), gains)
    if gains and costs:
        canvas.icon("icons/arrow", inside.right(24, 3).center, 24)
    if costs:
        _draw_costs(stage, inside, costs, name)
    canvas.text(kit.say(f"history.{receipt.cause}"), theme.LABEL, inside.top(30), "left")
    words = canvas.elided(caption.words, theme.NOTE, inside.rest.width * 1.2)
    canvas.text(words, theme.NOTE, inside.top(22), "left")


def _draw_costs(stage: Stage, row: Cutter, costs: dict[str, int], entry: str) -> None:
    """At the right of the row, and as wide as its amounts need."""
    kit, label, width = stage.kit, list[str | Icon](), 12.0
    for item, amount in costs.items():
        words = f"-{abbreviated(amount)}"
        label += Icon(reward_picture(stage.game.content, item)), words
        width += max(68, 38 + kit.canvas.measure(words, _COST))
    rect = inset(row.right(width, 6), 0, 9)
    kit.controls.add(Control(f"{entry}.paid", rect, tooltip=stage.describe(costs)))
    kit.canvas.plate(rect, SPENT)
    label_row(kit, label, _COST, inset(rect, 4, 0), 28)
