"""Draws games in the real window, off screen. One window serves for all, as opening it is slow."""

import time
from itertools import count
from pathlib import Path

from game.content.content import Content
from game.content.locale import Locale
from game.persistence.atomic import write_atomically
from game.persistence.folders import UserFolders
from game.persistence.settings import Settings
from game.session import ManualClock, Session
from game.ui.app import App, use_no_devices
from game.ui.events.doors import open_event
from game.ui.scene import Place

_FRAME = 1 / 60


class Viewer:
    def __init__(self, home: Path, cache: Path, say: Locale) -> None:
        self._folders, self._say = UserFolders(home, cache), say
        self._clock, self._profiles = ManualClock(0), map(str, count())
        self._app: App | None = None

    def draw(self, content: Content, save: bytes, now: int, say: Locale, about: str) -> None:
        """Home and the board, each with its first popup, and any event that `about` names."""
        self._clock.now = now
        app = self._app = self._app or self._open(content)
        self._say.texts, self._say.language = say.texts, say.language
        app.stage.session.tables = content
        app.stage.next_profile = profile = next(self._profiles)
        write_atomically(self._folders.saves / f"{profile}.json", save, durable=False)
        app.frame(0)
        assert app.stage.session.profile == profile, "the window refused a save that had loaded"
        while app.loading:
            time.sleep(_FRAME)
            app.frame(0)
        for place in (Place.HOME, Place.BOARD):
            app.stage.arrive(app.stage.pages[place]())
            app.frame(_FRAME)
        for activity in [name for name in app.stage.game.state.activities.runs if name in about]:
            open_event(app.stage, activity)
            app.frame(_FRAME)

    def close(self) -> None:
        app, self._app = self._app, None
        if app:
            app.close()
            app.stage.session.close()

    def _open(self, content: Content) -> App:
        use_no_devices()
        session = Session.open(content, self._clock, None, 1)
        return App(session, self._say, Settings(), self._folders, mute=True)
