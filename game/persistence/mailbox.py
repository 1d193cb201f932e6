"""The folder into which mail is dropped: a JSON file holds one mail, or a list of them."""

from pathlib import Path

from game.base.decoding import decode, parse_json
from game.base.errors import InputError, suggestion
from game.content.content import Content
from game.content.economy import CURRENCIES, MAX_PIECES_IN_A_REWARD
from game.content.loader import read_bytes, read_row
from game.content.mail import ANY_LANGUAGE, Mail
from game.content.problems import Problem, row_label
from game.content.table_files import File, Table

MOST_FILES = 1000
MOST_IN_A_FILE = 100
MOST_BYTES = 512 * 1024


class Mailbox:
    """It never changes a file, as the other profiles have yet to read it."""

    def __init__(self, folder: Path, content: Content) -> None:
        self.folder, self._content = folder, content
        self._seen: set[tuple[Path, int, int]] = set()

    def empty(self) -> tuple[list[Mail], list[Problem]]:
        """Reads the files that are new or changed since the last time, in order of name."""
        mails, problems = list[Mail](), list[Problem]()
        fresh = self._fresh_files()
        if fresh and len(self._seen) > MOST_FILES:
            crowded = f"is over the limit of {MOST_FILES:,} files; take the old ones away"
            return [], [Problem(self.folder.name, crowded)]
        for path in fresh:
            found = list[Problem]()
            read = self._read(path, found)
            mails += [] if found else read
            problems += [
                one._replace(field=one.field.removesuffix(f".{ANY_LANGUAGE}")) for one in found
            ]
        return mails, problems

    def _fresh_files(self) -> list[Path]:
        try:
            files = [path for path in self.folder.iterdir() if _is_mail(path)]
            stamps = {(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in files}
        except OSError:
            return []
        was_refused = len(self._seen) > MOST_FILES and stamps != self._seen
        fresh, self._seen = stamps if was_refused else stamps - self._seen, stamps
        return sorted(path for path, _, _ in fresh)

    def _read(self, path: Path, problems: list[Problem]) -> list[Mail]:
        file = f"{self.folder.name}/{path.name}"
        try:
            documents = _documents(path)
        except InputError as error:
            problems.append(Problem(file, str(error)))
            return []
        mails = []
        for label, raw in documents.items():
            if isinstance(mail := read_row(Table(Mail, File(file)), raw, label, problems), Mail):
                problems += [
                    Problem(file, fault, label, field) for field, fault in self._faults(mail)
                ]
                mails.append(mail)
        return mails

    def _faults(self, mail: Mail) -> list[tuple[str, str]]:
        content, faults = self._content, list[tuple[str, str]]()
        if mail.sender and mail.sender not in content.story.cast:
            hint = suggestion(mail.sender, content.story.cast)
            faults.append(("sender", f"there is no member of the cast {mail.sender}{hint}"))
        for item, amount in mail.rewards.items():
            if not content.is_item(item):
                hint = suggestion(item, [*CURRENCIES, *content.pieces, *content.looks])
                faults.append(("rewards", f"there is no currency, piece or look {item}{hint}"))
            elif item not in CURRENCIES and amount < 0:
                faults.append(("rewards", f"only a currency can be taken back, not {item}"))
            elif item not in CURRENCIES and amount > MAX_PIECES_IN_A_REWARD:
                faults.append(("rewards", f"gives over {MAX_PIECES_IN_A_REWARD} of {item}"))
        return faults


def _is_mail(path: Path) -> bool:
    """Editors and macOS leave hidden files beside the real ones."""
    return (
        path.suffix.lower() == ".json" and not path.name.startswith((".", "~")) and path.is_file()
    )


def _documents(path: Path) -> dict[str, object]:
    """By the label of its row. Mails in a list need ids of their own, as their order may change."""
    data = read_bytes(path, MOST_BYTES)
    if len(data) > MOST_BYTES:
        raise InputError(f"the file is over the limit of {MOST_BYTES // 1024} KB")
    document = parse_json(decode(data))
    if isinstance(document, dict) and document.get("id") in (None, ""):
        document["id"] = path.stem
    if not isinstance(document, list):
        return {"": document}
    if len(document) > MOST_IN_A_FILE:
        raise InputError(f"the file is over the limit of {MOST_IN_A_FILE} mails")
    return {row_label(index, None): raw for index, raw in enumerate(document)}
