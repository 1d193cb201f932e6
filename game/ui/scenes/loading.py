"""Shown while drawings are rendered for the first time at this size of window."""

from game.core.story.chapters import current_entry
from game.core.story.narration import SPOKEN
from game.ui import pictures
from game.ui.events.ahead import prepare_events
from game.ui.kit import theme, widgets
from game.ui.kit.layout import centred
from game.ui.kit.ornaments import BANNER_MASTER
from game.ui.kit.snowfall import draw_snowfall
from game.ui.meta.ahead import prepare_rooms
from game.ui.scene import Place, Scene
from game.ui.scenes.backdrop import backdrop
from game.ui.scenes.dialogue import prepare_dialogue
from game.ui.scenes.story.ahead import prepare_chapter
from game.ui.stage import Stage


def needs_loading(stage: Stage, page: Scene) -> bool:
    """One drawing stands for all the icons, as checking each would slow every start."""
    kit = stage.kit
    kit.canvas.prepare(widgets.SNOWCAP, widgets.SNOWCAP_MASTER)
    if kit.art.pending:
        _prepare_groups(stage, "icons")
    for due in stage.game.state.popups:
        if due.kind in SPOKEN:
            prepare_dialogue(stage, due.subject)
    page.prepare()
    return bool(kit.art.pending)


def _prepare_groups(stage: Stage, *groups: str) -> None:
    for group in groups:
        for name in stage.kit.art.drawings.names(group):
            stage.kit.canvas.prepare(name)


def prepare_the_rest(stage: Stage) -> None:
    """Whatever play could show next, the soonest first. It renders while the player plays."""
    with stage.kit.art.unhurried():
        _prepare_everything(stage)


def _prepare_everything(stage: Stage) -> None:
    canvas, world = stage.kit.canvas, stage.game.world
    canvas.prepare(widgets.RAYS, widgets.RAYS_MASTER)
    _prepare_groups(stage, "icons", "covers")
    prepare_chapter(stage, current_entry(world))
    for place in (Place.BOARD, Place.HOME):
        stage.pages[place]().prepare()
    prepare_events(stage)
    prepare_rooms(stage)
    _prepare_groups(stage, "cast", "pieces", "looks", "products", "supplies")
    for picture in (
        pictures.LIMELIGHT,
        pictures.BACKDROP,
        pictures.SHOP_BANNER,
        pictures.WAREHOUSE_BANNER,
        pictures.POST_BANNER,
        pictures.CALENDAR_BANNER,
        *map(pictures.poster_picture, (row.id for row in world.content.tables.posters)),
    ):
        canvas.prepare(picture, BANNER_MASTER)
    canvas.prepare(pictures.BOOK, pictures.BOOK_MASTER)
    canvas.prepare(pictures.DIARY, pictures.BOOK_MASTER)
    canvas.prepare(pictures.NOOK, pictures.NOOK_MASTER)
    products = (pictures.product_picture(row.look) for row in world.content.tables.products)
    for picture in ("icons/star", *dict.fromkeys(products)):
        canvas.prepare(picture, theme.HERO_ICON)
    stage.pages[Place.MAP]().prepare()


class LoadingPage(Scene):
    def __init__(self, stage: Stage, next_page: Scene) -> None:
        self._stage, self._next_page = stage, next_page
        self._total, self.music = stage.kit.art.pending, next_page.music

    def update(self) -> None:
        if not self._stage.kit.art.pending:
            self._stage.arrive(self._next_page)
            prepare_the_rest(self._stage)

    def draw(self) -> None:
        kit = self._stage.kit
        canvas, bounds = kit.canvas, kit.canvas.bounds
        canvas.cover(backdrop(canvas, pictures.BACKDROP))
        draw_snowfall(kit)
        title = centred((bounds.centerx, bounds.height * 0.27), 900, 130)
        canvas.text(kit.say("game.title"), theme.LOGO, title)
        canvas.text(kit.say("game.motto"), theme.ON_PICTURE, title.move(0, 84))
        track = centred((bounds.centerx, bounds.bottom - 90), 520, 32)
        canvas.plate(track.inflate(14, 16).move(0, 1), theme.PILL)
        done = 1 - kit.art.pending / max(self._total, kit.art.pending, 1)
        widgets.bar(kit, track, done, f"{done:.0%}", theme.GOLD_FILL)
        canvas.text(kit.say("loading"), theme.ON_PICTURE, track.move(0, -44))
