"""A fingerprint of the whole state, for comparing games."""

import hashlib
import json
from typing import Any

from game.core.state import GameState


def _fields(part: Any) -> dict[str, Any]:
    """`asdict` would copy every value, at several times the cost."""
    return {name: getattr(part, name) for name in part.__match_args__}


def digest(state: GameState) -> str:
    canonical = json.dumps(state, default=_fields, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()[:32]
