"""What a session can tell of a bug."""

from contextlib import suppress

from game.persistence.replays.bundle import Evidence
from game.persistence.save_format import to_bytes
from game.session.session import Session


def evidence_of(session: Session) -> Evidence:
    game, save = session.game, b""
    with suppress(Exception):  # A state that cannot be written may be the very bug.
        session.recording.follow(game)
        session.recording.catch_up()
        if not session.has_crashed:
            save = to_bytes(game.state, game.state.utc)
        elif session.save_path:
            save = session.save_path.read_bytes()
    table_hash, overlays = game.content.provenance
    facts = {
        "Profile": session.profile or "none",
        "Seed": game.state.chance.seed,
        "Table hash": table_hash,
        "Overlays": ", ".join(name for name, _ in overlays) or "none",
    }
    last = tuple(f"{now} {command}" for now, command in session.log)
    return Evidence(b"".join(session.recording.lines()), facts, last, save)
