"""Opens what is due, one popup at a time, and never in the middle of something."""

from game.content.story import PopupKind
from game.core.popups import due_popups
from game.ui.popups.celebrations import ChapterEndPopup, LevelUpPopup, QueuedPopup
from game.ui.popups.message import MessagePopup
from game.ui.popups.popup import Popup
from game.ui.stage import Stage

_POPUPS: dict[PopupKind, type[QueuedPopup]] = {
    PopupKind.LEVEL_UP: LevelUpPopup,
    PopupKind.CHAPTER_END: ChapterEndPopup,
}


class PopupFlow:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._told_of_failure = False

    def update(self) -> None:
        scenes = self._stage.scenes
        interrupting = scenes.top.busy or self._stage.kit.controls.pressed
        if scenes.top.is_page and not interrupting and not scenes.in_transition:
            popup = self._about_the_save() or self._from_the_queue()
            if popup:
                scenes.push(popup)

    def _about_the_save(self) -> Popup | None:
        stage, session, say = self._stage, self._stage.session, self._stage.kit.say
        if session.notices:
            notice = session.notices.pop(0)
            message = say(f"notice.{notice.kind}", subject=notice.subject)
            return MessagePopup(stage, say("notice.title"), message)
        told, self._told_of_failure = self._told_of_failure, bool(session.save_failure)
        if session.save_failure and not told:
            message = say("save_failed", cause=session.save_failure)
            return MessagePopup(stage, say("save_failed.title"), message)
        return None

    def _from_the_queue(self) -> Popup | None:
        due = due_popups(self._stage.game.world)
        return _POPUPS[due[0].kind](self._stage, due[0].subject) if due else None
