"""While its activity runs, orders bring tokens. They can be traded until well after its end."""

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import NEVER, SECOND, Millis
from game.content.economy import Currency
from game.content.features import Feature
from game.content.meta.market import Stall, TradeRow
from game.core.activities.state import Edition, Run, Status
from game.core.economy.costs import balance_of, charge, shortfall_of
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.meta.belongings import add_supply
from game.core.meta.state import Exchange
from game.core.unlocks import bar_on, is_open
from game.core.world import World
from game.liveops.calendar import next_opening
from game.liveops.gates import admits, shared_edition
from game.meta.events import ExchangeClosed, ExchangeOpened
from game.meta.market.paying import pay_out


def host_run(world: World) -> Run | None:
    """The run of the activity that hosts the exchange. None unless tokens can be earned now."""
    run = world.state.activities.runs.get(world.content.tables.market.exchange_host)
    return run if run and run.status is not Status.SETTLING else None


def host_edition(world: World) -> Edition | None:
    """The host's present edition, or else the next that the calendar has for this player."""
    if run := host_run(world):
        return run.edition
    row = world.content.liveops.activities.get(world.content.tables.market.exchange_host)
    if row and admits(world, row):
        window = next_opening(world.content, row.id, world.state.utc)
        return shared_edition(world, window) if window else None
    return None


def exchange_now(world: World) -> Exchange | None:
    """The open exchange, fresh for each run of the host. Its first token or trade saves it."""
    kept, run = world.state.meta.market.exchange, host_run(world)
    if run is None or (kept and kept.edition == run.edition.key):
        return kept
    return Exchange(run.edition.key, _outlasting(world, run.edition.ends_at))


def _outlasting(world: World, end: Millis | None) -> Millis | None:
    return None if end is None else end + world.content.tables.market.exchange_outlasts_s * SECOND


def follow_host(world: World) -> None:
    """If the host's window has been moved or stretched under it, it keeps its trades and tokens."""
    kept, run = world.state.meta.market.exchange, host_run(world)
    if kept is None or run is None:
        return
    was_not_over = (kept.closes_at or NEVER) > (_outlasting(world, world.state.now) or 0)
    if was_not_over or kept.edition == run.edition.key:
        kept.edition, kept.closes_at = run.edition.key, _outlasting(world, run.edition.ends_at)


def trades_left(exchange: Exchange, row: TradeRow) -> int | None:
    return max(0, row.limit - exchange.traded.get(row.id, 0)) if row.limit else None


def _keep(world: World, exchange: Exchange) -> None:
    if world.state.meta.market.exchange is not exchange:
        world.state.meta.market.exchange = exchange
        world.emit(ExchangeOpened())


def earn_tokens(world: World, _cause: object) -> None:
    if host_run(world) and is_open(world, Feature.EXCHANGE) and (exchange := exchange_now(world)):
        settings = world.content.tables.market
        _keep(world, exchange)
        add_supply(world, settings.exchange_token, settings.tokens_per_order, Cause.ORDER)


def closing_time(world: World) -> Millis | None:
    exchange = world.state.meta.market.exchange
    return exchange.closes_at if exchange else None


def close_if_due(world: World) -> None:
    if (closes_at := closing_time(world)) is None or closes_at > world.state.now:
        return
    world.state.meta.market.exchange, settings = None, world.content.tables.market
    if left := balance_of(world, settings.exchange_token):
        rewards = {Currency.COIN.value: left * settings.leftover_coins}
        world.emit(ExchangeClosed(tuple(rewards.items())))
        charge(world, {settings.exchange_token: left}, Cause.MARKET, Stall.EXCHANGE)
        grant(world, rewards, Cause.MARKET, Stall.EXCHANGE)


@record
class Trading:
    exchange: Exchange
    row: TradeRow

    def apply(self, world: World) -> None:
        traded, row = self.exchange.traded, self.row
        _keep(world, self.exchange)
        traded[row.id] = traded.get(row.id, 0) + 1
        pay_out(world, Stall.EXCHANGE, row.rewards, row.cost)


@record
class Trade:
    trade: str

    def check(self, world: World) -> Refusal | Trading:
        row = world.content.meta.trades.get(self.trade)
        if (barred := bar_on(world, Feature.EXCHANGE)) or row is None:
            return barred or Refusal(Reason.NO_SUCH_OFFER)
        if (exchange := exchange_now(world)) is None:
            return Refusal(Reason.NOT_RUNNING)
        if trades_left(exchange, row) == 0:
            return Refusal(Reason.SOLD_OUT)
        return shortfall_of(world, row.cost) or Trading(exchange, row)
