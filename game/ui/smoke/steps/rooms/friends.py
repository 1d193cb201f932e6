"""The friends: a treat, a talk, teatime and a favour in their room, and a tip on the board."""

import pygame

from game.content.meta.welcome import Book
from game.core.cheats import Clear, Give, Put
from game.core.meta.state import Friendship
from game.liveops.roster import marks_on
from game.meta.favours import favour_price, favours_today
from game.meta.friends import friendship_with, is_friend, level_with
from game.ui.meta.rooms import Room
from game.ui.meta.screens.friends import FriendsScreen
from game.ui.meta.screens.friends.bond import BondPopup
from game.ui.scenes.board.friend_marks import HEART
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.dialogue import DialogueScene
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import settle_on_board
from game.ui.smoke.moves.rooms import clear_away, enter_room
from game.ui.smoke.step import shows


def befriend(driver: Driver, friend: str, level: int, hearts: int = 0) -> None:
    """No cheat does this, and play would take hundreds of orders."""
    driver.game.state.meta.friends[friend] = Friendship(level, hearts)
    driver.app.stage.forget()


@shows(FriendsScreen, BondPopup)
def friend_talk(driver: Driver) -> None:
    enter_room(driver, Room.FRIENDS, FriendsScreen)
    world, settings = driver.game.world, driver.game.content.tables.friends
    friend, row = settings.friends[-1], world.content.meta.friendship[1]
    befriend(driver, friend, 0, row.hearts - 1)
    driver.arrange(Give(settings.treat, 1))
    driver.click(f"friend.{friend}")
    driver.click("treat")
    expect(friendship_with(world, friend).hearts >= row.hearts, "a treat to bring hearts")
    driver.wait(0.6)
    driver.photo("treat")
    driver.click("talk")
    scene = driver.see(DialogueScene)
    while scene.line is not world.content.story.lines[scene.dialogue][-1] or scene.is_typing:
        scene.advance()
    driver.wait(0.3)
    driver.photo("talk")
    driver.click("next")
    driver.see(BondPopup)
    driver.photo("bond")
    driver.click("confirm")
    driver.see(FriendsScreen)
    expect(level_with(world, friend) == 1, "the talk to raise the friendship")
    driver.photo("friends")
    driver.click("replay.1")
    driver.see(DialogueScene)
    driver.key(pygame.K_ESCAPE)
    expect(isinstance(driver.top, FriendsScreen), "a replay to bring no present")


@shows(FriendsScreen)
def teatime_and_favour(driver: Driver) -> None:
    enter_room(driver, Room.FRIENDS, FriendsScreen)
    meta, row = driver.game.state.meta, favours_today(driver.game.world)[0]
    meta.books.pop(Book.FRIENDS, None)
    driver.arrange(*(Give(*cost) for cost in favour_price(driver.game.world, row).items()))
    driver.click("tab.teatime")
    driver.photo("teatime")
    driver.click("claim")
    expect(Book.FRIENDS in meta.books, "teatime to be signed for")
    level = meta.favours.get(row.id, 0)
    driver.click("tab.favours")
    driver.click(f"buy.{row.id}")
    expect(meta.favours[row.id] == level + 1, "the favour to gain a level")
    driver.wait(0.6)
    driver.photo("favours")


@shows(BoardPage)
def friend_tips(driver: Driver) -> None:
    clear_away(driver)
    world, levels = driver.game.world, driver.game.content.meta.friendship
    order, other, *_ = (
        one
        for one in world.state.orders.open
        if is_friend(world, one.customer) and not any(m.hosted for _, m in marks_on(world, one))
    )
    befriend(driver, order.customer, 1)
    befriend(driver, other.customer, 0, levels[1].hearts)
    cells = list(driver.board.grid.cells)[: len(order.pieces)]
    driver.arrange(*map(Clear, cells), *map(Put, order.pieces, cells))
    settle_on_board(driver)
    driver.move(driver.locate(f"guest.{order.id}"))
    driver.wait(0.6)
    driver.photo("friends_on_board")
    driver.click(f"serve.{order.id}")
    flights = driver.kit.effects.flights
    expect(any(one.picture == HEART for one in flights), "a heart to fly to the friend")
    driver.wait(0.5)
    driver.photo("tip")
    driver.click(f"friend.{other.id}")
    chosen = driver.see(FriendsScreen).circle.chosen
    expect(chosen == other.customer, "the mark on a card to lead to its friend")


STEPS = (friend_talk, teatime_and_favour, friend_tips)
