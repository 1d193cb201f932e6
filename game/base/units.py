"""Integer time and ratios. Floats would make two machines disagree about one save."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Annotated

from annotated_types import Interval

NEVER = 1 << 62
"""Later than any moment, and more than any count. A save that holds a greater one is damaged."""

Count = Annotated[int, Interval(ge=0, le=NEVER)]
Millis = Annotated[int, Interval(ge=-NEVER, le=NEVER)]

SECOND: Millis = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

Ppm = int
"""A probability, in parts per million."""
CERTAIN: Ppm = 1_000_000
PERCENT: Ppm = CERTAIN // 100
BASIS_POINT: Ppm = PERCENT // 100

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def to_millis(moment: datetime) -> Millis:
    return (moment - _EPOCH) // timedelta(milliseconds=1)


def to_datetime(moment: Millis) -> datetime:
    """Kept within the calendar. On Windows, `fromtimestamp` would fail after the year 3000."""
    return _EPOCH + timedelta(milliseconds=min(max(0, moment), _END_OF_CALENDAR))


def iso(moment: Millis) -> str:
    return to_datetime(moment).strftime("%Y-%m-%dT%H:%M:%SZ")


def ceil_div(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def percent_of(amount: int, percent: int) -> int:
    """Rounded, with a half going up."""
    return (amount * percent + 50) // 100


def earliest(moments: Iterable[Millis | None]) -> Millis | None:
    """None stands for never."""
    return min([moment for moment in moments if moment is not None], default=None)


def seconds_until(moment: Millis, now: Millis) -> int:
    """Rounded up, and zero once it has passed."""
    return max(0, ceil_div(moment - now, SECOND))


# Far enough from the calendar's end that no deadline can overflow it.
LAST_MOMENT = to_millis(datetime(9000, 1, 1, tzinfo=UTC))
_END_OF_CALENDAR = to_millis(datetime(9999, 1, 1, tzinfo=UTC))
