"""Finds the logs, leaves out those that came twice, and gives each tester a name."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from pathlib import Path

from game.base.errors import InputError
from game.lab.playtest.following import testers_in
from game.lab.playtest.tester import Tester
from game.persistence.analytics.lines import SUFFIX, Kind
from game.persistence.analytics.reading import read_log

MAX_LOGS = 200
FOLDER_DEPTH = 4
_LONGEST_NAME = 40


def gather(paths: Sequence[Path]) -> tuple[list[Tester], list[Path]]:
    """The testers, and the files that only repeat another."""
    files = list(islice((file for path in paths for file in _logs_at(path)), MAX_LOGS + 1))
    _refuse_a_crowd(len(files), files[-1])
    kept, repeats = list[tuple[Path, Tester]](), list[Path]()
    for file in files:
        entries, torn = read_log(file)
        _refuse_a_crowd(len(kept) + sum(entry.event == Kind.START for entry in entries), file)
        for tester in testers_in(entries):
            tester.torn = bool(torn)
            if any(_goes_on_from(other, tester) for _, other in kept):
                repeats.append(file)
                continue
            repeats += (path for path, other in kept if _goes_on_from(tester, other))
            kept = [one for one in kept if not _goes_on_from(tester, one[1])] + [(file, tester)]
    for name, (_, tester) in zip(_names([file for file, _ in kept]), kept, strict=True):
        tester.name = name
    return [tester for _, tester in kept], repeats


def _refuse_a_crowd(count: int, last: Path) -> None:
    if count > MAX_LOGS:
        raise InputError(f"{last}: one report takes at most {MAX_LOGS} logs")


def _logs_at(path: Path) -> Iterator[Path]:
    """Windows leaves a * in a name to the program. macOS leaves ._ files in archives."""
    if path.is_dir():
        patterns = [f"{'*/' * depth}*{SUFFIX}" for depth in range(FOLDER_DEPTH + 1)]
        found = [file for pattern in patterns for file in path.glob(pattern) if file.is_file()]
    elif "*" in path.name and not path.exists():
        found = [file for file in path.parent.glob("*") if file.match(path.name)]
    else:
        yield path
        return
    if not (logs := sorted(file for file in found if not file.name.startswith("._"))):
        raise InputError(f"{path}: there is no log here; their names end in {SUFFIX}")
    yield from logs


def _goes_on_from(later: Tester, earlier: Tester) -> bool:
    """True of the same log, and of one that was sent again after more play."""
    if later.start != earlier.start:
        return False
    if later.thinned and later.last_seen != earlier.last_seen:
        return later.last_seen > earlier.last_seen
    sittings = [one.began for one in earlier.sittings]
    is_further = all(a >= b for a, b in zip(_extent(later), _extent(earlier), strict=True))
    return is_further and sittings == [one.began for one in later.sittings[: len(sittings)]]


def _extent(tester: Tester) -> tuple[int, ...]:
    return tester.last_seen, tester.orders, len(tester.lessons), len(tester.purchases)


def _names(files: Sequence[Path]) -> Iterator[str]:
    """A file's own name, or if others have it too, the folders that tell them apart."""
    paths = [(*file.absolute().parent.parts, file.stem) for file in files]
    taken = Counter[str]()
    for path in paths:
        name = path[-1]
        if len(namesakes := [other for other in set(paths) if other[-1] == name]) > 1:
            head = _shared_length(namesakes)
            tail = _shared_length([other[::-1] for other in namesakes])
            name = "/".join(path[head : len(path) - tail]) or name
        name = name if len(name) <= _LONGEST_NAME else f"…{name[1 - _LONGEST_NAME :]}"
        taken[name] += 1
        yield name if taken[name] == 1 else f"{name} #{taken[name]}"


def _shared_length(paths: Sequence[tuple[str, ...]]) -> int:
    columns = zip(*paths, strict=False)
    return len(list(takewhile(lambda parts: len(set(parts)) == 1, columns)))
