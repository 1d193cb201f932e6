"""Letters: each arrives once, and pays once if it is collected before it expires."""

from typing import Self

from game.base.record import record
from game.base.refusal import Reason, Refusal
from game.base.units import DAY, to_millis
from game.content.economy import CURRENCIES
from game.content.mail import Mail
from game.core.economy.events import Cause
from game.core.economy.rewards import grant
from game.core.economy.wallet import spend
from game.core.event import Event
from game.core.player.state import Letter
from game.core.world import World


@record
class LetterReceived(Event):
    letter: int


@record
class LetterRead(Event):
    letter: int


@record
class LetterCollected(Event):
    letter: int


def is_expired(world: World, letter: Letter) -> bool:
    return letter.expires_at <= world.state.now


def is_collectable(world: World, letter: Letter) -> bool:
    """True while its rewards can be taken. One that names a lost item waits for it to return."""
    known = all(map(world.content.is_item, letter.rewards))
    return bool(letter.rewards) and known and not letter.collected and not is_expired(world, letter)


def needs_attention(world: World, letter: Letter) -> bool:
    return is_collectable(world, letter) or not (letter.read or is_expired(world, letter))


def has_unopened_parcel(world: World) -> bool:
    return any(is_collectable(world, one) and not one.read for one in world.state.inbox.letters)


def inbox_pages(world: World) -> list[list[Letter]]:
    """The newest first. An empty inbox has one empty page."""
    letters, size = world.state.inbox.letters[::-1], world.content.tables.player.letters_per_page
    return [letters[start : start + size] for start in range(0, len(letters), size)] or [[]]


def _letter(world: World, number: int) -> Refusal | Letter:
    found = (letter for letter in world.state.inbox.letters if letter.number == number)
    return next(found, Refusal(Reason.NO_SUCH_LETTER))


def reuses_an_id(world: World, mail: Mail) -> bool:
    """True if a letter that came under this mail's id says or gives something else."""
    received = world.state.inbox.received
    letter = _letter(world, received.index(mail.id) + 1) if mail.id in received else None
    if not isinstance(letter, Letter):
        return False
    return (letter.title, letter.body, letter.rewards) != (mail.title, mail.body, mail.rewards)


@record
class Receive:
    mail: Mail

    def check(self, world: World) -> Refusal | Self:
        if self.mail.id in world.state.inbox.received:
            return Refusal(Reason.ALREADY_RECEIVED)
        too_late = self.mail.expires and to_millis(self.mail.expires) <= world.state.utc
        return Refusal(Reason.LETTER_EXPIRED) if too_late else self

    def apply(self, world: World) -> None:
        mail, state, inbox = self.mail, world.state, world.state.inbox
        ends = [to_millis(mail.expires) - state.epoch] if mail.expires else []
        if mail.days or not ends:
            ends.append(state.now + (mail.days or world.content.tables.player.letter_days) * DAY)
        inbox.received.append(mail.id)
        number = len(inbox.received)
        inbox.letters.append(
            Letter(
                number,
                dict(mail.title),
                dict(mail.body),
                mail.sender,
                dict(mail.rewards),
                min(ends),
            )
        )
        self._make_room(world)
        world.emit(LetterReceived(number))

    def _make_room(self, world: World) -> None:
        letters = world.state.inbox.letters
        surplus = max(0, len(letters) - world.content.tables.player.letters_kept)
        spare = [one for one in letters if not is_collectable(world, one)]
        for letter in sorted(spare, key=lambda one: needs_attention(world, one))[:surplus]:
            letters.remove(letter)


@record
class Reading:
    letter: Letter

    def apply(self, world: World) -> None:
        self.letter.read = True
        world.emit(LetterRead(self.letter.number))


@record
class ReadLetter:
    number: int

    def check(self, world: World) -> Refusal | Reading:
        letter = _letter(world, self.number)
        return letter if isinstance(letter, Refusal) else Reading(letter)


@record
class Payout:
    letter: Letter

    def apply(self, world: World) -> None:
        """A deduction takes what there is, and leaves no debt."""
        self.letter.read = self.letter.collected = True
        world.emit(LetterCollected(self.letter.number))
        for item, amount in self.letter.rewards.items():
            if amount > 0:
                grant(world, {item: amount}, Cause.MAIL, str(self.letter.number))
            elif currency := CURRENCIES.get(item):
                spend(world, currency, min(-amount, world.state.wallet[currency]), Cause.MAIL)


@record
class CollectLetter:
    number: int | None = None
    """None for the oldest that has something to collect."""

    def check(self, world: World) -> Refusal | Payout:
        if self.number is None:
            waiting = (one for one in world.state.inbox.letters if is_collectable(world, one))
            return next(map(Payout, waiting), Refusal(Reason.NOTHING_TO_COLLECT))
        letter = _letter(world, self.number)
        if isinstance(letter, Refusal):
            return letter
        if is_collectable(world, letter):
            return Payout(letter)
        too_late = is_expired(world, letter) and letter.rewards and not letter.collected
        return Refusal(Reason.LETTER_EXPIRED if too_late else Reason.NOTHING_TO_COLLECT)
