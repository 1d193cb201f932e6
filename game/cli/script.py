"""`script`: plays a text file, or standard input, with no window."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from game.base.errors import InputError
from game.cli.console import warn
from game.cli.opening import locale_for, open_session, repeatable_start, table_source
from game.cli.script_lines import STANDARD_INPUT, lines_of_file, lines_of_standard_input
from game.cli.status import Status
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
from game.session.evidence import evidence_of
from game.session.mail import fetch_mail


def run(options: Namespace) -> Status:
    tables = table_source(options).load()
    seed, start = repeatable_start(options)
    clock = ManualClock(start)
    lines = lines_of_standard_input() if options.file == "-" else lines_of_file(options.file)
    with closing(open_session(options, tables, clock, seed, options.profile)) as session:
        if options.now is None:
            # Stamping a real save with the fixed date would count as months away at its next start.
            clock.now = max(clock.now, session.left_at)
        session.rebase(save_pace=system_clock)
        folders = user_folders(options.home)
        session.keep_logs(folders, in_window=False)
        session.explain()
        session.mailbox = Mailbox(folders.inbox, session.game.content)
        if options.profile is not None:
            fetch_mail(session)
        _tell_notices(session, options)
        SandboxTill(session).resume()
        bot = partial(_bot_on_record, session)
        try:
            return _play(Interpreter(session, Snapshots(folders), bot, clock), lines, options)
        except Exception:
            options.evidence = evidence_of(session)
            raise


def _bot_on_record(session: Session, game: Game, spender: bool) -> AnyCommand | None:
    session.analytics.aided(Aid.BOT)
    return next_command(game, spender)


def _play(interpreter: Interpreter, lines: Iterator[str], options: Namespace) -> Status:
    session = interpreter.session
    status, name = Status.DONE, STANDARD_INPUT if options.file == "-" else options.file
    at_prompt = options.file == "-" and sys.stdin is not None and sys.stdin.isatty()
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
        say = locale_for(options)
        for notice in session.notices:
            warn(say(f"notice.{notice.kind}", subject=notice.subject))
        session.notices.clear()
