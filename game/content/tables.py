"""Every table, under the name that sheets and overlays give it."""

from dataclasses import fields
from typing import Annotated, Any, get_args

from game.base.record import record
from game.content.core_tables import CoreTables
from game.content.lab import PersonaRow, WarningSettings
from game.content.liveops.tables import LiveOpsTables
from game.content.meta.tables import MetaTables
from game.content.table_files import File, Table


@record
class Tables(MetaTables, LiveOpsTables, CoreTables):
    """A dataclass takes its bases from the right, so the core's tables are listed first."""

    personas: Annotated[list[PersonaRow], File("lab/personas.json", "id")]
    warnings: Annotated[WarningSettings, File("lab/warnings.json")]


def _table(annotation: Any) -> Table:
    shape, file = get_args(annotation)
    return Table(get_args(shape)[0] if file.key else shape, file)


TABLES = {field.name: _table(field.type) for field in fields(Tables)}
