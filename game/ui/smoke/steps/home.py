"""The profile, the inbox, the reminders and the rating."""

import json

import pygame

from game.base.units import DAY
from game.content.economy import Currency
from game.content.features import Feature
from game.content.flows import ReminderKind
from game.content.player import PROFILE_KINDS
from game.core.cheats import Give, JumpToLevel
from game.core.economy.wallet import time_to_full_energy
from game.core.guide.steps import SkipGuide
from game.core.player.looks import worn
from game.core.popups import Dismiss, unannounced
from game.ui.popups.inbox import InboxPopup
from game.ui.popups.message import MessagePopup
from game.ui.popups.profile import ProfilePopup
from game.ui.popups.rating import RatingPopup
from game.ui.scene import Place
from game.ui.scenes.home import HomePage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.getting_about import go_home, go_to_board
from game.ui.smoke.step import shows

_OLD_LETTERS = 12


def come_home(driver: Driver) -> None:
    """With the rating still to be given."""
    driver.settings.announcements = driver.minds_events = False
    driver.session.run(Dismiss(everything=True))
    driver.session.run(SkipGuide())
    driver.app.stage.go(Place.HOME)
    driver.see(HomePage)


@shows(ProfilePopup)
def profile(driver: Driver) -> None:
    world, looks = driver.game.world, driver.game.content.tables.looks
    driver.click("profile")
    driver.see(ProfilePopup)
    for kind in PROFILE_KINDS:
        look = [
            row for row in looks if row.kind is kind and row.builds is not None and row.builds <= 16
        ][-1]
        driver.click(f"tab.{kind}")
        driver.click(f"look.{look.id}")
        expect(worn(world, kind) == look, f"{look.id} to be worn")
        driver.photo(kind)
    driver.type("admin")
    driver.click("rename")
    expect(not world.state.profile.name, "a blocked word to be refused")
    driver.photo("refused")
    driver.key(pygame.K_BACKSPACE, held=4)
    driver.type("Mo ")
    driver.type("小雪", composed_as="xiaoxue")
    driver.key(pygame.K_RETURN)
    expect(world.state.profile.name == "Mo 小雪", "the name to be taken")
    driver.click("close")


@shows(InboxPopup, MessagePopup)
def inbox(driver: Driver) -> None:
    folder, wallet = driver.setup.folders.inbox, driver.game.state.wallet
    driver.click("mail")
    driver.see(InboxPopup)
    driver.photo("empty")
    driver.click("close")
    go_to_board(driver)
    news = [
        {"id": n, "title": f"Notice {n}", "body": "The pass is open.", "days": n}
        for n in range(1, _OLD_LETTERS)
    ]
    parcel = {
        "title": {"en": "Sorry for the wait", "zh": "久等了"},
        "body": {
            "en": "The sleigh was stuck in a drift, and the reindeer ate one energy.",
            "zh": "雪橇陷进了雪堆，驯鹿还吃掉了一点体力。",
        },
        "sender": driver.game.content.tables.customers[0].id,
        "rewards": {
            "Gem": 25,
            "Energy": -1,
            driver.game.content.tables.chests[0].id: 1,
            "BadgePumpkin": 1,
        },
    }
    (folder / "a.json").write_text(json.dumps(news))
    (folder / "b.json").write_text(json.dumps(parcel))
    (folder / "c.json").write_text(json.dumps({"title": "Spoilt", "rewards": {"Gems": 1}}))
    go_home(driver)
    expect("c.json" in driver.see(MessagePopup).message, "the bad file to be named")
    driver.photo("bad-file")
    (folder / "c.json").unlink()
    driver.click("confirm")
    driver.see(InboxPopup)
    driver.photo("letter")
    gems = wallet[Currency.GEM]
    driver.click("collect")
    expect(wallet[Currency.GEM] == gems + 25, "the letter to pay")
    driver.click("older")
    driver.clock.now += DAY
    driver.wait(1)
    driver.photo("collected")
    expect("collect" not in driver.kit.controls.shown, "it to pay only once")
    driver.click("close")
    driver.see(HomePage)


@shows()
def reminder(driver: Driver) -> None:
    say, title = driver.kit.say, driver.app.window.title
    driver.arrange(Give(Currency.ENERGY, -driver.game.state.wallet[Currency.ENERGY]))
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame()
    driver.clock.now += time_to_full_energy(driver.game.world)
    driver.wait(0.2)
    expect(say(f"reminder.{ReminderKind.ENERGY_FULL}") in driver.app.window.title, "a reminder")
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.wait(0.2)
    expect(driver.app.window.title == title, "the title to come back with the player")


@shows(RatingPopup)
def rating(driver: Driver) -> None:
    go_to_board(driver)
    driver.session.run(JumpToLevel(driver.game.content.unlocks[Feature.RATING]))
    driver.arrange(Dismiss(everything=True))
    driver.settings.announcements = True
    go_home(driver)
    if unannounced(driver.game.world):
        driver.until(lambda: "skip_all" in driver.kit.controls.shown, "a way to skip all the news")
        driver.click("skip_all")
    driver.settings.announcements = False  # They have steps of their own.
    driver.see(RatingPopup)
    driver.click("star.5")
    driver.photo("popup")
    driver.click("confirm")
    expect(driver.game.state.rating.stars == 5, "the stars to be kept")
    go_to_board(driver)


STEPS = (profile, inbox, reminder, rating)
