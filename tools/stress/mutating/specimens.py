"""Sound input, to be spoilt."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from game.base.units import DAY, HOUR
from game.cli.opening import FIXED_START
from game.content.content import Content
from game.content.tables import TABLES
from game.lab.bot import next_command
from game.persistence.presets import load_preset, preset_names
from game.persistence.save_format import to_bytes
from game.session import ManualClock, Session

ROOT = Path(__file__).resolve().parents[3]

_COMMANDS_A_DAY = 300


def saves(content: Content, days: int) -> Iterator[bytes]:
    """The presets, a save with every stored type, and one from each day of a spender's play."""
    for name in preset_names():
        state = load_preset(name)
        yield to_bytes(state, state.utc)
    yield from (path.read_bytes() for path in sorted(ROOT.glob("tests/persistence/frozen/*.json")))
    session = Session.open(content, ManualClock(FIXED_START), None, 1, load_preset("level-35"))
    for day in range(days):
        session.skip(DAY + day % 2 * HOUR, away=True)
        for _ in range(_COMMANDS_A_DAY):
            if command := next_command(session.game, spender=True):
                session.run(command)
        yield to_bytes(session.game.state, session.game.state.utc)


def scripts() -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("tests/scripts/*.txt"))]


def ids_of_every_kind(content: Content) -> list[str]:
    """As many from each table, so that the pieces do not crowd out the rest."""
    dice, ids = Random(0), ["Coin", "Gem", "Energy"]
    for name, table in TABLES.items():
        if table.file.key and (rows := getattr(content.tables, name)):
            keys = (getattr(row, table.file.key.split()[0]) for row in dice.choices(rows, k=8))
            ids += [str(key) for key in keys if isinstance(key, str)]
    return ids
