"""The folder of a report. Only what an earlier report left there is removed."""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from game.base.errors import InputError
from game.content.loader import read_bytes
from game.ui.smoke.results import Run

PAGE, JUNIT, RECORD = "index.html", "junit.xml", "smoke.json"
BEFORE, DIFFERENCE = "before", "differences"
"""Subfolders, with which a report shows its changes even after the baseline has gone."""


def read_record(folder: Path) -> Run:
    try:
        return Run.model_validate_json(read_bytes(folder / RECORD))
    except InputError as error:
        raise InputError(f"{folder / RECORD}: {error}") from None
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f", {part}" for part in first["loc"])
        raise InputError(f"{folder / RECORD}{place}: {first['msg']}") from None


def prepare_folder(out: Path) -> None:
    """An earlier verdict must not outlive a run that is cut short."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        for file in _left_by_a_report(out):
            file.unlink(missing_ok=True)
        (out / PAGE).write_text("This smoke run has not ended.\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"--out: {out}: {error.strerror}") from None


def _left_by_a_report(out: Path) -> list[Path]:
    with suppress(InputError):
        run = read_record(out)
        evidence = [file for result in run.results for file in result.evidence]
        own = [*(photo.file for photo in run.photos), *evidence, JUNIT, RECORD]
        compared = [out / part / file for part in (BEFORE, DIFFERENCE) for file in run.compared]
        return [*(out / file for file in own), *compared]
    return []
