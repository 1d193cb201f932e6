"""Keeps the same page, popup and selection on show when the game is changed beneath them."""

from game.content.flows import PopupKind
from game.core.state import DuePopup
from game.core.story.minigames import minigame_under_way
from game.core.story.route import entries
from game.liveops.roster import roster
from game.ui.app import App
from game.ui.events.calendar import CalendarPopup
from game.ui.events.doors import event_popup
from game.ui.events.how_to import HowToPopup
from game.ui.events.overview import OverviewPopup
from game.ui.events.screen import EventScreen
from game.ui.meta.screen import RoomScreen
from game.ui.popups.book.spread import BookPopup
from game.ui.popups.chain import ChainPopup
from game.ui.popups.checkout import CheckoutPopup
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.inbox import InboxPopup
from game.ui.popups.journal import JournalPopup
from game.ui.popups.message import LastSavePopup, MessagePopup
from game.ui.popups.minigame import MinigamePopup
from game.ui.popups.popup import Popup
from game.ui.popups.profile import ProfilePopup
from game.ui.popups.queued import QueuedPopup
from game.ui.popups.rating import RatingPopup
from game.ui.popups.settings import SettingsPopup
from game.ui.popups.shop import ShopPopup
from game.ui.popups.warehouse import WarehousePopup
from game.ui.scene import Place, Scene
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.map import MapPage
from game.ui.scenes.story.page import StoryPage
from game.ui.scenes.story.visit import VisitPage
from game.ui.stage import Stage

_KEEPING_NO_TABLES = (
    EnergyPopup,
    InboxPopup,
    LastSavePopup,
    MessagePopup,
    OverviewPopup,
    ProfilePopup,
    RatingPopup,
    RoomScreen,
    SettingsPopup,
    ShopPopup,
    WarehousePopup,
)


def renew_scenes(app: App) -> None:
    """With no change of game, the page stays as it is. With another state, only the page stays."""
    stage, old = app.stage, app.stage.game
    page = stage.scenes.bottom
    if old is not stage.session.game:
        stage.scenes.let_go()
        stage.follow_session()
        page = _page_after(app, page)

    def successor(scene: Scene) -> Scene | None:
        renewed = _renewed(stage, scene) if old.state is stage.game.state else None
        if isinstance(renewed, Popup):
            renewed.skip_entrance()
        return renewed

    stage.scenes.renew(page, successor)


def _page_after(app: App, page: Scene) -> Scene:
    stage, selected = app.stage, app.board.hand.selected
    app.board = BoardPage(stage)
    if selected and selected in stage.game.world.main_board.grid:
        app.board.hand.selected = selected
    match page:
        case BoardPage():
            return app.board
        case StoryPage():
            return page.renewed()
        case MapPage():
            atlas = MapPage(stage)
            atlas.turn_to(page.page)
            return atlas
    return stage.pages[Place.HOME]()


def _renewed(stage: Stage, scene: Scene) -> Scene | None:
    """None for one whose subject has gone, and for a question, as its price may have changed."""
    world = stage.game.world
    lives, chapters = roster(world).lives, [entry.chapter for entry in entries(world)]
    match scene:
        case DialogueScene() if scene.reread():
            return scene
        case CheckoutPopup() if scene.purchase.is_open:
            return scene
        case ChainPopup() | BookPopup() if scene.piece in world.content.pieces:
            return type(scene)(stage, scene.piece)
        case QueuedPopup() if scene.due in world.state.popups:
            return type(scene)(stage, scene.due)
        case EventScreen() if scene.live.id in lives:
            return event_popup(stage, DuePopup(PopupKind.EVENT_RESULT, scene.live.id))
        case HowToPopup() if scene.live.id in lives:
            return type(scene)(stage, lives[scene.live.id])
        case CalendarPopup():
            return CalendarPopup(stage)
        case JournalPopup() if scene.chapter in chapters:
            return JournalPopup(stage, scene.chapter)
        case MinigamePopup() if minigame := minigame_under_way(world):
            return MinigamePopup(stage, minigame)
        case VisitPage() if scene.room.entry.chapter in chapters:
            visit = VisitPage(stage, scene.room.entry)
            visit.restored = scene.restored
            return visit
    return scene if isinstance(scene, _KEEPING_NO_TABLES) else None
