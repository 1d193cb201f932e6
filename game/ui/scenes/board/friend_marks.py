"""What friendship adds to an order's card, and to the serving of it."""

from functools import partial

from pygame import FRect, Vector2
from pygame.typing import Point

from game.base.refusal import Refusal
from game.content.economy import Currency
from game.content.meta.friends import hello_keys
from game.meta.events import HeartsGained, Tipped
from game.meta.friends import Talk, friendship_with, level_with, next_level
from game.ui.kit import theme
from game.ui.kit.controls import Control
from game.ui.kit.kit import Kit
from game.ui.kit.layout import centred
from game.ui.meta.rooms import Room, open_room
from game.ui.stage import Stage

HEART = "icons/heart"
TALK = Room.FRIENDS.picture("talk")

_NUMERAL = theme.Type(15, theme.WHITE, outline="#7a1420")
_MOST_FLYING = 6


def hello(stage: Stage, friend: str, turn: int) -> str:
    keys = hello_keys(friend, level_with(stage.game.world, friend))
    return stage.kit.say(keys[turn % len(keys)])


def wants_to_talk(stage: Stage, friend: str) -> bool:
    return not isinstance(stage.preview(Talk(friend)), Refusal)


def draw_level_heart(kit: Kit, centre: Point, size: float, level: int) -> None:
    kit.canvas.icon(HEART, centre, size)
    if level:
        kit.canvas.text(str(level), _NUMERAL, centred(centre, size).move(0, -1))


def fly_hearts(kit: Kit, hearts: int, start: Point, end: Point, delay: float = 0) -> None:
    for index in range(min(hearts, _MOST_FLYING)):
        landed = None if index else partial(kit.sound.play, "heart")
        kit.effects.fly(HEART, start, end, 34, delay=delay + 0.08 * index, on_landing=landed)


def standing(stage: Stage, friend: str) -> str:
    say, world = stage.kit.say, stage.game.world
    if wants_to_talk(stage, friend):
        return say("friend.wants_talk", name=say(f"cast.{friend}"))
    if row := next_level(world, friend):
        hearts = friendship_with(world, friend).hearts
        return say("friend.towards", hearts=hearts, needed=row.hearts, level=row.level)
    return say("friend.top")


def draw_friend_mark(stage: Stage, name: str, friend: str, centre: Point) -> None:
    """A heart with the level, or a speech bubble when a talk is ready. It leads to the friend."""
    kit, level = stage.kit, level_with(stage.game.world, friend)
    if wants_to_talk(stage, friend):
        kit.canvas.icon(TALK, (centre[0] - 2, centre[1] - 7), 44)
    else:
        draw_level_heart(kit, centre, 28 if level else 22, level)
    visit = partial(open_room, stage, Room.FRIENDS, friend)
    kit.controls.add(Control(name, centred(centre, 28), visit, standing(stage, friend)))


def show_thanks(stage: Stage, event: HeartsGained | Tipped, card: FRect, delay: float) -> None:
    """Over the card of the order that has just been served."""
    kit, guest = stage.kit, Vector2(card.left + card.height / 2, card.centery)
    if isinstance(event, HeartsGained):
        fly_hearts(kit, event.hearts, card.midright, guest + Vector2(30, 26))
        return
    stage.hud.collect(Currency.COIN, event.coins, guest, delay + 0.25)
    stage.hud.collect(Currency.GEM, event.gems, guest, delay + 0.25)
    key = "friend.tip" if event.coins else "friend.tip.gem"
    words, spot = kit.say(key, coins=event.coins), card.move(card.width / 5, 0).center
    kit.motion.after(delay, partial(kit.effects.say, words, spot))
