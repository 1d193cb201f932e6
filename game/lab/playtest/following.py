"""Follows a log from line to line, and sums it up as a Tester."""

from collections.abc import Callable, Sequence

from game.base.refusal import Reason
from game.base.units import DAY, LAST_MOMENT
from game.core.store.state import Step
from game.lab.playtest.tester import Discovery, Purchase, Sitting, Stall, Tester
from game.persistence.analytics.lines import Kind
from game.persistence.analytics.reading import Entry

_OUTCOMES = (Step.PAID, Step.FAILED, Step.CANCELLED)
_LONGEST_LEVEL = 4
_DIALOGUE = "DialogueScene"


def testers_in(entries: Sequence[Entry]) -> list[Tester]:
    """Logs that have been joined into one file are told apart by their first lines."""
    followers: list[_Follower] = []
    for entry in entries:
        if entry.event == Kind.START or not followers:
            followers.append(_Follower(entry))
        followers[-1].follow(entry)
    return [follower.close() for follower in followers]


class _Follower:
    def __init__(self, start: Entry) -> None:
        self._tester = Tester(start, start.wall, level=start.level or 1)
        self._wall = start.wall
        self._sitting: Sitting | None = None
        self._stall = Stall(0, self._tester.level)
        self._is_thin = False
        self._purchases: dict[int, Purchase] = {}
        self._handlers: dict[str, Callable[[Entry], object]] = {
            Kind.BEGIN: self._begin,
            Kind.END: self._end,
            Kind.GUIDE: self._note_lesson,
            Kind.GUIDE_SKIPPED: self._note_skip,
            Kind.LEVEL: self._note_level,
            Kind.BUILD: self._note_build,
            Kind.ORDER: self._note_order,
            Kind.BLOCKED: self._note_block,
            Kind.SCREEN: self._note_screen,
            Kind.USED: self._note_command,
            Kind.SHOWN: lambda entry: self._tester.shown.add(entry.id),
            Kind.PURCHASE: self._note_purchase,
            Kind.AID: lambda entry: self._tester.aids.add(entry.id),
            Kind.THIN: self._note_thinning,
            Kind.WHOLE: self._note_thinning,
        }

    def follow(self, entry: Entry) -> None:
        tester = self._tester
        self._move_clock(entry)
        if entry.energy is not None:
            self._note_status(entry)
        if handler := self._handlers.get(entry.event):
            handler(entry)
        elif entry.event not in (Kind.START, Kind.PULSE):
            tester.unknown_events.add(entry.event)
        tester.level_by_day[1 + (tester.last_seen - tester.start.wall) // DAY] = tester.level

    def close(self) -> Tester:
        self._end_stall(overcome=False)
        return self._tester

    def _move_clock(self, entry: Entry) -> None:
        """Only forward steps count. A clock that is turned back and put right adds no absence."""
        tester, step, self._wall = self._tester, max(0, entry.wall - self._wall), entry.wall
        behind = entry.wall < tester.last_seen
        moment = min(LAST_MOMENT, tester.last_seen + step) if behind else entry.wall
        step, tester.last_seen = moment - tester.last_seen, moment
        if self._sitting and entry.event != Kind.BEGIN:
            self._sitting.length += step
            tester.played += step
            if entry.screen != _DIALOGUE:  # Reading the story is no stall.
                self._stall.length += step

    def _note_status(self, entry: Entry) -> None:
        tester, stall = self._tester, self._stall
        tester.status, tester.screen = entry, entry.screen or tester.screen
        tester.level = entry.level or tester.level
        tester.builds = tester.builds if entry.builds is None else entry.builds
        tester.refusals.update(entry.refused)
        stall.obstacles.update(entry.refused)
        stall.lesson = entry.lesson
        if entry.screen not in ("", _DIALOGUE):
            stall.screens[entry.screen] += 1
        if entry.energy == 0:
            stall.obstacles[Reason.NO_ENERGY] += 1

    def _begin(self, entry: Entry) -> None:
        self._sitting = Sitting(self._tester.last_seen)
        self._tester.sittings.append(self._sitting)
        self._tester.versions.add(entry.version)

    def _end(self, entry: Entry) -> None:
        if self._sitting:
            self._sitting.ending, self._sitting = entry.id, None

    def _note_lesson(self, entry: Entry) -> None:
        self._tester.lessons.setdefault(entry.id, self._tester.played)
        self._stall.lesson = self._stall.lesson or entry.id
        self._end_stall()

    def _note_skip(self, _: Entry) -> None:
        self._tester.skipped_guide = True

    def _note_level(self, entry: Entry) -> None:
        tester = self._tester
        if entry.id.isdecimal() and len(entry.id) <= _LONGEST_LEVEL:
            tester.level = int(entry.id)
            tester.levels.setdefault(tester.level, tester.played)
            if not tester.aids:
                tester.earned_level = max(tester.earned_level, tester.level)
            self._end_stall()

    def _note_build(self, _: Entry) -> None:
        self._tester.builds += 1
        self._end_stall()

    def _note_order(self, _: Entry) -> None:
        self._tester.orders += 1
        self._end_stall()

    def _note_block(self, entry: Entry) -> None:
        self._stall.obstacles[entry.id] += 1
        if self._sitting:
            self._sitting.blocked.add(entry.id)

    def _note_screen(self, entry: Entry) -> None:
        tester = self._tester
        tester.screen = entry.id
        tester.screens.setdefault(entry.id, Discovery(tester.played, tester.level))

    def _note_command(self, entry: Entry) -> None:
        tester = self._tester
        tester.commands.setdefault(entry.id, Discovery(tester.played, tester.level))

    def _note_purchase(self, entry: Entry) -> None:
        """A rewound game uses a number again, and a game that was killed may repeat a step."""
        if entry.step == Step.CREATED or entry.number not in self._purchases:
            self._purchases[entry.number] = Purchase(entry.id, entry.cents)
            self._tester.purchases.append(self._purchases[entry.number])
        if entry.step in _OUTCOMES:
            self._purchases[entry.number].outcome = entry.step

    def _note_thinning(self, entry: Entry) -> None:
        """Where orders and builds are missing, all play would look like a stall."""
        self._tester.thinned = self._is_thin = True
        self._end_stall()
        self._is_thin = entry.event == Kind.THIN

    def _end_stall(self, *, overcome: bool = True) -> None:
        tester, stall = self._tester, self._stall
        stall.overcome = overcome
        if stall.length and not self._is_thin:
            tester.stalls.append(stall)
        self._stall = Stall(tester.played, tester.level)
