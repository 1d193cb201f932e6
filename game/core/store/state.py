from dataclasses import field
from enum import StrEnum, auto
from typing import Annotated

from annotated_types import MinLen

from game.base.record import mutable, record
from game.base.units import Count, Millis


class Step(StrEnum):
    CREATED = auto()
    PENDING_PAYMENT = auto()
    PAID = auto()
    FULFILLED = auto()
    FAILED = auto()
    CANCELLED = auto()


class Answer(StrEnum):
    """What a provider can call back with."""

    SUCCESS = auto()
    FAILURE = auto()
    CANCEL = auto()
    TIMEOUT = auto()


@mutable
class Seller:
    """The activity that a purchase was made from."""

    activity: str
    edition: str
    item: str
    """The activity's own name for what it sold."""
    backlog: dict[str, Count]
    """The prizes that come with it. They are paid outright if the run ends before it is paid."""


@record
class Payment:
    at: Millis
    cents: Count


@mutable
class Purchase:
    number: Count
    product: str
    cents: Count
    rewards: dict[str, Count]
    """As the catalogue had them when it was created."""
    created_at: Millis
    trail: Annotated[list[Step], MinLen(1)]
    reference: str | None = None
    """The provider's name for its checkout."""
    answer: Answer | None = None
    ignored_callbacks: Count = 0
    seller: Seller | None = None

    @property
    def step(self) -> Step:
        return self.trail[-1]

    @property
    def is_open(self) -> bool:
        return self.step in (Step.CREATED, Step.PENDING_PAYMENT)


@mutable
class Store:
    purchases: list[Purchase] = field(default_factory=list)
    """The latest, from the oldest on. Only the last can be open."""
    bought: dict[str, Count] = field(default_factory=dict)
    payments: list[Payment] = field(default_factory=list)
    """The latest that succeeded, from the oldest on."""

    def pending_with(self, activity: str) -> Purchase | None:
        """The open purchase, if it is of something that this activity sells."""
        one = self.open_purchase
        return one if one and one.seller and one.seller.activity == activity else None

    @property
    def open_purchase(self) -> Purchase | None:
        return next((one for one in self.purchases[-1:] if one.is_open), None)
