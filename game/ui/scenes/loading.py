"""Shown while drawings are rendered for the first time at this size of window."""

from game.core.story.chapters import current_chapter
from game.engine.game import Game
from game.ui.kit import theme, widgets
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.kit.snowfall import draw_snowfall
from game.ui.pictures import BACKDROP
from game.ui.scene import Scene
from game.ui.scenes.backdrop import backdrop_rect, paint_backdrop
from game.ui.scenes.story.room import Room
from game.ui.scenes.story.thumbnail import prepare_thumbnail
from game.ui.stage import Stage

_SMALL_PICTURES = ("covers", "icons", "customers", "pieces")


def prepare_art(kit: Kit, game: Game) -> None:
    """Queues whatever play could show next, so that no frame has to wait for a drawing."""
    canvas, chapter = kit.canvas, current_chapter(game.world)
    canvas.prepare(BACKDROP, max(backdrop_rect(canvas).size))
    canvas.prepare(widgets.SNOWCAP, widgets.SNOWCAP_MASTER)
    canvas.prepare(widgets.RAYS, widgets.RAYS_MASTER)
    canvas.prepare("icons/star", theme.HERO_ICON)
    Room(canvas, game.content, chapter).prepare()
    for point in game.content.chapter_points[chapter.id]:
        prepare_thumbnail(canvas, game.content, point)
    for group in _SMALL_PICTURES:
        for name in kit.art.drawings.names(group):
            canvas.prepare(name)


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
