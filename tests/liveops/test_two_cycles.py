"""With every activity on, a level-35 bot plays 56 days, and reopens its save on each."""

from collections import Counter

from game.base.units import DAY, SECOND
from game.content.economy import Currency
from game.core.economy.events import CurrencyChanged
from game.engine.digest import digest
from game.engine.game import Game
from game.engine.invariants import broken_invariants
from game.lab.bot import Bot
from game.lab.bot.style import Style
from game.lab.rehearsal import with_every_activity
from game.liveops.events import PrizesPaid, WareSold
from game.persistence.presets import load_preset
from tests.liveops.support import DAY_ONE
from tests.support import content, of_type, reloaded

PAYDAY = 39
"""It buys nothing before, so that it is in the segment silence for a while."""


def visit(game, cents):
    bot, events = Bot(game, Style(cents=cents)), []
    while played := bot.play():
        ticks = game.advance(SECOND)
        bot.see(ticks)
        events += played[1] + ticks
        if of_type(played[1], WareSold):
            cents = max(0, cents - game.state.store.payments[-1].cents)
            bot.restyle(Style(cents=cents))
    return events


def test_the_ledger_balances_and_every_activity_is_played():
    state = load_preset("level-35")
    state.move_to(DAY_ONE)
    game = Game(with_every_activity(content()), state)
    books, paid, sold = Counter(state.wallet.balances), set(), set()
    for day in range(56):
        events = visit(game, 0 if day < PAYDAY else 1000)
        events += game.advance(game.state.next_midnight + DAY // 2 - game.state.now, away=True)
        for change in of_type(events, CurrencyChanged):
            books[change.currency] += change.amount
        paid |= {event.activity for event in of_type(events, PrizesPaid)}
        sold |= {event.activity for event in of_type(events, WareSold)}

        before, game = digest(game.state), reloaded(game).game
        assert digest(game.state) == before
        assert {money: game.state.wallet[money] for money in Currency} == dict(books)
        assert list(broken_invariants(game.world)) == []
    index = content().liveops
    # A preset's once-in-a-game events are behind it.
    assert index.activities.keys() - index.lifetimes.keys() - paid - sold == set()
    assert {*index.pass_tiers, *index.links, *index.packs} - index.lifetimes.keys() - sold == set()
