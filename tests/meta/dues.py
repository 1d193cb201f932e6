"""A game in which every daily system has something to be claimed."""

from game.base.units import DAY
from game.content.meta.perks import Perk
from game.content.meta.welcome import Book
from game.core.cheats import Give
from game.engine.buying import BuyProduct
from game.liveops.commands import Claim
from game.meta.achievements import ClaimAchievement
from game.meta.bundles import OpenBundle
from game.meta.chores import ClaimChore
from game.meta.collecting import FinishCollection
from game.meta.favours import BuyFavour
from game.meta.greetings import Kindle
from game.meta.market.daily_stall import BuyAtStall
from game.meta.market.exchange import Trade
from game.meta.market.monthly_card import ClaimCard
from game.meta.market.points import ClaimPoints
from game.meta.patrol import QuickPatrol, SendSled, UnloadSled, WatchForPatrol
from game.meta.sign_in import MakeUp, SignIn
from game.meta.well import FreeWish, WatchForWish
from tests.liveops.support import serve
from tests.meta.support import only_one, valley
from tests.support import do

CLAIMS = (
    *(SignIn(), SignIn(Book.FRIENDS), MakeUp(2), Kindle(), ClaimChore("daily")),
    *(ClaimAchievement(), UnloadSled(), QuickPatrol(), WatchForPatrol()),
    *(FreeWish("copper"), WatchForWish("copper"), OpenBundle("SupplyBundle", 1)),
    *(FinishCollection("FirstFriends"), BuyFavour(Perk.TIPS), BuyAtStall(1), Trade("Shards")),
    *(ClaimCard(), ClaimPoints(), Claim("RelayPacks")),
)


def with_everything_due():
    """At noon on a Wednesday, during the cup."""
    game = valley(
        "Tournament",
        "RelayPacks",
        chores=only_one("chores", amount=1),
        achievements=only_one("achievements", amount=1),
        favours=only_one("favours"),
        patrol={"quick_limit": 1},
    )
    do(game, SignIn(), SendSled(), BuyProduct("monthly_card"))
    game.advance(2 * DAY)
    for item in ("Gem", "Coin", "Thanks", "Rosette"):
        do(game, Give(item, 500))
    do(game, *(Give(item, 1) for item in ("SupplyBundle", "Cinder", "Biscuit", "Thimble")))
    serve(game)
    return game
