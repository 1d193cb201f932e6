"""Runs a drop model. Import it only by way of `model_files`, which turns telemetry off first."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from game.base.errors import InputError
from game.base.units import CERTAIN
from game.content.drop_model import FEATURE_COUNT, SEQUENCE_LENGTH, Prediction, Predictor, Question

_SHAPES: dict[str, tuple[int, ...]] = {
    "state_features": (FEATURE_COUNT,),
    "piece_sequence": (SEQUENCE_LENGTH, 2),
    "sequence_lengths": (),
}
_TYPES = {
    "tensor(float)": np.float32,
    "tensor(double)": np.float64,
    "tensor(int32)": np.int32,
    "tensor(int64)": np.int64,
}
_OUTPUTS = list(Prediction._fields)
_FATAL_ONLY = 4
_TRIAL = Question([], [[0] * FEATURE_COUNT] * 2, [(1, 1)] * SEQUENCE_LENGTH, SEQUENCE_LENGTH)


class _Input(NamedTuple):
    name: str
    dtype: type
    shape: tuple[int, ...]
    """With -1 first, if it takes any number of candidates at once."""


class OnnxModel:
    """Raises an InputError unless the bytes are a model that the game can use."""

    def __init__(self, raw: bytes, reopen: Callable[[bytes], Predictor]) -> None:
        self._raw, self._reopen, self._session = raw, reopen, _open(raw)
        inputs, outputs = self._session.get_inputs(), self._session.get_outputs()
        _require("inputs", _SHAPES, [one.name for one in inputs], exactly=True)
        _require("outputs", _OUTPUTS, [one.name for one in outputs], exactly=False)
        self._inputs = [_input_for(one) for one in inputs]
        self._batches = all(one.shape[:1] == (-1,) for one in self._inputs)
        if self._batches and self.predict(_TRIAL) is None:
            self._batches = False  # An export may leave the size open and yet work only for one.
        self._try_out()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._reopen, (self._raw,)

    def predict(self, question: Question) -> list[Prediction] | None:
        try:
            scores = self._scores(question)
        except Exception:  # The errors of onnxruntime have no base class of their own.
            return None
        if not np.isfinite(scores).all():
            return None
        rounded = np.rint(scores.clip(0, 1) * CERTAIN).astype(int)
        return [Prediction(*pair) for pair in rounded.tolist()]

    def _scores(self, question: Question) -> NDArray[np.float64]:
        """A row for each candidate."""
        count, shared = len(question.candidates), len(question.situation)
        features = np.empty((count, FEATURE_COUNT))
        features[:, :shared], features[:, shared:] = question.situation, question.candidates
        pieces = np.array([question.pieces]).repeat(count, axis=0)
        lengths = np.full(count, question.piece_count)
        arrays = dict(zip(_SHAPES, (features, pieces, lengths), strict=True))
        size = count if self._batches else 1
        runs = [self._run(arrays, start, size) for start in range(0, count, size)]
        return np.concatenate(runs)

    def _run(self, arrays: dict[str, Any], start: int, size: int) -> NDArray[np.float64]:
        feed = {
            name: arrays[name][start : start + size].astype(dtype).reshape(shape)
            for name, dtype, shape in self._inputs
        }
        outputs = [np.asarray(one, np.float64).ravel() for one in self._session.run(_OUTPUTS, feed)]
        for name, scores in zip(_OUTPUTS, outputs, strict=True):
            if len(scores) != size:
                raise InputError(f"its output {name} must hold one score, and holds {len(scores)}")
        return np.stack(outputs, axis=1)

    def _try_out(self) -> None:
        try:
            first, second = self._scores(_TRIAL), self._scores(_TRIAL)
        except InputError:
            raise
        except Exception as error:
            raise InputError(f"fails on features that are all 0: {_gist(error)}") from None
        if not np.array_equal(first, second, equal_nan=True):
            raise InputError("gives two answers to one question; export it with no random step")
        if ((first < 0) | (first > 1)).any():
            raise InputError("its outputs must lie between 0 and 1; end each with a Sigmoid")


def _open(raw: bytes) -> Any:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.use_deterministic_compute = True
    options.log_severity_level = _FATAL_ONLY
    try:
        return onnxruntime.InferenceSession(
            raw, options, providers=["CPUExecutionProvider"], enable_fallback=False
        )
    except Exception as error:
        raise InputError(
            f"is no model that onnxruntime {onnxruntime.__version__} can read ({_gist(error)}); "
            "export it again as one ONNX file, weights included"
        ) from None


def _require(kind: str, needed: Collection[str], found: list[str], *, exactly: bool) -> None:
    if not set(needed) <= set(found) or (exactly and len(found) > len(needed)):
        raise InputError(
            f"its {kind} are {', '.join(found)[:200] or 'none'}; name them {', '.join(needed)}"
        )


def _input_for(declared: Any) -> _Input:
    name, wanted = declared.name, _SHAPES[declared.name]
    if declared.type not in _TYPES:
        raise InputError(f"its input {name} is a {declared.type}; make it float32 or int64")
    sizes = [size if isinstance(size, int) else -1 for size in declared.shape]
    shapes = [wanted, (-1, *wanted), (1, *wanted)] + ([] if wanted else [(-1, 1), (1, 1)])
    for shape in shapes:
        pairs = zip(sizes, shape, strict=False)
        if len(sizes) == len(shape) and all(size in (-1, fitting) for size, fitting in pairs):
            return _Input(name, _TYPES[declared.type], shape)
    cure = ", ".join(map(str, ("batch", *wanted)))
    raise InputError(f"its input {name} has the shape {declared.shape}; make it [{cure}]")


def _gist(error: Exception) -> str:
    """Its messages begin with codes, and may run over several lines."""
    return " ".join(str(error).split(" : ")[-1].split())[-200:].rstrip(".")
