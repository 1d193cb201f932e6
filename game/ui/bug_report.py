"""Hands what is happening in the window over as a bug bundle."""

import io
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import pygame

from game.base.errors import InputError
from game.content.dialogue import Mood
from game.persistence.replays.bundle import Evidence, write_bundle
from game.session.evidence import evidence_of
from game.ui.popups.message import MessagePopup
from game.ui.stage import Stage


class Client(Protocol):
    stage: Stage
    window: pygame.Window


def evidence_in_window(app: Client) -> Evidence:
    stage, window = app.stage, app.window
    evidence, screenshot = evidence_of(stage.session), io.BytesIO()
    with suppress(pygame.error):
        pygame.image.save(window.get_surface(), screenshot, "png")
    facts = {
        "Screens": " > ".join(type(scene).__name__ for scene in stage.scenes),
        "Window": "{}x{}".format(*window.size),
        "pygame-ce": f"{pygame.version.ver}, {pygame.display.get_driver()}",
        "Language": stage.kit.say.language,
        "Settings": stage.kit.settings.model_dump_json(),
    }
    return evidence._replace(facts={**evidence.facts, **facts}, screenshot=screenshot.getvalue())


def write_bug_report(app: Client, folder: Path, error: BaseException | None = None) -> Path:
    return write_bundle(folder, evidence_in_window(app), error)


class BugReportPopup(MessagePopup):
    """Writes the bundle before it covers what the player wants to show."""

    def __init__(self, app: Client) -> None:
        stage, say = app.stage, app.stage.kit.say
        try:
            path = write_bug_report(app, stage.folders.bugs)
        except InputError as error:
            super().__init__(stage, say("bug.failed"), str(error))
            return
        where = say("bug.saved", file=path.name, folder=path.parent)
        super().__init__(stage, say("bug.title"), where)
        self.picture, self.mood = "icons/mail", Mood.HAPPY
