"""The verbs that stand for one game command each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.base.grid import Cell
from game.core.board.gifts import PlaceGift
from game.core.board.moving import Move
from game.core.board.selling import Sell, Undo
from game.core.board.skipping import Skip
from game.core.board.state import MINIGAME
from game.core.board.tapping import Tap
from game.core.bonuses.bubbles import BuyBubble, PopBubble
from game.core.cheats import Clear, JumpToChapter, JumpToLevel, Put
from game.core.chests.choosing import Choose
from game.core.command import AnyCommand
from game.core.economy.buying_energy import BuyEnergy
from game.core.guide.steps import Acknowledge, SkipGuide
from game.core.orders.rerolling import Reroll
from game.core.orders.serving import Deliver
from game.core.player.inbox import CollectLetter, ReadLetter
from game.core.player.looks import Wear
from game.core.player.naming import Rename
from game.core.player.rating import Rate
from game.core.popups import Dismiss
from game.core.production.boost import SetBoost
from game.core.shop.buying import BuyOffer
from game.core.shop.stocking import RefreshShop
from game.core.store.adverts import WatchForBubble, WatchForRecharge
from game.core.story.building import Begin, Build, Finish
from game.core.warehouse.expanding import Expand
from game.core.warehouse.storing import Fetch, SortWarehouse, Store
from game.engine.buying import BuyProduct
from game.liveops.album_commands import OpenStarChest
from game.liveops.board_commands import PlacePiece, SeeScene, Transfer
from game.liveops.cheats import Score
from game.liveops.commands import Claim, Introduce, Join, Visit, WatchAndClaim
from game.liveops.dice_commands import Roll


class Verb(NamedTuple):
    usage: str
    summary: str
    command: Callable[..., AnyCommand]


def _side_move(board: str, source: Cell, target: Cell) -> Move:
    return Move(source, target, board)


VERBS = {
    "tap": Verb("CELL", "produce, unlock, open or collect", Tap),
    "move": Verb("CELL CELL", "drop one cell on another: merge, use a tool, move or swap", Move),
    "sell": Verb("CELL", "sell without asking", Sell),
    "undo": Verb("", "take back the sale just made", Undo),
    "skip": Verb("CELL", "end a generator's rest or a chest's lock with gems", Skip),
    "choose": Verb("CELL N", "take the first, second or third piece of a pick-one chest", Choose),
    "pop": Verb("CELL", "burst a bubble now", PopBubble),
    "boost": Verb("N", "set the energy multiplier", SetBoost),
    "gift": Verb("[N]", "place the oldest gift, or the Nth, in the first empty cell", PlaceGift),
    "store": Verb("CELL", "put a piece in the warehouse", Store),
    "fetch": Verb("SLOT", "bring a stored piece to the first empty cell", Fetch),
    "sort": Verb("", "sort the warehouse by chain and level", SortWarehouse),
    "expand": Verb("", "buy the next warehouse slot", Expand),
    "buy energy": Verb("", "buy energy with gems", BuyEnergy),
    "buy bubble": Verb("CELL", "buy the piece in a bubble", BuyBubble),
    "buy shop": Verb("N", "buy one of a shop offer: slots first, then daily deals", BuyOffer),
    "buy product": Verb(
        "PRODUCT [WARE]", "buy it in the sandbox store, paid successfully", BuyProduct
    ),
    "watch recharge": Verb("CELL", "watch an advert to end a generator's rest", WatchForRecharge),
    "watch bubble": Verb("CELL", "watch an advert for the piece in a cheap bubble", WatchForBubble),
    "watch claim": Verb("ACTIVITY", "watch an advert to claim a prize multiplied", WatchAndClaim),
    "refresh": Verb("", "restock the shop's slots with gems", RefreshShop),
    "deliver": Verb("[ORDER]", "serve that order, or the ready one with the lowest id", Deliver),
    "reroll": Verb("ORDER", "swap that order for another", Reroll),
    "build": Verb("[POINT]", "build that point, or the first open one", Build),
    "begin": Verb(
        "[POINT]", "start a build as a player does, with its dialogue and minigame", Begin
    ),
    "combine": Verb(
        "CELL CELL", "drop one cell on another in the minigame", partial(Move, board=MINIGAME)
    ),
    "finish": Verb("", "pay for the build that was begun", Finish),
    "join": Verb("ACTIVITY [DIFFICULTY]", "sign up, or try a lost round again", Join),
    "claim": Verb("ACTIVITY", "claim all that is due", Claim),
    "seen": Verb("[ACTIVITY]", "close the start popup of that activity, or of all", Introduce),
    "visit": Verb("", "count today as a day of play", Visit),
    "side place": Verb(
        "BOARD [N]", "place an event's oldest waiting piece, or the Nth", PlacePiece
    ),
    "side move": Verb("BOARD SPOT SPOT", "move, on an event's board", _side_move),
    "side tap": Verb("BOARD SPOT", "tap, on an event's board", lambda board, at: Tap(at, board)),
    "side sell": Verb("BOARD SPOT", "sell, on an event's board", lambda board, at: Sell(at, board)),
    "side send": Verb("BOARD SPOT N", "send a piece through the portal to board N", Transfer),
    "scene": Verb("ACTIVITY", "see a story season's next scene", SeeScene),
    "roll": Verb("ACTIVITY [N]", "roll the die at that bet, or at the lowest", Roll),
    "stars": Verb("N", "open that star chest of the album", OpenStarChest),
    "guide next": Verb("", "end the guide's present step", Acknowledge),
    "guide skip": Verb("", "end the guide for good", SkipGuide),
    "name": Verb("TEXT", "change the player's name", Rename),
    "wear": Verb("LOOK", "put on a look of the profile or of the wardrobe", Wear),
    "read": Verb("N", "mark a letter as read", ReadLetter),
    "collect": Verb("[N]", "take the rewards of that letter, or of the oldest", CollectLetter),
    "rate": Verb("N", "answer the rating prompt with 1 to 5 stars, or 0 for not now", Rate),
    "dismiss": Verb("[all]", "close the first waiting popup, or all of them", Dismiss),
    "score": Verb("ACTIVITY POINTS", "cheat: its points, tickets or stars", Score),
    "put": Verb("PIECE CELL", "cheat: replace what a cell holds", Put),
    "clear": Verb("[CELL]", "cheat: empty and uncover a cell, or the whole board", Clear),
    "level": Verb("LEVEL", "cheat: build for free up to that level", JumpToLevel),
    "chapter": Verb("N", "cheat: build for free up to the start of that chapter", JumpToChapter),
}
