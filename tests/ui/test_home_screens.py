"""The guide's spotlight, the inbox, typing, reminders and the choice of save."""

import json

import pygame

from game.base.units import DAY
from game.cli.options import parse
from game.cli.play import opened
from game.cli.probe import run_while
from game.core.cheats import Give, JumpToLevel
from game.core.popups import Dismiss
from game.liveops.commands import Introduce
from game.persistence.settings import load_settings
from game.persistence.store import SaveStore, read_save
from game.ui.popups.inbox import InboxPopup
from game.ui.popups.message import LastSavePopup, MessagePopup
from game.ui.popups.profile import ProfilePopup
from game.ui.popups.rating import RatingPopup
from game.ui.reminding import Reminding
from game.ui.scene import Place
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.home import HomePage
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.moves.getting_about import go_to_board
from game.ui.smoke.moves.player import dismiss_popups
from tests.support import coins


def drop_mail(play, **mail):
    (play.setup.folders.inbox / "a.json").write_text(json.dumps(mail))


def test_the_spotlight_keeps_stray_clicks_out_and_lets_the_right_one_in(launch):
    driver = launch()
    dismiss_popups(driver)
    driver.see(StoryPage)
    driver.click_at((1150, 750))
    assert isinstance(driver.top, StoryPage)
    driver.click_at(driver.app.guide.pointer.aim.start.center)
    assert driver.see(DialogueScene).dialogue == "1001_before_medicine"


def test_each_popup_comes_once_at_home_and_never_on_the_board(play):
    drop_mail(play, title="A", rewards={"Gem": 1})
    play.arrange(JumpToLevel(9), Dismiss(everything=True), Introduce())
    play.app.stage.go(Place.HOME)
    for kind in (InboxPopup, RatingPopup):
        play.see(kind)
        play.key(pygame.K_ESCAPE)
    play.wait(2)
    assert isinstance(play.top, HomePage) and play.game.state.rating.prompts == 1
    go_to_board(play)
    drop_mail(play, id="b", title="B", rewards={"Gem": 1})
    play.post(pygame.WINDOWFOCUSGAINED)
    play.wait(2)
    assert play.top is play.page and len(play.game.state.inbox.letters) == 2
    play.key(pygame.K_h)
    play.see(InboxPopup)


def test_the_longest_and_oddest_letter_stays_text_and_fits(play):
    drop_mail(
        play,
        title="{count} <b>\n" + "雪" * 48,
        body="\t{0}%s " + "W" * 990,
        rewards={"Coin": -(10**9)},
    )
    play.key(pygame.K_h)
    play.see(InboxPopup)
    assert "letter.bar" in play.kit.controls.shown
    play.key(pygame.K_RETURN)
    assert (coins(play.game), play.kit.canvas.overflows) == (0, set())


def test_text_input_is_on_only_in_a_field_and_composing_takes_the_keys(play, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    play.key(pygame.K_h)
    play.click("profile")
    play.click("tab.effect")
    play.type("雪" * 20)
    play.post(pygame.TEXTEDITING, text="ni", start=0, length=0)
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        play.key(key)
    assert (play.see(ProfilePopup).name.text, play.game.state.profile.name) == ("雪" * 15, "")
    play.post(pygame.TEXTEDITING, text="", start=0, length=0)
    for key in (pygame.K_BACKSPACE, pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        play.key(key)
    assert (play.game.state.profile.name, calls) == ("雪" * 14, ["start", "stop"])


class Window:
    flashes = 0

    def flash(self, how):
        self.flashes += 1


def test_a_reminder_flashes_only_an_unfocused_window_and_can_be_switched_off(play):
    def flashes(focused):
        window = Window()
        reminding = Reminding(play.app.stage, window)
        play.arrange(Give("Energy", -1))
        for _ in range(3):
            reminding.update(focused=focused)
            play.frame(DAY / 1000)
        return window.flashes, reminding.title

    assert flashes(False) == (1, "Your energy is full · Hearthvale")
    assert flashes(True) == (0, "Hearthvale")
    play.settings.reminders = False
    assert flashes(False) == (0, "Hearthvale")


def open_picker(driver):
    driver.click("settings")
    driver.click("tab.games")


def test_changing_saves_keeps_both_games(play):
    play.arrange(Give("Coin", 1))
    first = play.save_file
    open_picker(play)
    play.click("new_game")
    play.frame()
    assert (play.session.profile, coins(play.game)) == ("Game 2", 66)
    assert read_save(first).state.wallet["Coin"] == 67
    play.app.stage.next_profile = first.stem
    play.frame()
    assert coins(play.game) == 67
    assert play.save_file.with_stem("Game 2").exists()


def test_a_save_that_cannot_be_opened_is_explained_and_the_game_goes_on(play):
    folder = play.setup.folders.saves
    (folder / "torn.json").write_text("{")
    (folder / "busy.json").write_text("{")
    held = SaveStore(folder, "busy")
    open_picker(play)
    for profile, cause in (("torn", "damaged"), ("busy", "already open")):
        play.click(f"game.{profile}")
        assert cause in play.see(MessagePopup).message
        play.click("confirm")
    held.close()
    assert (play.session.profile, (folder / "torn.json").read_text()) == ("smoke", "{")


def test_settings_are_kept_at_once_and_the_save_last_chosen_is_offered_at_the_next_start(play):
    open_picker(play)
    play.click("new_game")
    play.frame()
    assert load_settings(play.setup.folders.settings)[0].last_profile == "Game 2"
    play.close()
    (play.setup.folders.home / "cache").symlink_to(play.setup.folders.cache)
    with opened(parse(["--size", "1280x800", "--mute"])) as app:
        run_while(app, lambda: app.loading)
        assert (app.stage.session.profile, type(app.stage.scenes.top)) == ("default", LastSavePopup)
        app.stage.scenes.top.accept()
        app.frame(0)
        assert app.stage.session.profile == "Game 2"
    play.open()
