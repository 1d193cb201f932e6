import pygame
import pytest

from game.core.cheats import Give, JumpToLevel
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.rewards import LevelUpPopup
from game.ui.scenes.board.page import BoardPage
from tests.support import draw, energy, shows


def carry(play, source, *cells, pace=0.1):
    play.press(play.centre(source))
    for cell in cells:
        play.move(play.centre(cell), pace)


def test_the_first_click_selects_and_the_second_acts_however_late(play):
    draw(play.game, "G4")
    play.click_cell("a1")
    shows(play.game, "G4")
    play.wait(5)
    play.click_cell("a1")
    shows(play.game, "G4 A1")


def test_input_never_waits_for_an_animation(play):
    draw(play.game, "G4")
    play.select("a1")
    for _ in range(2):
        play.click_cell("a1")
    carry(play, "b1", "a2", pace=1 / 60)
    play.release()
    shows(play.game, "G4\nA2")


def test_a_slow_drag_moves_and_a_drop_off_the_board_springs_back(play):
    draw(play.game, "A1 . . . . A1")
    carry(play, "a1", "b1", "c1")
    play.release(0.1)
    shows(play.game, ". . A1 . . A1")
    carry(play, "c1", "c2")
    play.move((100, 600), 0.1)
    play.release(0.1)
    shows(play.game, ". . A1 . . A1")


def test_a_drop_on_a_grid_line_lands_in_a_cell(play):
    draw(play.game, "A1")
    play.press(play.centre("a1"))
    play.move(play.centre("c3").lerp(play.centre("d4"), 0.5))
    play.release(0.1)
    assert list(play.board.pieces) in (["c3"], ["c4"], ["d3"], ["d4"])


@pytest.mark.parametrize(
    ("end", "delay", "after"),
    [("d1", 0.1, ". . A2"), ("d1", 0.2, ". . A1 A1"), ("e1", 0.1, ". . A1 . A1")],
)
def test_a_near_miss_merges_within_one_cell_and_150_ms(play, end, delay, after):
    draw(play.game, "A1 . A1")
    carry(play, "a1", "c1", end)
    play.frame(delay / 2)
    play.release(delay / 2)
    shows(play.game, after)


@pytest.mark.parametrize(
    ("direction", "after"),
    [
        ((1, 0), ". A5 . A2 . A1\n.\n. . (A1)"),
        ((1, 1), ". A5 . A1 . A1\n.\n. . A2"),
        ((0, 1), "A1 A5 . A1 . A1\n.\n. . (A1)"),
    ],
)
def test_a_flick_slides_to_the_nearest_partner_in_its_direction(play, direction, after):
    draw(play.game, "A1 A5 . A1 . A1\n.\n. . (A1)")
    play.flick("a1", direction)
    shows(play.game, after)


def test_a_throw_at_nothing_springs_back_even_from_over_an_empty_cell(play):
    draw(play.game, "A1")
    carry(play, "a1", "a2", "a3", pace=1 / 60)
    play.release()
    shows(play.game, "A1")


def test_a_quick_drag_that_comes_to_rest_is_a_move(play):
    draw(play.game, "A1 . . . A1")
    carry(play, "a1", "b1", "c1", pace=1 / 60)
    play.release(0.05)
    shows(play.game, ". . A1 . A1")


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda play: play.post(pygame.WINDOWLEAVE),
        lambda play: play.post(pygame.MOUSEMOTION, pos=(-20, 300)),
        lambda play: play.post(pygame.WINDOWFOCUSLOST),
        lambda play: play.key(pygame.K_ESCAPE),
        lambda play: play.key(pygame.K_DELETE),
        lambda play: play.resize((1250, 790)),
        lambda play: (play.close(), play.open()),
    ],
    ids=["leave", "outside", "focus", "escape", "delete", "resize", "quit"],
)
def test_an_interrupted_drag_leaves_the_piece_in_its_cell(play, interrupt):
    draw(play.game, "A1 . A1")
    carry(play, "a1", "c1")
    interrupt(play)
    play.frame()
    assert play.page.hand.lifted is None
    play.release()
    shows(play.game, "A1 . A1")
    assert isinstance(play.top, BoardPage)


def test_no_popup_interrupts_a_drag(play):
    draw(play.game, "A1 . A1")
    carry(play, "a1", "b1")
    play.arrange(JumpToLevel(2))
    play.wait(1)
    assert play.top is play.page
    play.move(play.centre("c1"))
    play.release()
    shows(play.game, ". . A2")
    play.see(LevelUpPopup)


def test_holding_produces_until_the_energy_runs_out_and_then_stops(play):
    draw(play.game, "G4")
    play.arrange(Give("Energy", -95))
    play.press(play.centre("a1"))
    play.see(EnergyPopup)
    assert (len(play.board.pieces), energy(play.game)) == (6, 0)
    play.key(pygame.K_ESCAPE)
    play.wait(2)
    assert play.top is play.page


def press_keys(play, names):
    for name in names.split():
        play.key(pygame.key.key_code(name))


def test_the_board_plays_by_keyboard(play):
    draw(play.game, "A1 . A1 A2 A4")
    play.select("a1")
    press_keys(play, "return down return")
    shows(play.game, ". . A1 A2 A4\nA1")
    press_keys(play, "m m")
    shows(play.game, ". . . A3 A4")
    press_keys(play, "1 right delete")
    shows(play.game, "")
    press_keys(play, "z")
    shows(play.game, ". . . . A4")


def test_holding_space_produces_until_it_is_let_go(play):
    draw(play.game, "G4")
    play.select("a1")
    play.key(pygame.K_SPACE, held=1)
    made = 100 - energy(play.game)
    play.wait(1)
    assert 100 - energy(play.game) == made >= 4


@pytest.mark.parametrize(
    ("before", "after"), [("A9", ". . . A9"), ("A3 . . . . . A3", ". . . A3 . . A3")]
)
def test_a_brisk_carry_lands_and_never_merges_what_an_order_needs(play, before, after):
    draw(play.game, before)
    play.arrange(Give("Coin", 1))
    carry(play, "a1", "b1", "c1", "d1", pace=0.04)
    play.release()
    shows(play.game, after)


def test_esc_alone_does_not_bring_out_the_key_hints(play):
    play.click("book")
    play.key(pygame.K_ESCAPE)
    assert not play.kit.controls.keyboard_in_use
    play.key(pygame.K_LEFT)
    assert play.kit.controls.keyboard_in_use
