"""`play`: opens the game."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import pygame

from game.base.errors import InputError
from game.cli.console import warn
from game.cli.opening import data_folder, open_session, table_source
from game.cli.status import Status
from game.content.loader import load_locale
from game.content.locale import Locale
from game.persistence.analytics.lines import CRASH
from game.persistence.folders import UserFolders, user_folders
from game.persistence.profiles import profile_names
from game.persistence.settings import Settings, load_settings, save_settings
from game.session import Session, random_seed, system_clock
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.heap import Sweeper, keep_large_blocks

DEFAULT_PROFILE = "default"


def run(options: Namespace) -> Status:
    with opened(options) as app:
        try:
            app.run()
        except InputError:
            raise
        except Exception:
            from game.ui.bug_report import evidence_in_window

            app.stage.session.analytics.end(CRASH)
            options.evidence = evidence_in_window(app)
            raise
    return Status.DONE


@contextmanager
def opened(options: Namespace) -> Iterator[App]:
    """However the block ends, the game and the settings are saved."""
    keep_large_blocks()
    data, folders = data_folder(options), user_folders(options.home)
    source = table_source(options)
    tables, say = source.load(folders.cache), load_locale(data)
    sweeper = Sweeper()
    settings, fault = load_settings(folders.settings)
    if fault:
        warn(fault)
    offset = 0 if options.now is None else options.now - system_clock()
    seed = random_seed() if options.seed is None else options.seed
    profile = DEFAULT_PROFILE if options.profile is None else options.profile
    with ExitStack() as on_exit:
        session = open_session(options, tables, lambda: system_clock() + offset, seed, profile)
        on_exit.callback(session.close)
        if options.dev:
            session.explain()
            session.restore(session.game.state)  # Fitted as by a reload, the board's size too.
        app = open_window(options, session, say, settings, folders)
        app.sweeper = sweeper
        on_exit.callback(lambda: app.stage.session.close())  # It may be another by then.
        on_exit.callback(app.close)
        on_exit.callback(save_settings, folders.settings, settings)
        if options.dev:
            from game.ui.dev.workbench import Workbench  # Late, as pygame_gui is slow to import.

            app.tools = Workbench(app, source)
        others = set(profile_names(folders.saves)) - {profile}
        if options.profile is None and settings.last_profile in others:
            app.stage.profile_to_offer = settings.last_profile
        yield app


def open_window(
    options: Namespace, session: Session, say: Locale, settings: Settings, folders: UserFolders
) -> App:
    try:
        app = App(
            session,
            say,
            settings,
            folders,
            size=options.size,
            language=options.lang,
            mute=options.mute,
        )
    except pygame.error as error:
        raise InputError(f"cannot open a window: {error}") from None
    app.kit.canvas.allowance.seconds = theme.SPRITE_ALLOWANCE
    return app
