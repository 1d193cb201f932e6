"""The screens that home leads to, the reminders, and the end of the story."""

import json

import pygame

from game.base.units import DAY
from game.content.economy import Currency
from game.content.features import Feature
from game.content.flows import ReminderKind
from game.content.player import PROFILE_KINDS
from game.core.cheats import Give
from game.core.economy.wallet import time_to_full_energy
from game.core.player.looks import worn
from game.core.popups import Dismiss, queued_popups, unannounced
from game.core.story.building import Build
from game.core.story.chapters import locked_markers, points_left
from game.core.story.route import entries, entries_ahead
from game.ui.popups.chapter_end import FinalePopup
from game.ui.popups.inbox import InboxPopup
from game.ui.popups.journal import JournalPopup
from game.ui.popups.message import MessagePopup
from game.ui.popups.profile import ProfilePopup
from game.ui.popups.rating import RatingPopup
from game.ui.scenes.dialogue import DialogueScene
from game.ui.scenes.home import HomePage
from game.ui.scenes.map import MapPage
from game.ui.scenes.story.visit import VisitPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.player import go_home, go_to_board, go_to_story, play_until

_OLD_LETTERS = 12


def locked_marker(driver: Driver) -> None:
    go_to_story(driver)
    driver.click(f"locked.{locked_markers(driver.game.world)[0].id}")
    expect(driver.kit.toasts.showing, "to be told what comes first")
    driver.wait(0.4)
    driver.photo("why")


def chapter_map(driver: Driver) -> None:
    first = entries(driver.game.world)[0]
    driver.click("map")
    driver.see(MapPage)
    driver.photo("map")
    driver.click(f"chapter.{first.chapter}")
    expect(driver.see(VisitPage).room.entry == first, "the first chapter's room")
    driver.photo("visit")
    driver.click("compare")
    driver.see(VisitPage)
    driver.photo("before")
    driver.click("back")
    driver.click("later")
    driver.see(MapPage)
    driver.photo("later")
    go_home(driver)


def journal(driver: Driver) -> None:
    driver.see(HomePage)
    driver.photo("home")
    driver.click("journal")
    driver.click(f"chapter.{entries(driver.game.world)[0].chapter}")
    driver.photo("popup")
    driver.click([name for name in driver.kit.controls.shown if name.startswith("replay.")][3])
    scene = driver.see(DialogueScene)
    driver.until(lambda: not scene.is_typing, "the line to type out")
    driver.photo("replay")
    driver.key(pygame.K_ESCAPE)
    driver.see(JournalPopup)
    driver.click("close")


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


def rating(driver: Driver) -> None:
    expect(
        driver.game.state.story.level >= driver.game.content.unlocks[Feature.RATING], "its level"
    )
    go_home(driver)
    if unannounced(driver.game.world):
        driver.until(lambda: "skip_all" in driver.kit.controls.shown, "a way to skip all the news")
        driver.click("skip_all")
    driver.settings.announcements = driver.minds_events = False  # They have steps of their own.
    driver.see(RatingPopup)
    driver.click("star.5")
    driver.photo("popup")
    driver.click("confirm")
    expect(driver.game.state.rating.stars == 5, "the stars to be kept")
    go_to_board(driver)


def ending(driver: Driver) -> None:
    game, world = driver.game, driver.game.world
    driver.session.run(Give(Currency.COIN, 10**7))
    while entries_ahead(world) or len(points_left(world)) > 1:
        driver.session.run(Build())
    driver.arrange(Dismiss(everything=True))
    go_to_story(driver)
    driver.wait(0.5)
    driver.photo("last-build")
    play_until(
        driver,
        lambda: (
            not points_left(world)
            and game.state.popups
            and queued_popups(world)[0].kind == "ending"
        ),
        "the ending",
    )
    driver.see(DialogueScene)
    driver.wait(3)
    driver.photo("ending")
    driver.click("skip")
    driver.see(FinalePopup)
    driver.wait(1.5)
    driver.photo("finale")
    driver.click("confirm")
    driver.click("map")
    driver.see(MapPage)
    driver.photo("map")
    go_home(driver)
    driver.see(HomePage)
    driver.photo("home")
    go_to_board(driver)


STEPS = (locked_marker, chapter_map, journal, profile, inbox, reminder)
