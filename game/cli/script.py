"""`script`: plays a text file, or standard input, with no window."""

import codecs
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from game.base.decoding import MAX_FILE_BYTES, decode
from game.base.errors import InputError
from game.cli.console import warn
from game.cli.opening import data_folder, open_session, repeatable_start, table_source
from game.cli.status import Status
from game.content.loader import load_locale, read_bytes
from game.core.command import AnyCommand
from game.engine.game import Game
from game.lab.bot import next_command
from game.payments.till import SandboxTill
from game.persistence.analytics.lines import Aid
from game.persistence.folders import user_folders
from game.persistence.mailbox import Mailbox
from game.persistence.snapshots import Snapshots
from game.script.interpreter import Interpreter
from game.session import ManualClock, Session, system_clock


def run(options: Namespace) -> Status:
    tables = table_source(options).load()
    seed, start = repeatable_start(options)
    clock = ManualClock(start)
    lines = _standard_input() if options.file == "-" else _file(options.file)
    with closing(open_session(options, tables, clock, seed, options.profile)) as session:
        if options.now is None:
            # Stamping a real save with the fixed date would count as months away at its next start.
            clock.now = max(clock.now, session.left_at)
        session.rebase(save_pace=system_clock)
        folders = user_folders(options.home)
        session.keep_analytics(folders.analytics, in_window=False)
        session.explain()
        session.mailbox = Mailbox(folders.inbox, session.game.content)
        if options.profile is not None:
            session.fetch_mail()
        _tell_notices(session, options)
        SandboxTill(session).resume()
        bot = partial(_bot_on_record, session)
        return _play(Interpreter(session, Snapshots(folders), bot, clock), lines, options)


def _bot_on_record(session: Session, game: Game, spender: bool) -> AnyCommand | None:
    session.analytics.aided(Aid.BOT)
    return next_command(game, spender)


def _play(interpreter: Interpreter, lines: Iterator[str], options: Namespace) -> Status:
    session = interpreter.session
    status, name = Status.DONE, "standard input" if options.file == "-" else options.file
    at_prompt = options.file == "-" and sys.stdin.isatty()
    for number, line in enumerate(lines, 1):
        try:
            reply = interpreter.run(line)
        except InputError as error:
            if not at_prompt:
                raise InputError(f"{name}, line {number}: {error}") from None
            warn(str(error))
            continue
        if reply is None:
            continue
        _tell_notices(session, options)
        if options.file == "-":
            session.save()  # The next line may be a long time coming.
        else:
            session.autosave()
        if output := json.dumps(reply.data) if options.json else reply.text:
            print(output, flush=True)
        if reply.failure:
            warn(f"{name}, line {number}: {reply.failure}")
            status = Status.FAILED
    return status


def _tell_notices(session: Session, options: Namespace) -> None:
    if session.notices:
        say = load_locale(data_folder(options))
        say.language = options.lang or say.language
        for notice in session.notices:
            warn(say(f"notice.{notice.kind}", subject=notice.subject))
        session.notices.clear()


def _file(name: str) -> Iterator[str]:
    try:
        return iter(decode(read_bytes(Path(name))).split("\n"))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _standard_input() -> Iterator[str]:
    """Line by line, so that a person or a program can answer what it reads."""
    if sys.stdin is None:
        raise InputError("this build has no console; use hearthvale-console")
    source = sys.stdin.buffer
    while True:
        if source.isatty():
            print("> ", end="", file=sys.stderr, flush=True)
        raw = source.readline(MAX_FILE_BYTES + 1)
        if not raw:
            return
        if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raw += source.read(MAX_FILE_BYTES)  # Its line ends are not single bytes.
        try:
            yield from decode(raw).removesuffix("\n").split("\n")
        except InputError as error:
            raise InputError(f"standard input: {error}") from None
