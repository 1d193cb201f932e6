"""Watches a game's events, and writes the diary."""

from collections import Counter
from collections.abc import Callable
from statistics import fmean
from typing import Any

from game.base.units import HOUR, SECOND, Millis
from game.content.economy import Currency
from game.core.board.events import Awarded, Collected
from game.core.chests.events import Unpacked
from game.core.economy.events import Cause, CurrencyChanged, GiftQueued
from game.core.event import Event
from game.core.orders.cost import cost_in_energy
from game.core.orders.events import OrderOpened, OrderRerolled, OrderServed, OrderWithdrawn
from game.core.story.chapters import chapter_number, current_entry
from game.core.story.events import Built, LevelReached
from game.core.story.route import builds_made
from game.core.world import World
from game.lab.simulation.board_health import BoardHealth, board_health
from game.lab.simulation.diary import Day, Diary, Ending, coarse
from game.lab.simulation.event_watch import EventWatch
from game.liveops.events import (
    ActivityChanged,
    OrderBonus,
    PrizesPaid,
    PrizeWon,
    RoundEnded,
    StarChestOpened,
    WareSold,
)

CARD_PACK = "card_pack"
CHEST = "chest"


class Recorder:
    def __init__(self, world: World, diary: Diary) -> None:
        self._world, self._state, self._diary = world, world.state, diary
        self._started = self._served_at = world.state.now
        self._dealt_at = {order.id: self._started for order in world.state.orders.open}
        self._today = Counter[str]()
        self._boards: list[BoardHealth] = []
        self._totals = self._running_totals()
        self._payer = self._collecting = ""
        """The activity that paid last, and the kind of piece that was collected last."""
        self._watch = watch = EventWatch(world, diary)
        self._handlers: dict[type, Callable[[Any], None]] = {
            CurrencyChanged: self._note_currency,
            Collected: self._note_collection,
            PrizesPaid: self._note_payer,
            OrderBonus: self._note_payer,
            StarChestOpened: self._note_payer,
            GiftQueued: self._note_gift,
            Awarded: self._note_gift,
            Unpacked: self._note_chest,
            OrderOpened: self._note_order,
            OrderServed: self._note_serving,
            OrderRerolled: self._forget_order,
            OrderWithdrawn: self._forget_order,
            LevelReached: self._note_level,
            Built: self._note_build,
            ActivityChanged: watch.note_change,
            RoundEnded: watch.note_round,
            PrizeWon: watch.note_prize,
            WareSold: watch.note_sale,
        }
        diary.level_seconds[world.state.story.level] = 0

    @property
    def _seconds(self) -> int:
        return (self._state.now - self._started) // SECOND

    def note(self, events: list[Event]) -> None:
        handlers = self._handlers
        for event in events:
            if (kind := type(event)) in handlers:
                handlers[kind](event)

    def note_purchase(self, cents: int) -> None:
        self._today["cents"] += cents

    def begin_visit(self) -> None:
        self._watch.arrive()

    def end_visit(self, duration: Millis, commands: int, ending: Ending) -> None:
        diary, health = self._diary, board_health(self._world)
        self._watch.leave()
        self._today.update(commands=commands, seconds=duration // SECOND)
        self._boards.append(health)
        diary.visit_seconds[coarse(duration // SECOND)] += 1
        diary.endings[ending] += 1
        diary.free_cells[health.free_cells] += 1
        patience = self._world.content.tables.warnings.stuck_hours * HOUR
        if diary.stuck_at_s is None and self._state.now - self._served_at >= patience:
            diary.stuck_at_s = self._seconds

    def end_day(self) -> None:
        world, wallet, today = self._world, self._state.wallet, self._today
        before, self._totals = self._totals, self._running_totals()
        totals, boards = self._totals - before, self._boards or [board_health(world)]
        self._diary.days.append(
            Day(
                self._state.story.level,
                chapter_number(world, current_entry(world).chapter),
                builds_made(world),
                wallet[Currency.COIN],
                wallet[Currency.GEM],
                wallet[Currency.ENERGY],
                today["commands"],
                today["seconds"],
                today["orders"],
                today["order_coins"],
                totals[Currency.COIN],
                totals[Currency.ENERGY],
                totals[Currency.GEM],
                today["cents"],
                *(round(fmean(values), 2) for values in zip(*boards, strict=True)),
            )
        )
        self._today, self._boards = Counter(), []

    def close(self) -> None:
        self._watch.close()
        for dealt_at in self._dealt_at.values():
            self._note_wait(dealt_at)

    def _running_totals(self) -> Counter[Currency]:
        """Coins and gems earned, and energy spent."""
        totals = Counter({Currency.ENERGY: self._diary.sinks[Currency.ENERGY, Cause.PRODUCE]})
        for (currency, _), amount in self._diary.sources.items():
            totals[currency] += 0 if currency is Currency.ENERGY else amount
        return totals

    def _label(self, cause: Cause) -> str:
        if cause is Cause.ACTIVITY:
            return self._payer or cause.value
        return self._collecting if cause is Cause.COLLECT else cause.value

    def _note_currency(self, event: CurrencyChanged) -> None:
        if event.amount < 0:
            self._diary.sinks[event.currency, event.cause] -= event.amount
        else:
            self._diary.sources[event.currency, self._label(event.cause)] += event.amount

    def _note_collection(self, event: Collected) -> None:
        is_pack = event.piece in self._world.content.card_packs
        self._collecting = CARD_PACK if is_pack else Cause.COLLECT.value

    def _note_payer(self, event: PrizesPaid | OrderBonus | StarChestOpened) -> None:
        self._payer = event.activity

    def _note_gift(self, event: GiftQueued | Awarded) -> None:
        self._note_free_piece(event.piece, self._label(event.cause))

    def _note_chest(self, event: Unpacked) -> None:
        self._note_free_piece(event.piece, CHEST)

    def _note_free_piece(self, piece: str, source: str) -> None:
        if energy := self._world.content.pieces[piece].equiv_energy:
            self._diary.free_pieces[source] += energy

    def _note_order(self, event: OrderOpened) -> None:
        self._dealt_at[event.order] = self._state.now
        self._diary.order_costs[coarse(cost_in_energy(self._world, event.pieces))] += 1

    def _note_serving(self, event: OrderServed) -> None:
        self._served_at = self._state.now
        self._today.update(orders=1, order_coins=event.coins)
        self._note_wait(self._dealt_at.pop(event.order))

    def _note_wait(self, dealt_at: Millis) -> None:
        self._diary.order_waits[coarse((self._state.now - dealt_at) // SECOND)] += 1

    def _forget_order(self, event: OrderRerolled | OrderWithdrawn) -> None:
        self._dealt_at.pop(event.order, None)

    def _note_level(self, event: LevelReached) -> None:
        self._diary.level_seconds[event.level] = self._seconds

    def _note_build(self, _: Built) -> None:
        if not self._state.story.prices:
            self._diary.story_finished_s = self._seconds
