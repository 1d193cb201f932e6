"""Toasts about the market. They wait for a calm page, as a popup that opens would wipe them."""

from collections.abc import Iterable

from game.core.event import Event
from game.meta.events import ExchangeClosed, PiggyBankFed
from game.ui.kit.kit import Kit


class MarketNews:
    def __init__(self, kit: Kit, missed: Iterable[Event]) -> None:
        self._kit = kit
        self._waiting: list[tuple[str, int, str]] = []
        for event in missed:
            self.hear(event)

    def hear(self, event: Event) -> None:
        if isinstance(event, PiggyBankFed) and event.is_full:
            self._waiting.append(("piggy", event.gems, "products/piggy1"))
        elif isinstance(event, ExchangeClosed) and (coins := sum(n for _, n in event.rewards)):
            self._waiting.append(("leftovers", coins, "meta/market/exchange"))

    def tell(self) -> None:
        kit = self._kit
        if self._waiting and not kit.toasts.showing:
            topic, count, picture = self._waiting.pop(0)
            kit.sound.play("coin")
            kit.toasts.show(kit.say(f"market.toast.{topic}", count=count), picture)
