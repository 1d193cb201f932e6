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
        forced = {name: on for name, on in self.forced.items() if name in known}
        for name, on in (_leaders_for(content, forced) | forced).items():
            values[f"activities.{name}.enabled"] = on
            if on:
                row, unlock = known[name], _own_unlock(content, known[name])
                rows["activities"].append({"id": name, "unlock": unlock, "segment": "everyone"})
                rows["unlocks"].append({"feature": unlock, "level": 1})
                rows["permanent"] += [] if row.follows else [_endless_rounds(content, row)]
        return overlay_from(_SOURCE, {"rows": rows, "set": values})


def _leaders_for(content: Content, forced: dict[str, bool]) -> dict[str, bool]:
    """A follower that is held on needs one of its leaders to be."""
    choices = (content.liveops.activities[name].follows for name, on in forced.items() if on)
    unled = (leaders for leaders in choices if not any(map(forced.get, leaders)))
    return {one: True for leaders in unled for one in [n for n in leaders if n not in forced][:1]}


def _own_unlock(content: Content, row: ActivityRow) -> str:
    """Lowering a shared one would open another activity too."""
    sharing = [one for one in content.tables.activities if one.unlock == row.unlock]
    return row.unlock if len(sharing) == 1 else f"forced_{row.id.lower()}"


def _endless_rounds(content: Content, row: ActivityRow) -> dict[str, Any]:
    """Back to back, each with the theme and the length of one of the activity's own windows."""
    index = content.liveops
    model = index.permanent.get(row.id) or index.windows_of[row.id][0]
    number = content.tables.activities.index(row)  # Two activities may share a theme.
    return {
        "id": model.id if isinstance(model, PermanentRow) else f"{model.theme}_forced{number}",
        "activity": row.id,
        "duration_s": model.length // SECOND,
        "cooldown_s": 0,
        "energy_spent": 0,
        "energy_left": None,
    }
