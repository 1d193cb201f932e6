"""Opens what is due, one popup at a time, and never in the middle of something."""

from collections.abc import Callable
from functools import partial

from game.content.flows import ANNOUNCEMENTS, Flow, PopupKind
from game.core.popups import Dismiss, due_popups
from game.core.state import DuePopup
from game.core.story.narration import SPOKEN
from game.engine.reconcile import NoticeKind
from game.meta.greetings import Kindle, is_just_back
from game.ui.events.doors import event_popup
from game.ui.meta.news import News
from game.ui.meta.rooms import Room, screen_of
from game.ui.popups.chapter_end import FinalePopup, NextChapterPopup
from game.ui.popups.checkout import CheckoutPopup
from game.ui.popups.inbox import InboxPopup
from game.ui.popups.message import LastSavePopup, MessagePopup
from game.ui.popups.rating import RatingPopup
from game.ui.popups.rewards import BuildRewardPopup, LevelUpPopup, WelcomePopup
from game.ui.scene import Scene
from game.ui.scenes.dialogue import DialogueScene
from game.ui.stage import Stage


def _dialogue(stage: Stage, due: DuePopup) -> Scene:
    return DialogueScene(stage, due.subject, partial(stage.run, Dismiss(popup=due)))


_SCENES: dict[PopupKind, Callable[[Stage, DuePopup], Scene]] = {
    **dict.fromkeys(SPOKEN, _dialogue),
    PopupKind.BUILD_REWARD: BuildRewardPopup,
    PopupKind.LEVEL_UP: LevelUpPopup,
    PopupKind.WELCOME: WelcomePopup,
    PopupKind.NEXT_CHAPTER: NextChapterPopup,
    PopupKind.FINALE: FinalePopup,
    **dict.fromkeys((*ANNOUNCEMENTS, PopupKind.EVENT_RESULT, PopupKind.EVENT_PAYOUT), event_popup),
    PopupKind.LAST_CHANCE: event_popup,
    PopupKind.CARDS: event_popup,
    PopupKind.INBOX: lambda stage, _: InboxPopup(stage),
    PopupKind.RATING: lambda stage, _: RatingPopup(stage),
}


def scene_of(stage: Stage, due: DuePopup) -> Scene:
    return _SCENES[due.kind](stage, due)


def next_due(stage: Stage) -> DuePopup | None:
    """In the flow of the page on show. What waits in the save goes only when it is dismissed."""
    world, page = stage.game.world, stage.scenes.page
    if page.flow is None:
        return None
    flow, queue = page.flow, world.state.popups
    due = stage.recall(flow, lambda: due_popups(world, flow))
    # In the story, an announcement is the first popup of a visit, or else waits for the next.
    crowded = flow is Flow.BUILD and (queue or stage.seen)
    muted = () if stage.kit.settings.announcements and not crowded else ANNOUNCEMENTS
    wanted = (
        one
        for one in due
        if one in queue or not (page.quiet or one in stage.seen or one.kind in muted)
    )
    return next(wanted, None)


class PopupFlow:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._news = stage, News(stage)
        self._told_of_failure = False
        self._owes_a_welcome = is_just_back(stage.game.world)

    def update(self) -> None:
        scenes = self._stage.scenes
        interrupting = scenes.top.busy or self._stage.kit.controls.pressed or scenes.closing
        welcome = scenes.top.is_page and scenes.top.flow and not self._stage.holds_popups
        if welcome and not interrupting:
            scene = self._about_the_files() or self._welcome_back() or self._from_the_queue()
            if scene:
                scenes.push(scene)
            else:
                self._news.tell()

    def _about_the_files(self) -> Scene | None:
        stage, session, say = self._stage, self._stage.session, self._stage.kit.say
        if profile := stage.profile_to_offer:
            stage.profile_to_offer = None
            return LastSavePopup(stage, profile)
        if session.notices:
            notice = session.notices.pop(0)
            title = "notice.mail_title" if notice.kind is NoticeKind.BAD_MAIL else "notice.title"
            return MessagePopup(
                stage, say(title), say(f"notice.{notice.kind}", subject=notice.subject)
            )
        if purchase := stage.game.state.store.open_purchase:
            return CheckoutPopup(stage, purchase)
        told, self._told_of_failure = self._told_of_failure, bool(session.save_failure)
        if session.save_failure and not told:
            message = say("save_failed", cause=session.save_failure)
            return MessagePopup(stage, say("save_failed.title"), message)
        return None

    def _welcome_back(self) -> Scene | None:
        """Before all that has piled up meanwhile."""
        owed, self._owes_a_welcome = self._owes_a_welcome, False
        is_due = owed and self._stage.game.allows(Kindle())
        if owed:  # Nobody can rate a game that they have not seen for days.
            self._stage.seen.add(DuePopup(PopupKind.RATING))
        return screen_of(self._stage, Room.BOOSTS) if is_due else None

    def _from_the_queue(self) -> Scene | None:
        due = next_due(self._stage)
        if due is None:
            return None
        self._stage.seen.add(due)
        return scene_of(self._stage, due)
