"""Finds and reads the drop models that the tables name."""

import os
from functools import lru_cache
from pathlib import Path

from game.base.errors import InputError
from game.content.drop_model import Predictor
from game.content.loader import read_bytes
from game.persistence.folders import FROZEN, user_path

MAX_MODEL_BYTES = 32 * 2**20

_GET_THE_EXTRA = (
    "use a build that was made with the extra `model`"
    if FROZEN
    else "install the extra `model` "
    '(in the checkout, pip install ".[model]" or uv sync --extra model)'
)


class ModelFiles:
    """It keeps what it has opened, so that a copy sent to another machine needs no file."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._opened: dict[str, Predictor] = {}

    def open(self, file: str) -> Predictor:
        if file not in self._opened:
            path = self._folder / user_path(file.replace("\\", "/"))
            try:
                self._opened[file] = model_from(_read(path))
            except InputError as error:
                raise InputError(f"{path}: {error}") from None
        return self._opened[file]


@lru_cache(maxsize=4)
def model_from(raw: bytes) -> Predictor:
    """Cached, as each reload of the tables and each job of a simulation asks again."""
    # Its builds report their use over the network, unless this is set before they are imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        from game.persistence.onnx_model import OnnxModel
    except ImportError as error:
        raise InputError(
            f"a drop model needs onnxruntime and numpy ({error}); {_GET_THE_EXTRA}, "
            "or turn the switch drop_model off"
        ) from None
    return OnnxModel(raw, reopen=model_from)


def _read(path: Path) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113  (It never raises, whatever the name holds.)
        raise InputError("there is no such file; give its path from the data folder, or in full")
    raw = read_bytes(path, MAX_MODEL_BYTES)
    if len(raw) > MAX_MODEL_BYTES:
        raise InputError(f"is over the limit of {MAX_MODEL_BYTES // 2**20} MB; use a smaller model")
    return raw
