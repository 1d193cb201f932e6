"""The live events, the adverts and the sandbox store."""

from game.content.liveops.activities import Mechanic
from game.content.liveops.contests import Difficulty
from game.core.activities.state import Status
from game.core.store.adverts import WatchForBubble, WatchForRecharge
from game.core.store.purchasing import BuyProduct
from game.lab.bot.outlook import Outlook, Suggestions
from game.liveops.commands import Claim, Introduce, Join, WatchAndClaim
from game.liveops.roster import roster

_SIGNUP = Status.SIGNUP
_ENERGY_FOR_A_TIMED_RUN = 60
_ENERGY_FOR = {Difficulty.HARD: 1200, Difficulty.NORMAL: 600}


def take_part(outlook: Outlook) -> Suggestions:
    """It starts a clock only with the energy to beat it."""
    for name, live in roster(outlook.world).lives.items():
        run = live.run
        if not run.introduced:
            yield Introduce(name)
        if run.unclaimed:
            yield from (WatchAndClaim(name), Claim(name))
        if run.status is _SIGNUP and outlook.energy >= _ENERGY_FOR_A_TIMED_RUN:
            bold = _ENERGY_FOR.items() if run.mechanic is Mechanic.ESCAPE else ()
            yield from (Join(name, level) for level, energy in bold if outlook.energy >= energy)
            yield Join(name)


def watch_adverts(outlook: Outlook) -> Suggestions:
    """For a bubble that an order lacks."""
    for cell, piece in outlook.bubbles:
        if piece.id in outlook.lacking:
            yield WatchForBubble(cell)


def watch_to_go_on(outlook: Outlook) -> Suggestions:
    if outlook.energy:
        yield from (WatchForRecharge(cell) for cell, _ in outlook.useful_generators())


def top_up(outlook: Outlook) -> Suggestions:
    """With the dearest product that it can afford, once both energy and gems have run low."""
    if not outlook.energy and outlook.spare_gems < outlook.style.gems_for_energy:
        products = sorted(outlook.content.tables.products, key=lambda row: -row.cents)
        yield from (BuyProduct(row.id) for row in products if row.cents <= outlook.style.cents)
