"""Toasts that wait for a calm page, as a popup that opens would wipe them."""

from typing import NamedTuple

from game.content.flows import Flow
from game.content.meta.market import Stall
from game.core.event import Event
from game.meta.events import ExchangeClosed, PiggyBankFed
from game.meta.openings import just_opened
from game.ui.meta.market_doors import STALL_PICTURES
from game.ui.stage import Stage


class _Toast(NamedTuple):
    words: str
    picture: str


class News:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._kit = stage, stage.kit
        self._waiting: list[_Toast] = []
        # What had opened before this launch may have been told of then. Its door is marked.
        self._announced = {row.feature for row in just_opened(stage.game.world)}
        stage.watch(self._note)

    def tell(self) -> None:
        """One at a time."""
        kit, page = self._kit, self._stage.scenes.page
        if kit.toasts.showing:
            return
        if self._waiting:
            kit.sound.play("coin")
            kit.toasts.show(*self._waiting.pop(0))
        elif page.flow is Flow.HOME and not (page.quiet or self._stage.scenes.in_transition):
            self._announce_an_opening()

    def _note(self, event: Event) -> None:
        say = self._kit.say
        if isinstance(event, PiggyBankFed) and event.is_full:
            words = say("market.toast.piggy", count=event.gems)
            self._waiting.append(_Toast(words, STALL_PICTURES[Stall.PIGGY_BANK]))
        elif isinstance(event, ExchangeClosed) and (coins := sum(n for _, n in event.rewards)):
            words = say("market.toast.leftovers", count=coins)
            self._waiting.append(_Toast(words, STALL_PICTURES[Stall.EXCHANGE]))

    def _announce_an_opening(self) -> None:
        kit, rows = self._kit, self._stage.ask(just_opened)
        if row := next((row for row in rows if row.feature not in self._announced), None):
            self._announced.add(row.feature)
            kit.sound.play("unlock")
            words = kit.say("today.opened", name=kit.say(f"feature.{row.feature}"))
            kit.toasts.show(words, row.picture or "icons/info", kit.canvas.bounds.center)
