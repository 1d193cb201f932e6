"""What the till needs of a payment provider."""

from typing import Protocol

from game.core.store.purchasing import Callback
from game.core.store.state import Purchase


class Provider(Protocol):
    def open_checkout(self, purchase: Purchase) -> str:
        """Returns a reference that no other checkout has."""
        ...

    def callbacks(self) -> list[Callback]:
        """Each is given again and again, across restarts, until it has been acknowledged."""
        ...

    def acknowledge(self, callbacks: list[Callback]) -> None: ...
