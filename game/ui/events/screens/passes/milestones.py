"""The track over the lanes: each stage's number, with its points or its piece."""

from pygame import FRect

from game.content.liveops.passes import PassStageRow
from game.liveops.lanes import Lanes
from game.ui.events.screens.passes import look
from game.ui.events.style import Style
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.layout import Cutter, centred, inset
from game.ui.kit.ornaments import tag
from game.ui.kit.widgets import Icon, label_row
from game.ui.pictures import piece_picture
from game.ui.stage import Stage

_CAPTION = 18


def _line(rect: FRect, row: PassStageRow) -> FRect:
    return rect if row.piece else Cutter(rect).top(rect.height - _CAPTION + 4)


def _share(lanes: Lanes, row: PassStageRow) -> float:
    if row.stage in lanes.progress.reached:
        return 1
    gauge = lanes.gauge if row is lanes.next and not row.piece else None
    return gauge.have / gauge.need if gauge else 0


def draw_stretch(kit: Kit, rect: FRect, lanes: Lanes, row: PassStageRow) -> None:
    """From the stage before to the one that has this place."""
    track = centred(_line(rect, row).midleft, rect.width, 14)
    kit.canvas.plate(track, theme.TRACK)
    if share := _share(lanes, row):
        filled = inset(track, 0, 2)
        filled.width = round(16 + (track.width - 32) * share)
        kit.canvas.plate(filled, theme.GOLD_FILL)


def draw_milestone(
    stage: Stage, style: Style, rect: FRect, lanes: Lanes, row: PassStageRow
) -> None:
    kit, line = stage.kit, _line(rect, row)
    is_reached = row.stage in lanes.progress.reached
    plate = look.REACHED if is_reached else look.NEXT if row is lanes.next else look.FAR
    disc = centred(line.center, min(line.height - 6, 84 if row.piece else 44))
    kit.canvas.plate(disc, plate)
    if row.piece:
        piece = stage.game.content.liveops.piece_for(lanes.progress.theme, row.piece)
        _draw_find(stage, disc, piece, is_reached)
        tag(kit, (disc.left + 2, disc.top + 12), str(row.stage), style.band)
    else:
        kit.canvas.text(str(row.stage), theme.LABEL, inset(disc, 3, 0))
        caption = Cutter(rect).bottom(_CAPTION).move(0, -2)
        label_row(kit, [Icon(style.token), str(row.points)], look.POINTS, caption, 16)


def _draw_find(stage: Stage, disc: FRect, piece: str, is_found: bool) -> None:
    kit = stage.kit
    if piece not in stage.game.content.pieces:  # The board that it follows has not opened.
        kit.canvas.icon("icons/question", disc.center, disc.width * 0.6)
        return
    kit.canvas.icon(piece_picture(piece), disc.center, disc.width * 0.86)
    words = kit.say("pass.found" if is_found else "pass.find", name=stage.name_of(piece))
    kit.controls.add(Control(f"pass.find.{piece}", disc, tooltip=words))
    if is_found:
        kit.canvas.icon("icons/tick", (disc.right - 6, disc.bottom - 12), 26)
