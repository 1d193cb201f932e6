"""Where messages go, including in a build that has no console."""

import io
import os
import sys
from contextlib import suppress

_DIALOG_LINES = 20


def prepare_streams() -> None:
    """A Chinese path must not crash a console with a Western code page."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def abandon_output() -> None:
    """Output may be what failed, as with `| head`, and would fail again on flushing at exit."""
    sys.stdout = io.StringIO()


def warn(message: str) -> None:
    if sys.stderr:
        print(message, file=sys.stderr)


def complain(message: str, *, in_window: bool) -> None:
    warn(message)
    if in_window and not _has_console():
        show_dialog(message)


def _has_console() -> bool:
    """A windowed build has no streams at all, and a desktop launcher often throws them away."""
    if sys.stderr is None or sys.platform == "win32":  # There, all devices look alike to stat.
        return sys.stderr is not None
    try:
        discarded = os.path.samestat(os.fstat(sys.stderr.fileno()), os.stat(os.devnull))  # noqa: PTH116
    except (OSError, ValueError):
        return True
    return not (discarded and getattr(sys, "frozen", False))


def show_dialog(message: str) -> None:
    import pygame

    lines = message.splitlines()
    if len(lines) > _DIALOG_LINES:
        lines[_DIALOG_LINES:] = [f"... and {len(lines) - _DIALOG_LINES} more"]
    with suppress(pygame.error):
        pygame.display.message_box("Hearthvale", "\n".join(lines), message_type="error")
