"""Subcommands and their options."""

import argparse
import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from game import __version__
from game.base.units import LAST_MOMENT, Millis, to_millis

_SMALLEST_WINDOW = (640, 400)
_LARGEST_SIDE = 8192
_MOST_DAYS = 3650
_MOST_PLAYERS = 100_000
_MOST_JOBS = 256
_MOST_EVENTS = 100_000_000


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


def _count(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text.strip()) or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most}")
        return int(text)

    return read


def _option(*, default: Any = None, **settings: Any) -> dict[str, Any]:
    return {"default": default, **settings}


def _flag(description: str) -> dict[str, Any]:
    return _option(action="store_true", default=False, help=description)


_OPTIONS = {
    "--home": _option(type=Path, metavar="DIR", help="the user folder (also HEARTHVALE_HOME)"),
    "--data": _option(type=Path, metavar="DIR", help="another folder of tables"),
    "--overlay": _option(
        action="append",
        default=[],
        metavar="PATH",
        help="changes laid over the tables, by path or by name; repeatable",
    ),
    "--lang": _option(choices=("en", "zh"), help="the language of the game's text"),
    "--profile": _option(metavar="NAME", help="which save to use"),
    "--from": _option(dest="preset", metavar="PRESET", help="start from a preset or a save file"),
    "--replace": _flag("let --from replace the profile's game; the old files are kept"),
    "--seed": _option(type=int, metavar="N", help="the seed of a new game"),
    "--now": _option(type=_moment, metavar="TIME", help="what the wall clock reads at the start"),
    "--size": _option(type=_size, metavar="WxH", help="the size of the window"),
    "--mute": _flag("play no sound"),
    "--dev": _flag("add the designer panel (F1), and reload what is edited"),
    "--json": _flag("print JSON only"),
    "--quick": _flag("stop after the first level-up and reload"),
    "--only": _option(
        action="append",
        default=[],
        metavar="NAME",
        help="run this tour, or this step with those that lead to it; repeatable",
    ),
    "--baseline": _option(type=Path, metavar="DIR", help="show what differs from this report"),
    "--out": _option(type=Path, metavar="DIR", help="for the report (default: COMMAND-report)"),
    "--watch": _flag("show it in a window"),
    "--hour": _flag("also play an hour of game time, to see that memory stays flat"),
    "--tours": _flag("also play the smoke tours, to time the opening of every scene"),
    "--dry-run": _flag("list what an import would change, and write nothing"),
    "--days": _option(type=_count(_MOST_DAYS), default=30, metavar="D", help="days of play (30)"),
    "--players": _option(type=_count(_MOST_PLAYERS), default=20, metavar="N", help="bots (20)"),
    "--persona": _option(metavar="P", help="one row of the personas table (default: their mix)"),
    "--jobs": _option(type=_count(_MOST_JOBS), metavar="J", help="processes (default: all cores)"),
    "--events": _option(
        type=_count(_MOST_EVENTS), default=5000, metavar="N", help="gestures in all (5000)"
    ),
    "--every-preset": _flag("share the events among a new game and every preset"),
    "--cluster": _option(metavar="ADDRESS", help="run the jobs on this Dask scheduler"),
}
_ARGUMENTS: dict[str, dict[str, dict[str, Any]]] = {
    "script": {"file": {"metavar": "FILE", "help": "the script; - for standard input"}},
    "tables": {
        "action": {"choices": ("export", "import", "schemas")},
        "path": {"type": Path, "metavar": "PATH", "help": "an .xlsx workbook, or a folder"},
    },
    "compare": {
        "sides": {
            "nargs": "*",
            "metavar": "SIDE",
            "help": "an overlay or a folder of tables; with one, the other is unchanged",
        }
    },
    "sweep": {
        "address": {"metavar": "ADDRESS", "help": "a value, such as wallet.energy_interval_s"},
        "values": {"nargs": "+", "metavar": "VALUE", "help": "each value, or FIRST:LAST:STEP"},
    },
    "playtest": {
        "logs": {
            "nargs": "+",
            "metavar": "LOG",
            "help": "a tester's analytics/PROFILE.jsonl, or a folder of such logs",
        }
    },
    "replay": {"file": {"type": Path, "metavar": "FILE", "help": "a replay or a bug bundle"}},
    "probe": {
        "kind": {
            "choices": ("bare", "start", "board", "caching", "screens", "tours", "memory", "hour")
        }
    },
}
_EVERYWHERE = "--home --data --lang"
_GAME = "--overlay --profile --from --replace --seed --now"
_BOTS = "--days --players --persona --jobs --cluster --out --json --overlay --from --seed --now"
COMMANDS = {
    "play": ("open the game (the default)", f"{_GAME} --size --mute --dev"),
    "script": ("run a script with no window", f"{_GAME} --json"),
    "check": ("validate the tables, art and translations", "--overlay --json"),
    "smoke": (
        "play the real screens and photograph them",
        "--quick --only --baseline --jobs --out --size --overlay --seed --now",
    ),
    "replay": (
        "play a replay or a bug bundle again, and verify its checksums",
        "--watch --size --mute --overlay --json",
    ),
    "monkey": (
        "send seeded random input into the real screens, with checks",
        "--events --every-preset --jobs --from --size --out --json --overlay --seed --now",
    ),
    "simulate": ("let bots play for days, and write a report", _BOTS),
    "compare": ("let the same bots play under two sets of tables", _BOTS),
    "sweep": ("let the same bots play over a range of one value", _BOTS),
    "playtest": ("turn testers' logs into a report", "--out --json --overlay --now"),
    "tables": (
        "export or import a workbook or CSV files, or write JSON Schemas",
        "--overlay --dry-run --json",
    ),
    "bench": ("measure speed and memory beside their baselines", "--overlay --json --hour --tours"),
    "probe": ("one of the processes that bench starts and times", "--overlay"),
}


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["play", *arguments]
    parser = argparse.ArgumentParser(
        prog="hearthvale", description="A merge story game. Options go after the command."
    )
    version = f"Hearthvale {__version__}"
    parser.add_argument("--version", action="version", version=version)
    subcommands = parser.add_subparsers(dest="command", metavar="COMMAND")
    # The other commands are needed only to be listed, and describing them slows a start.
    for name in [arguments[0]] if arguments[0] in COMMANDS else COMMANDS:
        summary, options = COMMANDS[name]
        command = subcommands.add_parser(name, help=summary, description=summary)
        command.add_argument("--version", action="version", version=version)
        for argument, settings in _ARGUMENTS.get(name, {}).items():
            command.add_argument(argument, **settings)
        for option in f"{options} {_EVERYWHERE}".split():
            command.add_argument(option, **_OPTIONS[option])
        command.set_defaults(out=Path(f"{name}-report"), evidence=None)
    return parser.parse_args(arguments)
