"""The wardrobe: outfits, board skins and titles."""

import pygame

from game.content.player import GARMENTS, LookKind
from game.core.cheats import Give
from game.core.player.looks import Wear, owns, worn
from game.meta.origins import origins_of
from game.meta.perks import perks, set_bonus
from game.ui.meta.rooms import Room
from game.ui.meta.screens.wardrobe import WardrobeScreen
from game.ui.name_card import worn_title
from game.ui.popups.profile import ProfilePopup
from game.ui.scenes.home import HomePage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.events import settle_on_board
from game.ui.smoke.moves.rooms import enter_room, settle_at_home
from game.ui.smoke.step import shows


def _photo(driver: Driver, name: str) -> None:
    driver.wait(0.4)
    driver.photo(name)


@shows(WardrobeScreen)
def outfits(driver: Driver) -> None:
    screen = enter_room(driver, Room.WARDROBE, WardrobeScreen)
    world, tables = driver.game.world, driver.game.content.tables
    before = [Wear(worn(world, kind).id) for kind in GARMENTS]
    driver.photo("everyday")

    first, last = tables.outfit_sets[0], tables.outfit_sets[-1]
    driver.click(f"set.{last.id}")
    on_doll = {screen.fitting.shown(kind).id for kind in GARMENTS}
    expect(
        on_doll & {row.id for row in tables.outfits if row.set == last.id}, "the set on the doll"
    )
    _photo(driver, "trying")

    suit = [row.id for row in tables.outfits if row.set == first.id]
    driver.arrange(*(Give(look, 1) for look in suit))
    driver.click(f"look.{suit[0]}")
    _photo(driver, "owned")
    driver.click("wear")
    expect(suit[0] in world.state.profile.wearing.values(), "the garment to be worn")
    driver.click(f"set.{first.id}")
    expect(perks(world)[first.perk] >= set_bonus(first, len(suit)), "the whole set's bonus")
    _photo(driver, "set")
    driver.arrange(*before)  # Its perks would change the sums of later steps.
    driver.click("close")


@shows(WardrobeScreen)
def board_skins(driver: Driver) -> None:
    enter_room(driver, Room.WARDROBE, WardrobeScreen)
    world, content = driver.game.world, driver.game.content
    before, skin = worn(world, LookKind.SKIN), content.looks[content.tables.skins[-1].id]
    driver.click("tab.boards")
    driver.click(f"look.{skin.id}")
    if not owns(world, skin) and origins_of(world, skin):
        driver.locate("origin.0")
    _photo(driver, "locked")
    driver.arrange(Give(skin.id, 1))
    driver.key(pygame.K_RETURN)
    expect(worn(world, LookKind.SKIN) is skin, "Enter to wear the skin")
    driver.click("close")
    settle_on_board(driver)
    driver.photo("board")
    driver.arrange(Wear(before.id))


@shows(WardrobeScreen)
def titles(driver: Driver) -> None:
    settle_at_home(driver)
    title = driver.game.content.tables.titles[-1]
    driver.arrange(Give(title.id, 1))
    driver.click("profile")
    driver.see(ProfilePopup)
    driver.click(Room.WARDROBE)
    driver.see(WardrobeScreen)
    driver.click("tab.titles")
    driver.click(f"look.{title.id}")
    _photo(driver, "picked")
    driver.click("wear")
    expect(worn_title(driver.game.world) is title, "the title to be worn")
    driver.click("close")
    driver.see(ProfilePopup)
    driver.click("close")
    driver.see(HomePage)


STEPS = (outfits, board_skins, titles)
