"""Delivers what lies in the inbox folder to a session's game."""

from game.core.event import Event
from game.core.player.inbox import Receive, reuses_an_id
from game.engine.reconcile import Notice, NoticeKind
from game.session.session import Session

_PROBLEMS_SHOWN = 4


def fetch_mail(session: Session) -> list[Event]:
    """A file that cannot be used becomes a notice, and is tried again once it has changed."""
    mails, problems = session.mailbox.empty() if session.mailbox else ([], [])
    events, faults = list[Event](), list(map(str, problems))
    for mail in mails:
        if reuses_an_id(session.game.world, mail):
            faults.append(f"{mail.id}: another letter has come under this id; give it a new one")
        elif session.game.allows(Receive(mail)):
            outcome = session.run(Receive(mail))
            events += outcome if isinstance(outcome, list) else []
    if len(faults) > _PROBLEMS_SHOWN:
        faults[_PROBLEMS_SHOWN:] = [f"… +{len(faults) - _PROBLEMS_SHOWN}"]
    if faults:
        session.notices.append(Notice(NoticeKind.BAD_MAIL, "\n".join(faults)))
    return events
