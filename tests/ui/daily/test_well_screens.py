"""The patrol, the well and the pouch: secrets, stray clicks, and tables of other shapes."""

from unittest.mock import Mock

import pygame
import pytest
from pygame import Color, Vector3

from game.base.units import DAY
from game.content.economy import Currency
from game.content.meta.patrol import PatrolFindRow, PatrolLuckRow
from game.content.meta.pouch import BundleChoiceRow
from game.content.meta.well import WishRow
from game.core.cheats import Give
from game.meta.patrol import quick_patrols_left
from game.ui.kit import theme
from game.ui.meta.rooms import Room
from game.ui.meta.screens.well.odds import OddsPopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.shop import ShopPopup
from tests.liveops.support import only
from tests.meta.support import only_one
from tests.support import content, energy, gems, with_rows
from tests.ui.daily.support import enter, reload
from tests.ui.offer_support import all_fits

PETS = [row.id for row in content().tables.companions]


def tables(**changes):
    unlocks = with_rows("unlocks", lambda row: {"day": 1, "level": min(2, row.level)})
    return only(**{"unlocks": unlocks, "adverts": {"seconds": 1}} | changes)


def always(*items, amount=1):
    """One pool with one row."""
    row = WishRow(pool="copper", prize=1, rarity="grand", items=items, amount=amount, weight=1)
    return {"wish_pools": only_one("wish_pools", id="copper"), "wishes": [row]}


@pytest.fixture
def visit(new_game):
    def start(room, subject="", gifts=(), **changes):
        driver = new_game(tables(**changes), 2, reduced_motion=False)
        for gift in gifts:
            driver.session.run(gift)
        return driver, enter(driver, room, subject)

    return start


def test_the_counter_keeps_a_prize_secret_until_it_is_kept(visit):
    driver, screen = visit(Room.WELL, **always("Gem", amount=500))
    before, hud = gems(driver.game), driver.app.stage.hud
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_ESCAPE)
    driver.wait(0.5)
    assert gems(driver.game) == before + 500 and round(hud.shown[Currency.GEM]) == before
    assert screen.reveal.show.done and not driver.kit.effects.flights
    driver.click("close")
    driver.until(lambda: hud.shown[Currency.GEM] > before, "the gems to land")


def test_steady_clicks_make_one_wish_and_enter_never_pays(visit):
    driver, screen = visit(Room.WELL, gifts=[Give("WishTicket", 5)], **always("Treat"))
    pouch, driver.settings.reduced_motion = driver.game.state.meta.pouch, True
    spot = driver.locate("wish.1")
    for _ in range(6):
        driver.click_at(spot)
        driver.wait(0.2)
    assert screen.reveal and pouch == {"WishTicket": 4, "Treat": 1}
    for _ in range(5):
        driver.key(pygame.K_RETURN)
        driver.wait(0.3)
    assert not screen.reveal and pouch == {"WishTicket": 4, "Treat": 2}


def test_the_focus_comes_back_to_a_wish_once_enter_has_been_left_alone(visit):
    driver, screen = visit(Room.WELL, gifts=[Give("WishTicket", 5)], **always("Treat"))
    controls, driver.settings.reduced_motion = driver.kit.controls, True
    driver.locate("wish.1")
    while controls.focused != "wish.1":
        driver.key(pygame.K_TAB)
    for _ in range(8):
        driver.key(pygame.K_RETURN)
        driver.wait(0.3)
    assert not screen.reveal and driver.game.state.meta.pouch["WishTicket"] == 4
    driver.until(lambda: controls.focused == "wish.1", "the focus")


def test_a_room_stays_in_sight_under_a_question_and_is_drawn_only_for_the_counters(visit):
    driver, screen = visit(Room.WELL, gifts=[Give("Gem", 500)], **always("Treat"))
    driver.settings.reduced_motion, window = True, driver.app.window.get_surface()
    driver.locate("wish.1")
    corner = driver.kit.controls.shown["wish.1"].rect.move(-20, -20).bottomright
    dimmed = Vector3(window.get_at(corner)[:3]).elementwise() * Vector3(Color(theme.DIM)[:3]) / 255
    driver.click("wish.10")
    driver.see(ConfirmPopup)
    driver.wait(1)
    assert dimmed.distance_to(window.get_at(corner)[:3]) < 20
    screen.draw_room = drawn = Mock()
    driver.wait(0.3)
    assert not drawn.called
    driver.app.stage.run(Give("Coin", 500))
    driver.wait(0.3)
    assert drawn.call_count == 1


