import pygame
import pytest

from game.base.units import HOUR
from game.core.board.moving import Move
from game.core.board.tapping import Tap
from game.core.cheats import Give, JumpToLevel, Put
from game.persistence.store import SaveFailedError, SaveStore
from game.ui.kit.art import Art
from game.ui.kit.layout import inset
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.message import MessagePopup
from game.ui.popups.settings import SettingsPopup
from game.ui.scenes.board.page import BoardPage
from tests.support import ROOT, draw, energy, order_for, shows


def board_pixels(play):
    canvas = play.kit.canvas
    area = canvas.target.subsurface(canvas.pixels(inset(play.page.layout.cells.rect, 2)))
    return pygame.image.tobytes(area, "RGB")


def test_after_a_flurry_on_moving_cells_the_picture_is_that_of_the_state(play):
    play.settings.hints = False
    draw(play.game, "G4 . [A1]\n. (A2) [A3]")
    flurry = Tap("a1"), Tap("a1"), Move("a2", "b1"), Tap("a1"), Move("b1", "b2"), Move("a2", "b1")
    for command in flurry:
        play.arrange(command)
    play.wait(3)
    play.settings.reduced_motion = True
    play.frame()
    settled = board_pixels(play)
    play.close()
    play.open()
    assert board_pixels(play) == settled
    shows(play.game, "G4 A1 (A1)\n. A3 (A3)")


def test_a_hint_comes_after_2_3_seconds_unless_switched_off(play):
    play.click_cell("a1")
    play.wait(2.2)
    assert play.page.view.hinted() is None
    play.wait(0.2)
    assert set(play.page.view.hinted()) == {"c5", "d5"}
    play.settings.hints = False
    assert play.page.view.hinted() is None


def test_a_ninety_second_frame_loses_no_time_and_skips_no_animation(play):
    play.arrange(Give("Energy", -10))
    play.wait(0.2)
    game_time, animation_time = play.game.state.now, play.kit.motion.now
    play.frame(90)
    assert play.game.state.now == game_time + 90_000
    assert play.kit.motion.now - animation_time < 0.11
    play.frame(HOUR / 1000)
    assert (energy(play.game), play.kit.effects.flights) == (100, [])


def test_skip_all_closes_the_queue_and_the_counters_catch_up(play):
    play.arrange(JumpToLevel(5))
    play.click("skip_all")
    play.wait(3)
    assert play.top is play.page
    assert play.app.stage.hud.shown["Energy"] == energy(play.game) > 100


def test_a_double_click_never_confirms(play):
    draw(play.game, "A9")
    play.select("a1")
    play.click("sell")
    answer = play.see(ConfirmPopup) and play.locate("confirm")
    play.key(pygame.K_ESCAPE)
    play.wait(0.3)
    play.click("sell")
    play.press(answer)
    play.release()
    shows(play.game, "A9")
    assert isinstance(play.top, ConfirmPopup)


def test_tab_and_enter_reach_the_buttons(play):
    while play.kit.controls.focused != "settings":
        play.key(pygame.K_TAB)
    play.key(pygame.K_RETURN)
    play.see(SettingsPopup)
    while play.kit.controls.focused != "music_volume":
        play.key(pygame.K_TAB)
    play.key(pygame.K_LEFT)
    assert (play.settings.music_volume, play.settings.effects_volume) == (75, 80)


def open_orders(play, count):
    draw(play.game, "A3 A4 A5")
    orders = [order_for(play.game, "A3", "A4", "A5", tray=n + 1) for n in range(count)]
    play.arrange(Give("Coin", 1))
    play.wait(2)
    return orders


def test_six_orders_and_an_instant_one_fit_with_no_control_over_another(play):
    orders, shown = open_orders(play, 7), play.kit.controls.shown
    rects = [control.rect for control in shown.values() if control.on_click]
    assert all(f"serve.{order.id}" in shown for order in orders)
    assert "orders.bar" not in shown
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)


def test_more_orders_than_fit_scroll_to_a_ready_one_and_with_the_wheel(play):
    first, *_, last = open_orders(play, 10)
    assert f"serve.{last.id}" in play.kit.controls.shown
    assert f"serve.{first.id}" not in play.kit.controls.shown
    play.move(play.page.layout.orders.center)
    play.post(pygame.MOUSEWHEEL, y=20)
    play.wait(1)
    play.click(f"serve.{first.id}")
    assert first not in play.game.state.orders.open


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_piece_fits_the_info_panel_and_its_chain_popup(play, language):
    play.kit.say.language = language
    play.settings.reduced_motion = True
    play.page.hand.selected = "c5"
    for name in play.game.content.pieces:
        play.arrange(Put(name, "c5"))
        play.key(pygame.K_i)
        play.key(pygame.K_ESCAPE)
    assert (play.kit.canvas.overflows, play.kit.say.missed, play.kit.art.missing) == (set(),) * 3


def test_a_failing_disk_is_reported_once_and_play_goes_on(play, monkeypatch):
    def full(store, data):
        raise SaveFailedError("No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(SaveStore, "write", full)
        play.drag("c5", "d5")
        play.wait(1)
        play.session.flush()
        assert "No space left" in play.see(MessagePopup).message
        play.click("confirm")
        play.wait(3)
        play.see(BoardPage)
    play.close()
    play.open()
    assert play.board.pieces["d5"].id == "FoodGenerator02"


def test_a_message_grows_with_its_details_and_then_scrolls(play):
    stage, path = play.app.stage, "C:/" + "策划 测试/a-rather-long-folder/" * 4
    for details, scrolls in ((path, False), (path * 30, True)):
        stage.scenes.push(MessagePopup(stage, "Title", f"It went wrong.\n{details}"))
        assert play.kit.canvas.bounds.contains(play.see(MessagePopup).rect)
        play.locate("confirm")
        assert ("message.bar" in play.kit.controls.shown) == scrolls
        play.key(pygame.K_ESCAPE)
    assert not play.kit.canvas.overflows


def test_with_no_audio_device_it_runs_silent(play, monkeypatch):
    play.close()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    play.open()
    play.drag("c5", "d5")
    play.wait(0.5)
    assert pygame.mixer.get_init() is None
    assert "merge1" in play.kit.sound.last_played


def test_text_input_is_off_so_an_input_method_cannot_swallow_keys(play, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    play.close()
    play.open()
    assert calls == ["off"]


def test_art_is_kept_in_memory_when_the_cache_cannot_be_written(tmp_path):
    (tmp_path / "file").write_text("")
    art = Art(ROOT / "assets" / "art", tmp_path / "file")
    assert art.surface("icons/coin", 96).size == (96, 96)
    art.prepare("icons/coin", 96)
    assert not art.pending, "it would be rendered again and again"
