"""`replay`: plays a replay or a bug bundle again, and names the first command that differs."""

import json
import traceback
from argparse import Namespace

from game import __version__
from game.base.errors import InputError
from game.cli.console import warn
from game.cli.opening import table_source
from game.cli.status import Status
from game.engine.digest import digest
from game.lab.playback import Playback, Verdict, commands_in, describe
from game.persistence.replays.bundle import LOG, logs_a_crash
from game.persistence.replays.reading import Replay, read_replay

_FINDINGS = {
    Verdict.DIFFERS: "is the first that differs",
    Verdict.CRASHES_AGAIN: "crashes again",
    Verdict.CRASHES_NO_MORE: "no longer crashes",
}


def run(options: Namespace) -> Status:
    replay, tables = read_replay(options.file), table_source(options).load()
    try:
        playback = Playback(replay, tables)
        _warn_of_changes(replay, playback)
        if options.watch:
            from game.cli.watching import watch  # Late, as only this needs pygame.

            watch(playback, options)
        while playback.next:
            playback.step()
    except InputError as error:
        raise InputError(f"{options.file}: {error}") from None
    if playback.last and playback.last.error:
        warn("".join(traceback.format_exception(playback.last.error)).rstrip())
    if playback.verdict is Verdict.SAME and logs_a_crash(options.file):
        warn(f"The run ended in a crash that its commands do not cause; see {LOG} in the bundle.")
    print(json.dumps(_summary(playback)) if options.json else f"replay: {_sentence(playback)}")
    failed = playback.verdict in (Verdict.DIFFERS, Verdict.CRASHES_AGAIN)
    return Status.FAILED if failed else Status.DONE


def _warn_of_changes(replay: Replay, playback: Playback) -> None:
    if replay.game_version != __version__:
        warn(f"It was recorded by Hearthvale {replay.game_version}, and this is {__version__}.")
    if replay.is_torn:
        warn("Its last line is cut short, and is left out.")
    if playback.has_other_tables:
        recorded, now = replay.legs[-1].table_hash, playback.game.content.provenance.table_hash
        warn(f"It was recorded under other tables ({recorded}, and these are {now}); see --data.")
    elif len(playback.legs) < len(replay.legs):
        recorded_commands = commands_in(replay.legs)
        warn(
            f"The tables were edited during the run. Left out, as played under other tables: "
            f"{recorded_commands - playback.total} of its {recorded_commands} commands; see --data."
        )


def _sentence(playback: Playback) -> str:
    last, number = playback.last, playback.commands
    if last is None or last.verdict is Verdict.SAME:
        return f"all {playback.total} commands match their checksums"
    which = f"command {number}" if last.step.command else f"the time after command {number}"
    return (
        f"{which} of {playback.total} (line {last.step.line}), {describe(last.step)}, "
        f"{_FINDINGS[last.verdict]}: {last.how}"
    )


def _summary(playback: Playback) -> dict[str, object]:
    summary = {"verdict": playback.verdict, "commands": playback.total}
    last = playback.last
    if last is None or last.verdict is Verdict.SAME:
        return summary | {"digest": digest(playback.game.state)}
    place = {"number": playback.commands, "line": last.step.line}
    return summary | place | {"command": describe(last.step), "how": last.how}
