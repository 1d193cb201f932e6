"""The pets, in their room and beside the board, and the collections."""

import pygame

from game.content.economy import Currency
from game.content.meta.companions import Trick
from game.core.cheats import Clear, Give, Put
from game.core.economy.costs import balance_of
from game.meta.collecting import needs_of
from game.meta.companions import level_of, next_price
from game.meta.perks import perks
from game.meta.tricks import charge_of, skills_in_play
from game.ui.meta.rooms import Room
from game.ui.meta.screens.collections import CollectionsScreen
from game.ui.meta.screens.companions import CompanionsScreen
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import settle_on_board
from game.ui.smoke.moves.rooms import clear_away, enter_room
from game.ui.smoke.step import shows


def _raise(driver: Driver, pet: str, verb: str) -> None:
    world = driver.game.world
    level, price = level_of(world, pet), next_price(world, world.content.meta.companions[pet]) or {}
    held = {item: balance_of(world, item) for item in price}
    driver.arrange(*(Give(item, amount) for item, amount in price.items() if amount))
    driver.click(verb)
    expect(level_of(world, pet) == level + 1, f"{pet} to gain a level")
    expect(held == {item: balance_of(world, item) for item in price}, "the price to be paid")
    driver.wait(0.5)


def _adopt(driver: Driver, pet: str) -> None:
    driver.click(f"pet.{pet}")
    if not level_of(driver.game.world, pet):
        _raise(driver, pet, "adopt")


@shows(CompanionsScreen)
def companions(driver: Driver) -> None:
    clear_away(driver)
    settle_on_board(driver)
    driver.photo("cushion")
    driver.click("pet")
    driver.see(CompanionsScreen)
    driver.photo("loft")
    _adopt(driver, "Cinder")
    driver.photo("adopted")
    _adopt(driver, "Thimble")
    _raise(driver, "Thimble", "train")
    driver.photo("trained")
    if driver.game.state.meta.pets.chosen != "Thimble":
        driver.click("take_along")
    expect(driver.game.state.meta.pets.chosen == "Thimble", "Thimble to come along")
    driver.key(pygame.K_ESCAPE)
    driver.see(BoardPage)


@shows(BoardPage)
def pet_trick(driver: Driver) -> None:
    world, board = driver.game.world, driver.board
    twin = next(skill for skill in skills_in_play(world) if skill.row.trick is Trick.TWIN)
    world.state.meta.pets.charges[Trick.TWIN] = twin.every - 1
    cell = board.grid.cells[0]
    first = next(iter(world.content.generators))
    driver.arrange(*map(Clear, board.grid.cells[:3]), Put(first, cell), Give(Currency.ENERGY, 20))
    room = board.room
    driver.tap(cell)
    driver.wait(0.3)
    driver.photo("trick")
    expect(board.room <= room - 2, "the drop to have a twin")
    expect(charge_of(world, twin) == 0, "the skill to charge afresh")


@shows(CollectionsScreen)
def collections(driver: Driver) -> None:
    world = driver.game.world
    row = world.content.meta.collections["FirstFriends"]
    enter_room(driver, Room.COLLECTIONS, CollectionsScreen)
    driver.photo("cabinets")
    for need in (need for need in needs_of(world, row) if not need.have):
        driver.click(f"part.{row.id}.{need.id}")
        driver.see(CompanionsScreen)
        _raise(driver, need.id, "adopt")
        driver.key(pygame.K_ESCAPE)
        driver.see(CollectionsScreen)
    before = perks(world)[row.perk]
    driver.photo("whole")
    driver.click(f"take.{row.id}")
    expect(perks(world)[row.perk] == before + row.per_mille, "the perk to be in force")
    driver.wait(0.3)
    driver.photo("taken")
    driver.key(pygame.K_ESCAPE)


STEPS = (companions, pet_trick, collections)
