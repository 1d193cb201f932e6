"""Orders the steps of a purchase so that a kill between any two neither loses nor repeats it.

The checkout is saved before anyone can pay for it, or else it is cancelled. A callback is
acknowledged only when what it brought has been saved.
"""

from typing import Generic, TypeVar

from game.base.refusal import Reason, Refusal
from game.core.command import AnyCommand
from game.core.event import Event
from game.core.store.purchasing import Callback, OpenCheckout
from game.core.store.state import Answer, Step, Store
from game.engine.buying import CreatePurchase
from game.engine.game import Outcome
from game.payments.provider import Provider
from game.payments.sandbox import Choice, SandboxProvider
from game.persistence.store import SaveFailedError
from game.session import Session

ProviderT = TypeVar("ProviderT", bound=Provider)


class Till(Generic[ProviderT]):
    def __init__(self, session: Session, provider: ProviderT) -> None:
        self.provider = provider
        self._session = session

    @property
    def _store(self) -> Store:
        return self._session.game.state.store

    def begin(self, product: str, item: str | None = None) -> Outcome:
        created = self._session.run(CreatePurchase(product, item))
        return created if isinstance(created, Refusal) else created + self.resume()

    def resume(self) -> list[Event]:
        """Takes every step that needs no answer. Call it when a game is opened."""
        events, purchase = list[Event](), self._store.open_purchase
        opened = purchase is not None and purchase.step is Step.CREATED
        if purchase and opened:
            events += self._run(OpenCheckout(self.provider.open_checkout(purchase)))
        callbacks = self.provider.callbacks()
        for callback in callbacks:
            events += self._run(callback)
        if not (events or callbacks):
            return []
        try:
            self._session.save()
        except SaveFailedError:  # The session keeps it, for the player to be told.
            if opened and purchase and purchase.reference:
                events += self._run(Callback(purchase.reference, Answer.CANCEL))
        else:
            self.provider.acknowledge(callbacks)
        return events

    def _run(self, command: AnyCommand) -> list[Event]:
        outcome = self._session.run(command)
        return [] if isinstance(outcome, Refusal) else outcome


class SandboxTill(Till[SandboxProvider]):
    def __init__(self, session: Session) -> None:
        save = session.save_path
        super().__init__(session, SandboxProvider(save and save.with_name(f"{save.name}.payments")))

    def answer(self, choice: Choice) -> Outcome:
        """For the latest purchase, even if that has ended."""
        reference = self._store.purchases[-1].reference if self._store.purchases else None
        if reference is None:
            return Refusal(Reason.NO_SUCH_PURCHASE)
        self.provider.decide(reference, choice)
        return self.resume()
