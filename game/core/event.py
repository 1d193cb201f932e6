"""The base of everything that the rules report."""

import re
from dataclasses import asdict
from typing import Any

from game.base.record import record


@record
class Event:
    """Something that has happened. It holds ids and values only, never live state."""

    def as_json(self) -> dict[str, Any]:
        name = re.sub(r"(?<=.)(?=[A-Z])", "_", type(self).__name__).lower()
        return {"type": name, **asdict(self)}
