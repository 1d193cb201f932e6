"""The latest states of the game, to go back and forth among."""

from collections import deque
from typing import NamedTuple

from game.base.units import Millis
from game.core.board.state import MAIN
from game.core.command import AnyCommand
from game.core.explanations import DropExplanation, OrderExplanation
from game.persistence.save_format import from_bytes, to_bytes
from game.session import Session

LENGTH = 200


class Moment(NamedTuple):
    next_deed: str
    """What was done next. Empty for where play stood when it was rewound."""
    utc: Millis
    save: bytes
    drops: tuple[DropExplanation, ...]
    orders: tuple[OrderExplanation, ...]


def deed_of(command: AnyCommand) -> str:
    values = (getattr(command, name) for name in getattr(command, "__match_args__", ()))
    shown = (str(one) for one in values if isinstance(one, str | int) and one != MAIN)
    return " ".join((type(command).__name__, *shown))


class Timeline:
    def __init__(self, session: Session) -> None:
        self.moments: deque[Moment] = deque(maxlen=LENGTH)
        self.place: int | None = None
        """The moment that was last gone to, until something new is done."""
        self._session = session

    def now(self, next_deed: str = "") -> Moment:
        state, kept = self._session.game.state, self._session.explain()
        save = to_bytes(state, state.utc)
        return Moment(next_deed, state.utc, save, tuple(kept.drops), tuple(kept.orders))

    def keep(self, moment: Moment) -> None:
        """After a rewind, it takes the place of what had followed."""
        while self.place is not None and len(self.moments) > self.place:
            self.moments.pop()
        self.place = None
        self.moments.append(moment)

    def neighbour(self, step: int) -> int | None:
        index = (len(self.moments) if self.place is None else self.place) + step
        return index if 0 <= index < len(self.moments) else None

    def go_to(self, index: int) -> None:
        moment = self.moments[index]
        if self.place is None:
            index -= len(self.moments) == LENGTH  # The oldest makes room for the present.
            self.moments.append(self.now())
        self.place = max(0, index)
        self._session.restore(from_bytes(moment.save).state)
        kept = self._session.explain()
        kept.drops.clear()
        kept.orders.clear()
        kept.drops += moment.drops
        kept.orders += moment.orders
