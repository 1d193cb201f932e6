"""Subcommands and their options."""

import argparse
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from game import __version__
from game.base.units import LAST_MOMENT, Millis, to_millis

_SMALLEST_WINDOW = (640, 400)
_LARGEST_SIDE = 8192


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[xX×*](\d{1,5})", text.strip())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x800")
    width, height = map(int, found.groups())
    least_width, least_height = _SMALLEST_WINDOW
    if width < least_width or height < least_height or max(width, height) > _LARGEST_SIDE:
        raise argparse.ArgumentTypeError(
            f"{text} is outside {least_width}x{least_height} to {_LARGEST_SIDE}x{_LARGEST_SIDE}"
        )
    return width, height


def _moment(text: str) -> Millis:
    """A time without a zone is UTC."""
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        message = f"{text!r} is not a time such as 2026-10-20T12:00:00Z"
        raise argparse.ArgumentTypeError(message) from None
    millis = to_millis(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    if not 0 <= millis < LAST_MOMENT:
        raise argparse.ArgumentTypeError(f"{text} is outside the years 1970 to 8999")
    return millis


def _option(*, default: Any = None, **settings: Any) -> dict[str, Any]:
    return {"default": default, **settings}


def _flag(description: str) -> dict[str, Any]:
    return _option(action="store_true", default=False, help=description)


_OPTIONS = {
    "--home": _option(type=Path, metavar="DIR", help="the user folder (also HEARTHVALE_HOME)"),
    "--data": _option(type=Path, metavar="DIR", help="another folder of tables"),
    "--lang": _option(choices=("en", "zh"), help="the language of the game's text"),
    "--profile": _option(metavar="NAME", help="which save to use"),
    "--from": _option(dest="preset", metavar="PRESET", help="start from a preset or a save file"),
    "--replace": _flag("let --from replace the profile's game; the old files are kept"),
    "--seed": _option(type=int, metavar="N", help="the seed of a new game"),
    "--now": _option(type=_moment, metavar="TIME", help="what the wall clock reads at the start"),
    "--size": _option(type=_size, metavar="WxH", help="the size of the window"),
    "--mute": _flag("play no sound"),
    "--dev": _flag("show the frame time"),
    "--json": _flag("print JSON only"),
    "--quick": _flag("stop after the first level-up and reload"),
    "--out": _option(type=Path, default=Path("smoke-report"), metavar="DIR", help="for the report"),
}
_EVERYWHERE = "--home --data --lang"
_GAME = "--profile --from --replace --seed --now"
COMMANDS = {
    "play": ("open the game (the default)", f"{_GAME} --size --mute --dev"),
    "script": ("run a script with no window", f"{_GAME} --json"),
    "check": ("validate the tables, art and translations", "--json"),
    "smoke": ("play the real screens and photograph them", "--quick --out --size --seed --now"),
    "bench": ("measure speed and memory beside their baselines", "--json"),
    "probe": ("one of the processes that bench starts and times", ""),
}


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="hearthvale", description="A merge story game. Options go after the command."
    )
    version = f"Hearthvale {__version__}"
    parser.add_argument("--version", action="version", version=version)
    subcommands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, (summary, options) in COMMANDS.items():
        command = subcommands.add_parser(name, help=summary, description=summary)
        command.add_argument("--version", action="version", version=version)
        if name == "script":
            command.add_argument("file", metavar="FILE", help="the script; - for standard input")
        elif name == "probe":
            command.add_argument("kind", choices=("bare", "start", "memory"))
        for option in f"{options} {_EVERYWHERE}".split():
            command.add_argument(option, **_OPTIONS[option])
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["play", *arguments]
    return parser.parse_args(arguments)