def test_a_duplicate_is_shown_through_to_what_it_becomes_even_if_the_well_is_shut(visit):
    driver, screen = visit(Room.WELL, gifts=[Give("Maple", 1)], **always("Maple"))
    driver.click("advert")
    driver.until(lambda: screen.reveal, "the advert's wish")
    reload(driver, tables(switches={"wishing_well": False}))
    driver.wait(0.3)
    driver.key(pygame.K_RETURN)
    driver.until(lambda: "prize.0" in driver.kit.controls.shown, "the card")
    assert "Maple's Shard" in driver.kit.controls.shown["prize.0"].tooltip
    driver.click("claim")
    driver.locate("close")
    assert "wish.1" not in driver.kit.controls.shown and all_fits(driver)


def test_the_odds_of_every_pool_fit_without_scrolling(visit):
    driver, _ = visit(Room.WELL)
    for pool in content().tables.wish_pools:
        driver.app.stage.scenes.push(odds := OddsPopup(driver.app.stage, pool.id))
        odds.skip_entrance()
        driver.locate("prospect.grand.0")
        assert all_fits(driver) and "prospects.bar" not in driver.kit.controls.shown
        odds.close()


def test_many_pools_are_paged_and_too_few_gems_lead_to_the_shop(visit):
    pool = content().tables.wish_pools[-1].model_copy(update={"ten_gems": 10**5})
    names = ("paws", "silk", "copper", "scene")
    rows = [
        WishRow(pool=name, prize=n, rarity="grand", items=PETS, weight=n)
        for name in names
        for n in range(1, 8)
    ]
    pools = [pool.model_copy(update={"id": name}) for name in names]
    driver, screen = visit(Room.WELL, wish_pools=pools, wishes=rows)
    driver.click("more")
    driver.click("tab.scene")
    driver.click("odds")
    driver.see(OddsPopup)
    assert "prospects.bar" in driver.kit.controls.shown
    reload(driver, tables(wish_pools=pools[:1], wishes=rows[:7]))
    assert driver.top is screen and screen.pool.id == "paws"
    driver.click("wish.10")
    assert isinstance(driver.top, ShopPopup)


def test_the_patrol_with_long_tables_and_with_none_and_without_energy(visit):
    items = [*content().meta.supplies, *PETS]
    finds = [PatrolFindRow(item=item, from_chapter=1, every=7, most=1) for item in items]
    lucks = [PatrolLuckRow(percent=100 + 5 * n, weight=1) for n in range(30)]
    driver, screen = visit(Room.PATROL, patrol_finds=finds, patrol_luck=lucks)
    driver.key(pygame.K_RETURN)
    driver.clock.now += DAY
    driver.locate("held")
    assert {"rates.bar", "lucks.bar"} <= driver.kit.controls.shown.keys()
    driver.arrange(Give("Energy", -energy(driver.game)))
    left = quick_patrols_left(driver.game.world)
    driver.click("quick")
    driver.see(EnergyPopup).close()
    driver.click("advert")
    driver.until(lambda: screen.reveal, "the advert's haul")
    assert quick_patrols_left(driver.game.world) == left
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)
    reload(driver, tables(patrol_finds=[], patrol_routes=[]))
    driver.click("claim")
    assert screen.reveal is None and all_fits(driver)


def test_a_bundle_refuses_an_owned_look_and_is_never_taken_by_enter_or_twice(visit):
    prizes = ({"HatBaker": 1}, {"Gem": 3, "Treat": 1})
    rows = [
        BundleChoiceRow(bundle="OutfitBundle", choice=number, rewards=rewards)
        for number, rewards in enumerate(prizes, 1)
    ]
    gifts = [Give("OutfitBundle", 3), Give("HatBaker", 1)]
    driver, screen = visit(Room.BUNDLES, "OutfitBundle", gifts, bundle_choices=rows)
    pouch = driver.game.state.meta.pouch
    for name in ("pocket.1", "take", "pocket.2"):
        driver.click(name)
    driver.key(pygame.K_RETURN)
    assert pouch == {"OutfitBundle": 3}
    driver.click("take")
    driver.click_at(driver.pointer)
    assert pouch == {"OutfitBundle": 2, "Treat": 1}
    reload(driver, tables(switches={"choice_bundles": False}))
    driver.click("use")
    assert not screen.is_picking and all_fits(driver)
    driver.click("pocket.Treat")
    driver.click("use")
    assert driver.top.room is Room.FRIENDS
