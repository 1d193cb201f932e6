"""The trophies, each with a star for every piece that it asks for."""

from functools import partial

from pygame import FRect

from game.content.liveops.side_boards import TrophyRow
from game.liveops.mechanics.boards.season import Season, trophy_key
from game.ui.events.fittings import Fitting, draw_lit_case
from game.ui.events.parts import draw_chips
from game.ui.events.screen import EventScreen
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, centred_row, in_rows, inset
from game.ui.kit.ornaments import picture_or_silhouette
from game.ui.kit.widgets import Scroller, button, header
from game.ui.pictures import piece_picture

_COLUMNS = 2
_TROPHY = 190


def draw_trophies(screen: EventScreen[Season], rect: FRect, scroller: Scroller) -> None:
    lines = in_rows(screen.live.trophies, _COLUMNS)
    with scroller.view(rect, len(lines) * rect.height) as top:
        for number, line in enumerate(lines):
            strip = FRect(rect.x, top + number * rect.height + 14, rect.width, rect.height - 18)
            for place, row in zip(centred_row(strip, len(line), 512, 14), line, strict=True):
                _draw_trophy(screen, place, row)


def _draw_trophy(screen: EventScreen[Season], rect: FRect, row: TrophyRow) -> None:
    kit, live, key = screen.kit, screen.live, trophy_key(row)
    won, due = row.id in live.progress.trophies, live.is_unclaimed(key)
    kit.canvas.plate(rect, theme.READY_CARD if due else theme.OWN_CARD if won else theme.CARD)
    inside = Cutter(inset(rect, 14, 22))
    case = inside.left(_TROPHY + 10, 12)
    draw_lit_case(kit, case, screen.style, lit=won)
    pedestal = Fitting.PEDESTAL.around((case.centerx, case.bottom - 40), 0.92)
    Fitting.PEDESTAL.draw(kit, pedestal)
    kit.canvas.icon(screen.style.picture(row.id), pedestal.move(0, -92).center, _TROPHY)
    if not won:
        kit.canvas.icon("icons/lock", (case.right - 26, case.top + 28), 36)
    header(kit, rect, kit.say(f"side.trophy.{row.id}"))
    words = kit.say("side.trophy_yours" if won else "side.trophy_needs")
    kit.canvas.text(words, theme.LABEL, inside.top(32, 2))
    places = centred_row(inside.top(112, 14), len(row.pieces), 66, 3)
    for place, role in zip(places, row.pieces, strict=True):
        _draw_star(screen, Cutter(place), f"{key}.{role}", role)
    kit.canvas.plate(inside.rest, theme.GOOD_WELL if due else theme.WELL)
    well = Cutter(inset(inside.rest, 10, 6))
    if due:
        place = centred(well.right(118, 6).center, 118, 52)
        button(kit, key, place, kit.say("event.claim"), partial(screen.claim, key), beckons=True)
    elif won:
        kit.canvas.icon("icons/tick", well.right(50, 6).center, 44)
    draw_chips(screen.stage, f"{key}.prize", inset(well.rest, 0, 14), row.rewards)


def _draw_star(screen: EventScreen[Season], column: Cutter, name: str, role: str) -> None:
    kit, piece, found = screen.kit, screen.live.piece_for(role), screen.live.has_found(role)
    level = screen.game.content.pieces[piece].level
    tooltip = kit.say("side.find", name=screen.stage.name_of(piece), level=level)
    kit.controls.add(Control(name, FRect(column.rest), tooltip=tooltip))
    star = column.top(46, 2)
    kit.canvas.icon("icons/star" if found else "icons/star_empty", star.center, min(star.size))
    well = centred(column.rest.center, min(column.rest.size))
    kit.canvas.plate(well, theme.GOOD_WELL if found else theme.WELL)
    picture_or_silhouette(kit, piece_picture(piece), well.center, well.width * 0.9, found)
