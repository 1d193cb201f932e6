"""Preferences, which belong to the person and not to a profile."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game.base.decoding import decode, parse_json
from game.base.errors import InputError
from game.content.loader import read_bytes
from game.content.locale import LANGUAGES
from game.persistence.atomic import write_atomically
from game.persistence.save_format import first_fault

MAX_WINDOW_SIDE = 8192
MOST_BYTES = 64 * 1024

Language = Annotated[str, Field(pattern=f"^({'|'.join(LANGUAGES)})$")]
Percent = Annotated[int, Field(ge=0, le=100)]
Pixels = Annotated[int, Field(ge=1, le=MAX_WINDOW_SIDE)]


class Settings(BaseModel):
    # Keys from a newer version are carried along, not dropped.
    model_config = ConfigDict(extra="allow", defer_build=True)

    language: Language | None = None
    """None follows the system."""
    effects_volume: Percent = 80
    music_volume: Percent = 80
    hints: bool = True
    reminders: bool = True
    announcements: bool = True
    """Off, no popup tells of an event's start."""
    reduced_motion: bool = False
    level_numbers: bool = False
    goals_folded: bool = False
    """Home shows only the next step of today's goals."""
    features_seen: dict[str, list[str]] = Field(default_factory=dict)
    """By profile: those whose doors were marked as new, until the player went in."""
    fullscreen: bool = False
    last_profile: str | None = None
    """The save last chosen in the game, which is offered when the default one opens."""
    window_size: tuple[Pixels, Pixels] | None = None


def load_settings(path: Path) -> tuple[Settings, str | None]:
    """Bad preferences never stop the game: the file is kept aside, with a word on why."""
    if not path.exists():
        return Settings(), None
    try:
        if len(data := read_bytes(path, MOST_BYTES)) > MOST_BYTES:
            raise InputError(f"the file is over the limit of {MOST_BYTES // 1024} KB")
        return Settings.model_validate(parse_json(decode(data))), None
    except ValidationError as error:
        fault = first_fault(error)
    except InputError as error:
        fault = str(error)
    kept = path.with_name(f"{path.name}.damaged")
    with suppress(OSError):
        path.replace(kept)
    return Settings(), f"{path}: {fault}. The defaults apply; the file is kept as {kept.name}"


def save_settings(path: Path, settings: Settings) -> None:
    # A disk that refuses this refuses the save too, and the player hears of that.
    with suppress(OSError):
        write_atomically(path, settings.model_dump_json(indent=2).encode(), durable=False)
