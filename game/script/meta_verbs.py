"""The verbs of the daily systems."""

from functools import partial

from game.meta.achievements import ClaimAchievement
from game.meta.bundles import OpenBundle
from game.meta.chores import ClaimChore, RerollChore
from game.meta.collecting import FinishCollection
from game.meta.companions import Adopt, TakeAlong, Train
from game.meta.favours import BuyFavour
from game.meta.friends import GiveTreat, Talk
from game.meta.greetings import Kindle
from game.meta.market.daily_stall import BuyAtStall, RerollStall
from game.meta.market.exchange import Trade
from game.meta.market.monthly_card import ClaimCard
from game.meta.market.points import ClaimPoints
from game.meta.patrol import QuickPatrol, SendSled, UnloadSled, WatchForPatrol
from game.meta.sign_in import MakeUp, SignIn
from game.meta.well import FreeWish, WatchForWish, Wish
from game.script.verbs import Verb

META_VERBS = {
    "sign": Verb("[BOOK]", "sign in for today, in the guest book or with the friends", SignIn),
    "makeup": Verb("N [BOOK]", "sign for that missed day of the round, with gems", MakeUp),
    "kindle": Verb("", "light the newcomer's or the returner's boost", Kindle),
    "chore claim": Verb(
        "LIST [N]", "claim the Nth chore of a list, or all that is due", ClaimChore
    ),
    "chore reroll": Verb("LIST N", "swap the Nth chore of a list", RerollChore),
    "achieve": Verb("[ACHIEVEMENT]", "claim it, or all that are completed", ClaimAchievement),
    "patrol send": Verb("", "send the sled out for the first time", SendSled),
    "patrol unload": Verb("", "take what the sled has gathered", UnloadSled),
    "patrol quick": Verb("", "make a quick patrol, for energy", QuickPatrol),
    "watch patrol": Verb("", "watch an advert for a quick patrol", WatchForPatrol),
    "wish free": Verb("POOL", "make the day's free wish", FreeWish),
    "wish once": Verb("POOL", "make a wish, for a ticket or for gems", Wish),
    "wish ten": Verb("POOL", "make ten, for tickets and then gems", partial(Wish, ten=True)),
    "watch wish": Verb("POOL", "watch an advert for a wish", WatchForWish),
    "open": Verb("BUNDLE N", "take the Nth prize of a choice bundle", OpenBundle),
    "pet adopt": Verb("PET", "adopt it with its shards", Adopt),
    "pet train": Verb("PET", "raise it a level, with shards and coins", Train),
    "pet choose": Verb("PET", "put it beside the board", TakeAlong),
    "friend treat": Verb("FRIEND", "give them a treat", GiveTreat),
    "friend talk": Verb("FRIEND", "reach the level that there are hearts for", Talk),
    "buy favour": Verb("PERK", "buy a level of it in the friends' shop", BuyFavour),
    "complete": Verb("COLLECTION", "take the perk of a whole collection", FinishCollection),
    "buy stall": Verb("N", "buy the Nth good of the daily stall", BuyAtStall),
    "market reroll": Verb("", "draw the daily stall's unsold goods afresh", RerollStall),
    "market trade": Verb("TRADE", "make it at the exchange", Trade),
    "market card": Verb("", "claim today's reward of the monthly card", ClaimCard),
    "market points": Verb("", "claim the prizes for purchase points", ClaimPoints),
}
