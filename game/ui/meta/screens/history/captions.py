"""Puts an entry's cause and reason into a picture and words."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.content.meta.welcome import Book
from game.core.economy.events import Cause
from game.core.meta.state import Receipt
from game.ui.events.parts import task_in_words
from game.ui.events.style import style_named
from game.ui.meta.market_doors import STALL_PICTURES
from game.ui.meta.rooms import Room
from game.ui.pictures import pet_picture, portrait, product_picture
from game.ui.stage import Stage


class Shelf(StrEnum):
    """What the history can be narrowed to."""

    ALL = auto()
    STORY = auto()
    EVENTS = auto()
    VALLEY = auto()
    SHOPS = auto()
    PAID = auto()


_PICTURES = {
    Shelf.STORY: {
        Cause.REGENERATION: "icons/energy",
        Cause.PRODUCE: "icons/board",
        Cause.SKIP: "icons/skip",
        Cause.COLLECT: "icons/hand",
        Cause.SELL: "icons/coin",
        Cause.UNDO: "icons/undo",
        Cause.ORDER: "icons/order",
        Cause.WAVE: "icons/order",
        Cause.BUILD: "icons/hammer",
        Cause.LEVEL_UP: "icons/star",
        Cause.BLOCKER: "icons/snowflake",
        Cause.BUBBLE: "covers/bubble",
        Cause.MERGE_REWARD: "icons/merge",
        Cause.WAREHOUSE: "icons/warehouse",
        Cause.GENERATOR_SPACE: "icons/gear",
        Cause.WELCOME: "icons/gift",
        Cause.MAIL: "icons/mail",
        Cause.CHEAT: "icons/sandbox",
    },
    Shelf.EVENTS: {Cause.ACTIVITY: "icons/calendar", Cause.SIDE_BOARD: "icons/portal"},
    Shelf.VALLEY: {
        Cause.SIGN_IN: Room.SIGN_IN.picture(),
        Cause.CHORE: Room.CHORES.picture(),
        Cause.ACHIEVEMENT: Room.ACHIEVEMENTS.picture(),
        Cause.PATROL: Room.PATROL.picture(),
        Cause.WISH: Room.WELL.picture(),
        Cause.BUNDLE: Room.BUNDLES.picture(),
        Cause.COMPANION: Room.COMPANIONS.picture(),
        Cause.FRIENDSHIP: Room.FRIENDS.picture(),
        Cause.PERK: "icons/clover",
    },
    Shelf.SHOPS: {
        Cause.ENERGY_PURCHASE: "icons/energy",
        Cause.SHOP: "icons/shop",
        Cause.STORE: "icons/shop",
        Cause.MARKET: Room.MARKET.picture(),
    },
}
_PICTURE_OF = {cause: picture for some in _PICTURES.values() for cause, picture in some.items()}


def is_on_shelf(receipt: Receipt, shelf: Shelf) -> bool:
    if shelf is Shelf.PAID:
        return any(amount < 0 for _, amount in receipt.items)
    return shelf is Shelf.ALL or receipt.cause in _PICTURES[shelf]


class Caption(NamedTuple):
    words: str = ""
    picture: str = ""


def caption_of(stage: Stage, receipt: Receipt) -> Caption:
    """One that the tables have lost, or that was never given, reads as its cause does."""
    words, picture = _particulars(stage, receipt.cause, receipt.reason) or Caption()
    return Caption(
        words or stage.kit.say(f"history.{receipt.cause}.means"),
        picture or _PICTURE_OF.get(receipt.cause, "icons/gift"),
    )


def _known(stage: Stage, key: str, **values: object) -> str:
    say = stage.kit.say
    return say(key, **values) if key in say.texts[say.language] else ""


def _particulars(stage: Stage, cause: Cause, reason: str) -> Caption | None:
    say, content = stage.kit.say, stage.game.content
    match cause:
        case Cause.LEVEL_UP | Cause.WELCOME if reason.isdecimal():
            return Caption(say("history.reached", level=reason))
        case Cause.BUILD if point := content.story.points.get(reason):
            return Caption(say(content.story.task_key(point)))
        case Cause.ACTIVITY if reason in content.liveops.themes:
            style = style_named(content, reason)
            return Caption(say(style.title), style.icon)
        case Cause.STORE if product := content.catalogue.get(reason):
            return Caption(say(f"product.{product.look}"), product_picture(product.look))
        case Cause.MAIL:
            return Caption(_sender_of(stage, reason))
        case Cause.MARKET if reason in STALL_PICTURES:
            return Caption(say(f"market.{reason}.name"), STALL_PICTURES[reason])
    return _daily_particulars(stage, cause, reason)


def _daily_particulars(stage: Stage, cause: Cause, reason: str) -> Caption | None:
    say, content = stage.kit.say, stage.game.content
    match cause:
        case Cause.SIGN_IN:
            book, _, day = reason.partition(".")
            picture = "meta/teatime/icon" if book == Book.FRIENDS else ""
            return Caption(_known(stage, f"history.book.{book}", day=day), picture)
        case Cause.ACHIEVEMENT:
            return Caption(_honour(stage, reason))
        case Cause.BUNDLE if reason in content.meta.supplies:
            return Caption(stage.name_of(reason))
        case Cause.COMPANION if reason in content.meta.companions:
            return Caption(stage.name_of(reason), pet_picture(reason))
        case Cause.FRIENDSHIP if reason in content.story.cast:
            return Caption(say(f"cast.{reason}"), portrait(reason))
        case Cause.FRIENDSHIP if perk := _known(stage, f"perk.{reason}"):
            return Caption(say("history.favour", name=perk), "meta/favours/icon")
        case Cause.PATROL:
            return Caption(_known(stage, f"history.haul.{reason}"))
        case Cause.CHORE:
            return Caption(_known(stage, f"chore.list.{reason}"))
        case Cause.WISH:
            return Caption(_known(stage, f"well.pool.{reason}"))
    return None


def _honour(stage: Stage, achievement: str) -> str:
    """Its chain's name, and what it asked for."""
    say = stage.kit.say
    for chain in stage.game.content.meta.achievement_chains:
        if row := next((row for row in chain if row.id == achievement), None):
            task = task_in_words(stage.kit, row.deed, row.amount)
            return say("history.honour", name=say(f"achievement.{chain[0].id}"), task=task)
    return ""


def _sender_of(stage: Stage, number: str) -> str:
    letters = (one for one in stage.game.state.inbox.letters if str(one.number) == number)
    sender = next((one.sender for one in letters), None)
    name = _known(stage, f"cast.{sender}")
    return name and stage.kit.say("history.from", name=name)
