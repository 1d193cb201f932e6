"""The command line. Each subcommand has a module, imported only when it is run."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.base.errors import InputError
from game.cli.console import abandon_output, complain, prepare_streams
from game.cli.options import parse
from game.cli.status import Status

# Starting up makes many objects and little garbage; the default of 700 collects it in vain.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        # A packaged build starts its art workers by running itself.
        import_module("multiprocessing").freeze_support()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    prepare_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # Looking for pydantic's plugins reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    options = parse(sys.argv[1:] if arguments is None else arguments)
    try:
        return int(import_module(f"game.cli.{options.command}").run(options))
    except InputError as error:
        complain(str(error), in_window=options.command == "play")
        return Status.UNUSABLE
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except OSError as error:
        abandon_output()
        if isinstance(error, BrokenPipeError):
            return Status.READER_GONE
        complain(str(error), in_window=options.command == "play")
        return Status.UNUSABLE
    except Exception as bug:
        return int(import_module("game.cli.crash").report_crash(options, bug))
