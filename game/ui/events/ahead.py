"""Has the art of the running and the coming events rendered before anyone opens them."""

from game.content.dialogue import Mood
from game.content.liveops.activities import ThemeRow
from game.core.activities.pieces import open_album
from game.liveops.coming_themes import coming_themes
from game.ui.card_pictures import SMALL_SETTING, figure_pictures, painted_setting
from game.ui.events.fittings import Fitting
from game.ui.events.style import HOST_SIZE, SCENE_SIZE, style_named
from game.ui.kit.kit import Kit
from game.ui.pictures import PACK_MASTER, board_themes, piece_picture, theme_picture
from game.ui.scenes.backdrop import prepare_backdrop
from game.ui.scenes.dialogue import prepare_dialogue
from game.ui.stage import Stage


def floor_backdrop(kit: Kit, theme: ThemeRow, number: int) -> str:
    """A later board may have a drawing of its own."""
    own = theme_picture(theme, f"backdrop{number}")
    return own if kit.art.drawings.has(own) else theme_picture(theme, "backdrop")


def prepare_events(stage: Stage) -> None:
    canvas, world = stage.kit.canvas, stage.game.world
    running = (run.edition.theme for run in world.state.activities.runs.values())
    names = dict.fromkeys((*running, *coming_themes(world)))
    for name in names:
        style = style_named(world.content, name)
        canvas.prepare(style.icon)
        canvas.prepare(style.token)
        canvas.prepare(style.scene, SCENE_SIZE[0])
        canvas.prepare(style.host(Mood.HAPPY), HOST_SIZE)
    for fitting in Fitting if names else ():
        canvas.prepare(fitting.picture, fitting.master)
    for event, theme in board_themes(world.content):
        if theme.id in names:
            _prepare_boards(stage, event, theme)
    if album := open_album(world):
        _prepare_album(stage, world.state.activities.runs[album].edition.theme)


def _prepare_album(stage: Stage, season: str) -> None:
    """One size of each drawing is enough, as it stands in while a worker renders another."""
    canvas, content = stage.kit.canvas, stage.game.content
    for pack in content.card_packs:
        canvas.prepare(piece_picture(pack), PACK_MASTER)
    faces = [face for face in content.tables.card_faces if face.theme == season]
    for name in dict.fromkeys(name for face in faces for name in painted_setting(face)):
        canvas.prepare(name, SMALL_SETTING)
    for name in dict.fromkeys(name for face in faces for _, name in figure_pictures(face)):
        canvas.prepare(name)


def _prepare_boards(stage: Stage, event: str, theme: ThemeRow) -> None:
    kit, index = stage.kit, stage.game.content.liveops
    kit.canvas.prepare(theme_picture(theme, "cover"))
    for floor in index.side_boards[event]:
        prepare_backdrop(kit.canvas, floor_backdrop(kit, theme, floor.board))
    for opening in index.scenes.get(theme.id, [])[:1]:
        prepare_dialogue(stage, opening.dialogue)
