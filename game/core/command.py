"""The two halves of every action: a check that only reads, and a plan that cannot fail."""

from typing import Protocol, TypeVar

from game.base.refusal import Refusal
from game.core.world import World


class Plan(Protocol):
    def apply(self, world: World) -> None: ...


PlanT_co = TypeVar("PlanT_co", bound=Plan, covariant=True)


class Command(Protocol[PlanT_co]):
    def check(self, world: World) -> Refusal | PlanT_co: ...


AnyCommand = Command[Plan]
