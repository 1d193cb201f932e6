"""Where a set of tables came from, so that a replay can be played under the same."""

from typing import Any, NamedTuple


class Provenance(NamedTuple):
    table_hash: str = ""
    """Of the files of the tables. Empty for tables that no folder holds."""
    overlays: tuple[tuple[str, dict[str, Any]], ...] = ()
    """The name and the document of each, in the order in which they were laid."""
