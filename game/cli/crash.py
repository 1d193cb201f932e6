"""Turns a bug into a bundle and a plain message."""

from argparse import Namespace
from contextlib import suppress

from game.base.errors import InputError
from game.cli.console import show_dialog, warn
from game.cli.opening import data_folder
from game.cli.status import Status
from game.content.loader import load_locale
from game.persistence.folders import user_folders
from game.persistence.replays.bundle import Evidence, write_bundle
from game.persistence.settings import load_settings


def report_crash(options: Namespace, bug: Exception) -> Status:
    """A command that knows more leaves it in `options.evidence`."""
    folders = user_folders(options.home)
    evidence: Evidence = options.evidence or Evidence()
    facts = {"Command": options.command, **evidence.facts}
    try:
        file = str(write_bundle(folders.bugs, evidence._replace(facts=facts), bug))
    except InputError as error:
        file = f"- ({error})"
    message = f"{bug!r}\n{file}"
    with suppress(InputError):
        say = load_locale(data_folder(options))
        chosen = options.lang or load_settings(folders.settings)[0].language
        say.language = str(facts.get("Language") or chosen or say.language)
        message = say("crash", error=repr(bug)[:300], file=file)
    warn(message)
    if options.command == "play":
        show_dialog(message)
    return Status.FAILED
