"""The live events, the adverts and the sandbox store."""

from game.content.liveops.activities import Deed, Mechanic
from game.core.activities.state import Status
from game.core.economy.buying_energy import BuyEnergy, energy_offer
from game.core.store.adverts import WatchForBubble, WatchForRecharge
from game.engine.buying import BuyProduct, all_on_sale
from game.lab.bot.outlook import Outlook, Suggestions
from game.liveops.album_commands import OpenStarChest
from game.liveops.commands import Claim, Introduce, Join, WatchAndClaim
from game.liveops.dice_commands import Roll
from game.liveops.mechanics.dice import Dice
from game.liveops.mechanics.tasks import TaskList
from game.liveops.roster import roster

_SIGNUP = Status.SIGNUP
_ENERGY_FOR_A_TIMED_RUN = 60


def take_part(outlook: Outlook) -> Suggestions:
    """It starts a clock only with the energy to beat it."""
    for name, live in roster(outlook.world).lives.items():
        run = live.run
        if not run.introduced:
            yield Introduce(name)
        if run.unclaimed:
            yield from (WatchAndClaim(name), Claim(name))
        if run.status is _SIGNUP and outlook.energy >= _ENERGY_FOR_A_TIMED_RUN:
            yield Join(name, outlook.style.difficulty if run.mechanic is Mechanic.ESCAPE else None)
            yield Join(name)


def spend_for_a_task(outlook: Outlook) -> Suggestions:
    """Even a miser buys energy when a task asks for gems to be spent."""
    lists = (live for live in roster(outlook.world).running if isinstance(live, TaskList))
    asked = (task.row.deed for live in lists for task in live.waiting_tasks())
    if Deed.GEMS_SPENT in asked and energy_offer(outlook.world).gems <= outlook.spare_gems:
        yield BuyEnergy()


def watch_adverts(outlook: Outlook) -> Suggestions:
    """Watches one for a bubble that holds what an order lacks."""
    for cell, piece in outlook.bubbles:
        if piece.id in outlook.lacking:
            yield WatchForBubble(cell)


def watch_to_go_on(outlook: Outlook) -> Suggestions:
    if outlook.energy:
        yield from (WatchForRecharge(cell) for cell, _ in outlook.useful_generators())


def play_games(outlook: Outlook) -> Suggestions:
    """It bets all that it can, and saves its stars for the best chest."""
    for live in roster(outlook.world).running:
        if isinstance(live, Dice):
            yield from (Roll(live.id, bet) for bet in sorted(live.rules.bets, reverse=True))
    if chests := outlook.content.liveops.star_chests:
        yield OpenStarChest(max(chests))


def take_offers(outlook: Outlook) -> Suggestions:
    """A pass before any other offer, and then the cheapest."""
    if cents := outlook.style.cents:
        passes = {row.id for row in outlook.content.tables.pass_tiers}
        offers = (one for one in all_on_sale(outlook.world) if one.product.cents <= cents)
        for one in sorted(
            offers, key=lambda one: (one.product.id not in passes, one.product.cents)
        ):
            yield BuyProduct(one.product.id, one.seller.item if one.seller else None)


def top_up(outlook: Outlook) -> Suggestions:
    """Buys the dearest product that it can afford, once both energy and gems have run low."""
    if not outlook.energy and outlook.spare_gems < outlook.style.gems_for_energy:
        products = sorted(outlook.content.shelf, key=lambda row: -row.cents)
        yield from (BuyProduct(row.id) for row in products if row.cents <= outlook.style.cents)
