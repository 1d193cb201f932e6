"""The latest states of the game, to go back and forth among."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.base.units import Millis
from game.content.content import Content
from game.core.event import Event
from game.core.explanations import DropExplanation, OrderExplanation
from game.persistence.save_format import from_bytes, to_bytes
from game.session import Session

LENGTH = 200


class Moment(NamedTuple):
    next_deed: str
    """What was done next. Empty for where play stood when it was rewound."""
    utc: Millis
    save: bytes
    content: Content
    drops: tuple[DropExplanation, ...]
    orders: tuple[OrderExplanation, ...]


class Timeline:
    def __init__(self, session: Session) -> None:
        self.moments: deque[Moment] = deque(maxlen=LENGTH)
        self.place: int | None = None
        """The moment that was last gone to, until something new is done."""
        self.steps_taken = 0
        self._session = session
        self._step_began: Moment | None = None

    @property
    def behind(self) -> int:
        return len(self.moments) if self.place is None else self.place

    @property
    def ahead(self) -> int:
        return 0 if self.place is None else len(self.moments) - 1 - self.place

    def mark(self, next_deed: str) -> None:
        """Keeps the game as it stands, unless the deed is part of a step."""
        if self._step_began is None:
            self._keep(self._now(next_deed))

    @contextmanager
    def step(self, deed: str) -> Iterator[None]:
        """All that is done within it is taken back as one, if it changes the game."""
        self._step_began = self._now(deed)
        try:
            yield
            if self._step_began and self._step_began.save != self._now().save:
                self._keep(self._step_began)
        finally:
            self._step_began = None

    def travel(self, steps: int) -> list[Event]:
        """Back if negative, and no further than `behind` or `ahead`."""
        self._step_began = None  # Travelling is not itself a step.
        place = self.behind + steps
        moment = self.moments[place]
        if self.place is None:
            place -= len(self.moments) == LENGTH  # The oldest makes room for the present.
            self.moments.append(self._now())
        self.place = max(0, place)
        self._session.recall(moment.drops, moment.orders)
        return self._session.restore(from_bytes(moment.save).state, moment.content)

    def _now(self, next_deed: str = "") -> Moment:
        game, kept = self._session.game, self._session.explain()
        utc, reasons = game.state.utc, (tuple(kept.drops), tuple(kept.orders))
        return Moment(next_deed, utc, to_bytes(game.state, utc), game.content, *reasons)

    def _keep(self, moment: Moment) -> None:
        """After a rewind, it takes the place of what had followed."""
        while self.place is not None and len(self.moments) > self.place:
            self.moments.pop()
        self.place = None
        self.moments.append(moment)
        self.steps_taken += 1
