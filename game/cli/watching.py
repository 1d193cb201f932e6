"""`replay --watch`: opens a window on a replay. It touches no save and no setting."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli.opening import data_folder
from game.cli.play import open_window
from game.content.loader import load_locale
from game.lab.playback import Playback
from game.persistence.folders import UserFolders, user_folders
from game.persistence.settings import load_settings
from game.ui.replay.projector import Projector, WatchedSession


def watch(playback: Playback, options: Namespace) -> None:
    own, say = user_folders(options.home), load_locale(data_folder(options))
    settings = load_settings(own.settings)[0].model_copy(update={"hints": False})
    with (
        TemporaryDirectory(prefix="hearthvale-", ignore_cleanup_errors=True) as home,
        closing(WatchedSession(playback)) as session,
        closing(
            open_window(options, session, say, settings, UserFolders(Path(home), own.cache))
        ) as app,
    ):
        app.tools = Projector(app, playback)
        app.run()
