"""Shown while drawings are rendered for the first time at this size of window."""

from game.core.story.chapters import current_chapter
from game.engine.game import Game
from game.ui import pictures
from game.ui.kit import theme, widgets
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.kit.ornaments import BANNER_MASTER
from game.ui.kit.snowfall import draw_snowfall
from game.ui.pictures import piece_picture
from game.ui.scene import Scene
from game.ui.scenes.backdrop import paint_backdrop
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.thumbnail import prepare_thumbnail
from game.ui.stage import Stage

_ALWAYS_ON_SHOW = ("covers", "icons", "customers")


def needs_loading(kit: Kit, game: Game) -> bool:
    """One drawing stands for all the board's art, as checking each would slow every start."""
    kit.canvas.prepare(widgets.SNOWCAP, widgets.SNOWCAP_MASTER)
    if kit.art.pending:
        _prepare_board(kit, game)
    return bool(kit.art.pending)


def _prepare_board(kit: Kit, game: Game) -> None:
    for group in _ALWAYS_ON_SHOW:
        for name in kit.art.drawings.names(group):
            kit.canvas.prepare(name)
    for piece in game.world.main_board.pieces.values():
        kit.canvas.prepare(piece_picture(piece.id))


def prepare_the_rest(kit: Kit, game: Game) -> None:
    """Whatever play could show next. It renders while the player is on the board."""
    canvas, chapter = kit.canvas, current_chapter(game.world)
    _prepare_board(kit, game)
    canvas.prepare(widgets.RAYS, widgets.RAYS_MASTER)
    Room(canvas, game.content, chapter).prepare()
    for point in game.content.chapter_points[chapter.id]:
        prepare_thumbnail(canvas, game.content, point)
    for piece in game.content.pieces:
        canvas.prepare(piece_picture(piece))
    for picture in (pictures.SHOP_BANNER, pictures.WAREHOUSE_BANNER):
        canvas.prepare(picture, BANNER_MASTER)
    canvas.prepare(pictures.BOOK, pictures.BOOK_MASTER)
    canvas.prepare("icons/star", theme.HERO_ICON)


class LoadingPage(Scene):
    def __init__(self, stage: Stage, next_page: Scene) -> None:
        self._stage, self._next_page = stage, next_page
        self._total = stage.kit.art.pending

    @property
    def busy(self) -> bool:
        return True

    def update(self) -> None:
        if not self._stage.kit.art.pending:
            self._stage.scenes.replace(self._next_page)
            prepare_the_rest(self._stage.kit, self._stage.game)

    def draw(self) -> None:
        kit = self._stage.kit
        canvas, bounds = kit.canvas, kit.canvas.bounds
        canvas.cover(canvas.baked("page", "loading", lambda: paint_backdrop(canvas)))
        draw_snowfall(kit)
        title = centred((bounds.centerx, bounds.height * 0.27), 900, 130)
        canvas.text(kit.say("game.title"), theme.LOGO, title)
        canvas.text(kit.say("game.motto"), theme.ON_PICTURE, title.move(0, 84))
        track = centred((bounds.centerx, bounds.bottom - 90), 520, 32)
        canvas.plate(track.inflate(14, 16).move(0, 1), theme.PILL)
        done = 1 - kit.art.pending / max(self._total, kit.art.pending, 1)
        widgets.bar(kit, track, done, f"{done:.0%}", theme.GOLD_FILL)
        canvas.text(kit.say("loading"), theme.ON_PICTURE, track.move(0, -44))
