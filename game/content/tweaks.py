"""What a designer has changed for this run alone. It is an overlay that no file holds."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.base.units import SECOND
from game.content.content import Content
from game.content.liveops.activities import ActivityRow
from game.content.liveops.schedules import PermanentRow
from game.content.overlays import Overlay, overlay_from
from game.content.rulebook import Rulebook, TablesBySeed

_SOURCE = "set"


@dataclass(frozen=True)
class Tweaks:
    values: dict[str, Any] = field(default_factory=dict)
    """By address, the latest last."""
    forced: dict[str, bool] = field(default_factory=dict)
    """Activities that are held on or off."""

    def __len__(self) -> int:
        return len(self.values) + len(self.forced)

    def with_value(self, address: str, value: Any) -> Self:
        return replace(self, values=self.without(address).values | {address: value})

    def without(self, address: str) -> Self:
        return replace(self, values={at: one for at, one in self.values.items() if at != address})

    def forcing(self, activity: str, on: bool | None) -> Self:
        """None leaves it to the tables."""
        others = {name: one for name, one in self.forced.items() if name != activity}
        return replace(self, forced=others if on is None else others | {activity: on})

    def over(self, tables: TablesBySeed, seed: int) -> TablesBySeed:
        """Raises ContentError if the tables cannot take them."""
        if not self:
            return tables
        content = tables.for_seed(seed)
        book = tables if isinstance(tables, Rulebook) else Rulebook(content)
        return book.under(self._overlay(content))

    def _overlay(self, content: Content) -> Overlay:
        values, known = dict(self.values), content.liveops.activities
        rows: dict[str, list[dict[str, Any]]] = {"activities": [], "unlocks": [], "permanent": []}
        for row in (known[name] for name in self.forced if name in known):
            values[f"activities.{row.id}.enabled"] = self.forced[row.id]
            if self.forced[row.id]:
                unlock = _own_unlock(content, row)
                rows["activities"].append({"id": row.id, "unlock": unlock, "follows": []})
                rows["unlocks"].append({"feature": unlock, "level": 1})
                rows["permanent"].append(_endless_rounds(content, row))
        return overlay_from(_SOURCE, {"rows": rows, "set": values})


def _own_unlock(content: Content, row: ActivityRow) -> str:
    """Lowering a shared one would open another activity too."""
    sharing = [one for one in content.tables.activities if one.unlock == row.unlock]
    return row.unlock if len(sharing) == 1 else f"forced_{row.id.lower()}"


def _endless_rounds(content: Content, row: ActivityRow) -> dict[str, Any]:
    """Back to back, each with the theme and the length of one of the activity's own windows."""
    index = content.liveops
    model = index.permanent.get(row.id) or index.windows_of[row.id][0]
    timed = index.windows_of[row.follows[0]][0] if row.follows else model
    number = content.tables.activities.index(row)  # Two activities may share a theme.
    return {
        "id": model.id if isinstance(model, PermanentRow) else f"{model.theme}_forced{number}",
        "activity": row.id,
        "duration_s": timed.length // SECOND,
        "cooldown_s": 0,
        "energy_spent": 0,
        "energy_left": None,
    }
