"""Turns the options that subcommands share into tables and an open session."""

from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from game.base.errors import InputError
from game.base.units import Millis, to_millis
from game.content.loader import load_locale
from game.content.locale import Locale
from game.content.rulebook import TablesBySeed
from game.persistence.folders import shipped, user_folders
from game.persistence.presets import load_preset
from game.persistence.store import SaveStore
from game.persistence.table_source import TableSource, find_overlay
from game.session import Clock, Session

_FIXED_SEED = 1
FIXED_START = to_millis(datetime(2026, 10, 20, 12, tzinfo=UTC))


def data_folder(options: Namespace) -> Path:
    folder: Path = options.data or shipped("data")
    return folder


def locale_for(options: Namespace) -> Locale:
    locale = load_locale(data_folder(options))
    locale.language = options.lang or locale.language
    return locale


def table_source(options: Namespace) -> TableSource:
    folder = data_folder(options)
    return TableSource(folder, tuple(find_overlay(typed, folder) for typed in options.overlay))


def table_arguments(options: Namespace) -> list[str]:
    """That give another process the same tables."""
    source = table_source(options)
    overlays = (word for path in source.overlays for word in ("--overlay", str(path.absolute())))
    return ["--data", str(source.folder.absolute()), *overlays]


def repeatable_start(options: Namespace) -> tuple[int, Millis]:
    """The seed and wall clock of a run that should come out the same every time."""
    seed = _FIXED_SEED if options.seed is None else options.seed
    return seed, FIXED_START if options.now is None else options.now


def open_session(
    options: Namespace, tables: TablesBySeed, clock: Clock, seed: int, profile: str | None
) -> Session:
    """With no profile, the game is thrown away at the end."""
    preset = load_preset(options.preset) if options.preset is not None else None
    if preset and options.seed is not None:
        preset.chance.seed = options.seed
    if profile is None:
        return Session.open(tables, clock, None, seed, preset)
    store = SaveStore(user_folders(options.home).saves, profile)
    try:
        if preset and store.exists():
            if not options.replace:
                raise InputError(
                    f"{store.path}: profile {profile} already has a game. "
                    "Choose another --profile, or add --replace"
                )
            store.retire()
        return Session.open(tables, clock, store, seed, preset)
    except InputError:
        store.close()
        raise
