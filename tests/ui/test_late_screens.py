"""Bubbles, the dock and the screens that it opens, by mouse and by key."""

from dataclasses import replace

import pygame
import pytest

from game.base.units import MINUTE
from game.core.board.moving import Move
from game.core.cheats import Give, JumpToLevel, Put
from game.core.popups import Dismiss
from game.ui.popups.book import BookPopup
from game.ui.popups.book.sections import sections_of
from game.ui.popups.choice import ChoicePopup
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.shop import ShopPopup
from game.ui.popups.warehouse import WarehousePopup
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.moves.board import drag_to_warehouse
from tests.support import content, do, draw, fill, gems, shows, switched


def late(play, board, level=30):
    do(play.game, JumpToLevel(level), Dismiss(everything=True))
    draw(play.game, board)
    play.arrange(Give("Energy", 1000))
    play.wait(1)


def test_a_locked_dock_says_when_it_opens_and_a_piece_dropped_on_it_springs_back(play):
    draw(play.game, "A5")
    for name, level in (("warehouse", 2), ("shop", 3), ("boost", 15)):
        play.click(name)
        assert play.kit.toasts.showing == f"Opens at level {level}"
    drag_to_warehouse(play, "a1")
    shows(play.game, "A5")
    assert isinstance(play.top, BoardPage) and play.page.hand.lifted is None


def test_a_bubble_that_bursts_in_mid_drag_is_back_in_its_cell(play):
    late(play, "A5 A5", level=4)
    play.arrange(Move("a1", "b1"))
    play.press(play.centre("a1"))
    play.move(play.centre("e5"))
    assert play.page.hand.lifted == "a1"
    play.clock.now += MINUTE
    play.frame()
    play.release()
    shows(play.game, "C1 A6")


def test_clicks_on_a_bubble_only_ask_and_one_that_bursts_meanwhile_costs_nothing(play):
    late(play, "A5 A5", level=4)
    play.arrange(Move("a1", "b1"))
    before = gems(play.game)
    play.tap("a1")
    play.see(ConfirmPopup)
    play.clock.now += MINUTE
    play.see(BoardPage)
    assert gems(play.game) == before
    assert play.kit.toasts.showing == "That bubble has burst"


def test_the_keys_store_boost_choose_and_open_each_screen(play):
    late(play, "A5 PickChestA")
    play.select("a1")
    play.key(pygame.K_v)
    play.key(pygame.K_x)
    play.key(pygame.K_RIGHT)
    play.key(pygame.K_SPACE)
    play.see(ChoicePopup)
    third = play.board.pieces["b1"].chest.choices[2]
    play.key(pygame.K_3)
    assert play.board.pieces["b1"].id == third
    assert (play.game.state.warehouse.pieces[0].id, play.game.state.fortune.boost) == ("FoodA05", 2)
    for key, screen in (
        (pygame.K_w, WarehousePopup),
        (pygame.K_s, ShopPopup),
        (pygame.K_c, BookPopup),
    ):
        play.see(BoardPage)
        play.key(key)
        play.see(screen)
        play.key(pygame.K_ESCAPE)


def test_holding_a_chest_empties_it_and_then_stops_quietly(play):
    late(play, "OrderChestC01")
    play.press(play.centre("a1"))
    play.wait(3)
    play.release()
    assert (len(play.board.pieces), play.kit.toasts.showing) == (4, None)


def test_the_warehouse_and_the_shop_say_what_a_full_board_means(play):
    late(play, "A5")
    drag_to_warehouse(play, "a1")
    fill(play.game)
    play.click("warehouse")
    play.click("slot.1")
    assert play.kit.toasts.showing.startswith("The board is full")
    play.click("close")
    play.click("shop")
    play.click("buy.9")
    assert "waits among your gifts" in play.kit.toasts.showing


def test_the_book_holds_every_piece_once_and_hides_the_names_of_the_undiscovered(play):
    listed = [piece for section in sections_of(content()) for piece in section.pieces]
    assert sorted(listed) == sorted(
        piece for piece in content().pieces if not piece.startswith("Story")
    )
    play.click("book")
    play.see(BookPopup)
    tips = [play.kit.controls.shown[f"entry.FoodGenerator0{n}"].tooltip for n in (1, 9)]
    assert tips == ["Clay Brick", "Not discovered yet"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_generator_space_has_a_tab_when_it_is_switched_on(play, language):
    play.close()
    play.setup = replace(play.setup, content=switched(generator_space=True), language=language)
    play.open()
    play.finish_loading()
    late(play, "")
    play.arrange(Put("ToyGenerator03", "a1"))
    drag_to_warehouse(play, "a1")
    play.click("warehouse")
    play.click("tab.parts")
    assert play.game.state.warehouse.parts == {"ToyGenerator": 4}
    assert "sort" not in play.kit.controls.shown
    assert not (play.kit.canvas.overflows or play.kit.say.missed)


def test_a_question_about_a_shelf_lapses_when_that_is_restocked(play):
    late(play, "G6 H6 JoyGenerator06")
    before, piece = gems(play.game), play.game.state.shop.offers[0].piece
    play.click("shop")
    play.click("buy.1")
    play.see(ConfirmPopup)
    while play.game.state.shop.offers[0].piece == piece:
        play.clock.now += 15 * MINUTE
        play.frame()
    play.see(ShopPopup)
    assert gems(play.game) == before


@pytest.mark.parametrize(("cell", "popup"), [("e6", ConfirmPopup), ("d6", ChoicePopup)])
def test_clicking_steadily_on_one_spot_answers_no_popup(play, cell, popup):
    late(play, "A8 A8", level=4)
    play.arrange(Give("Gem", 99), Move("a1", "b1"), Move("a1", "e6"), Put("PickChestA", "d6"))
    before = gems(play.game)
    for _ in range(8):
        play.click_cell(cell)
        play.wait(0.4)
    assert isinstance(play.top, popup)
    assert (gems(play.game), play.board.pieces["d6"].id) == (before, "PickChestA")
