from game.base.record import mutable
from game.base.units import Count, Millis
from game.content.economy import Currency


@mutable
class Wallet:
    balances: dict[Currency, Count]
    next_energy_at: Millis | None = None
    """None while energy is at its cap or over it."""

    def __getitem__(self, currency: Currency) -> int:
        return self.balances.get(currency, 0)
