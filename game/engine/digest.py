"""A fingerprint of the whole state, for comparing games."""

import hashlib
import json
from dataclasses import asdict

from game.core.state import GameState


def digest(state: GameState) -> str:
    canonical = json.dumps(asdict(state), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()[:32]
