"""The season's scenes: those seen can be played again, and the rest say what opens them."""

from functools import partial

from pygame import FRect

from game.base.units import ceil_div
from game.content.liveops.side_boards import SceneRow
from game.liveops.board_commands import SeeScene
from game.liveops.mechanics.boards.season import Season
from game.ui.events.screen import EventScreen
from game.ui.events.style import style_of
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.layout import Cutter, centred, centred_row, inset
from game.ui.kit.ornaments import picture_or_silhouette
from game.ui.kit.widgets import Icon, Scroller, button, header
from game.ui.pictures import piece_picture, portrait
from game.ui.scenes.backdrop import backdrop
from game.ui.scenes.dialogue import DialogueScene
from game.ui.stage import Stage

_COLUMNS = 7


def play_scene(stage: Stage, live: Season, row: SceneRow) -> None:
    """The one that is due counts as seen when it ends, or is skipped."""
    is_new = row is live.scene_due

    def note() -> None:
        if is_new:
            stage.run(SeeScene(live.id))

    setting = partial(backdrop, stage.kit.canvas, style_of(live).picture("backdrop"))
    stage.scenes.push(DialogueScene(stage, row.dialogue, note, setting))


def draw_story(screen: EventScreen[Season], rect: FRect, scroller: Scroller) -> None:
    rows = screen.live.scenes
    with scroller.view(rect, ceil_div(len(rows), _COLUMNS) * rect.height) as top:
        for index, row in enumerate(rows):
            line, column = divmod(index, _COLUMNS)
            strip = FRect(rect.x, top + line * rect.height + 14, rect.width, rect.height - 18)
            place = centred_row(strip, min(len(rows), _COLUMNS), 170, 6)[column]
            _draw_scene(screen, place, row, seen=index < screen.live.progress.scenes_seen)


def _draw_scene(screen: EventScreen[Season], rect: FRect, row: SceneRow, *, seen: bool) -> None:
    kit, live, name = screen.kit, screen.live, f"scene.{row.scene}"
    is_open = seen or (row is live.scene_due and not screen.is_over)
    kit.canvas.plate(rect, theme.CARD if is_open else theme.SPENT_CARD)
    header(kit, rect, kit.say("side.scene", number=row.scene))
    inside = Cutter(inset(rect, 9, 0))
    inside.top(24)
    inside.bottom(14)
    _draw_face(
        screen, centred(inside.top(124, 8).center, min(124, inside.rest.width)), row, is_open
    )
    foot = inside.bottom(46, 4)
    piece = live.piece_for(row.opens_with) if row.opens_with else None
    picture = piece_picture(piece) if piece else screen.style.icon
    kit.canvas.icon(picture, inside.rest.center, min(92, inside.rest.height))
    if is_open:
        label = Icon("icons/play"), kit.say("side.scene.replay" if seen else "side.scene.play")
        play = partial(play_scene, screen.stage, live, row)
        button(kit, name, foot, label, play, theme.BLUE if seen else theme.GREEN)
    elif piece:
        words = kit.say("side.scene.needs", name=screen.stage.name_of(piece))
        kit.canvas.paragraph(words, theme.SMALL_CAPTION, foot)
        kit.controls.add(Control(name, rect, tooltip=words))


def _draw_face(screen: EventScreen[Season], rect: FRect, row: SceneRow, is_open: bool) -> None:
    """Of whoever speaks first."""
    kit, lines = screen.kit, screen.game.content.story.lines[row.dialogue]
    faces = (portrait(line.speaker, line.mood) for line in lines if line.speaker)
    kit.canvas.plate(rect, theme.PORTRAIT_WELL if is_open else theme.SHUT_WELL)
    face = next(faces, screen.style.host())
    picture_or_silhouette(kit, face, rect.move(0, -1).center, rect.width - 4, is_open)
    if not is_open:
        kit.canvas.icon("icons/lock", rect.center, 46)
