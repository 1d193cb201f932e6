"""The events on screen, where time or the tables pull the ground from under them."""

from itertools import product

import pygame
import pytest

from game.base.units import DAY, HOUR
from game.content.loader import load_locale
from game.content.locale import LANGUAGES
from game.core.board.moving import Move
from game.core.cheats import Clear, Give, JumpToLevel, Put
from game.core.player.rating import Rate
from game.core.popups import Dismiss
from game.lab.rehearsal import with_every_activity
from game.liveops.commands import Introduce, Join
from game.persistence.folders import UserFolders
from game.ui.events.calendar import CalendarPopup
from game.ui.events.doors import open_event, open_overview
from game.ui.events.how_to import HowToPopup
from game.ui.events.news import PayoutPopup, StartPopup
from game.ui.events.overview import OverviewPopup
from game.ui.events.parts import draw_chips
from game.ui.events.screen import EventScreen
from game.ui.events.screens.offers.packs import PacksScreen
from game.ui.events.screens.race import RaceScreen
from game.ui.monkey.paws import Paws
from game.ui.popups.advert import AdvertPopup
from game.ui.scene import Place
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.home import HomePage
from game.ui.smoke.driver import Setup
from tests.liveops.support import earn_coins, serve
from tests.overlaid import under
from tests.support import DATA, START, content, gems
from tests.ui.conftest import OnTheBoard


def at_level(driver, level):
    for command in (JumpToLevel(level), Dismiss(everything=True), Introduce(), Rate(0)):
        driver.session.run(command)
    driver.arrange(Give("Coin", 0))
    return driver


def skip(driver, duration):
    driver.clock.now += duration
    driver.frame()


def test_a_shell_that_is_cashed_in_while_it_is_carried_leaves_the_hand(play):
    at_level(play, 7).arrange(Put("PinataScoreChess01", "d5"))
    play.press(play.centre("d5"))
    play.move(play.centre("e4"))
    skip(play, 36 * HOUR)
    assert play.page.hand.lifted is None and "d5" not in play.board.pieces
    play.release()
    assert play.top is play.page


def test_a_screen_whose_event_ends_under_its_card_gives_way_to_the_payout(play):
    serve(at_level(play, 8).game, "A10")
    play.click("event.ScoreStage")
    play.click("how_to")
    play.see(HowToPopup)
    skip(play, 12 * HOUR)
    play.click("confirm")
    assert play.see(PayoutPopup).due.subject == "SnowdropFair"
    play.click("confirm")
    play.see(BoardPage)


def test_a_won_round_shows_its_finish_until_the_prize_is_claimed(play):
    skip(play, 10 * DAY)
    earn_coins(at_level(play, 8).game, 260)
    open_event(play.app.stage, "CoinRace")
    screen = play.see(RaceScreen)
    assert (screen.heat[0].round, screen.heat[1][0].score) == (1, 250)
    play.click("claim")
    assert (screen.heat[0].round, screen.heat[1][0].score) == (2, 0)


def test_starts_can_be_skipped_together_or_switched_off(play):
    play.arrange(JumpToLevel(8), Dismiss(everything=True))
    play.settings.announcements = False
    play.app.stage.go(Place.HOME)
    play.wait(1)
    assert isinstance(play.top, HomePage)
    play.settings.announcements = True
    play.see(PacksScreen)
    play.key(pygame.K_ESCAPE)
    play.see(StartPopup)
    play.click("skip_all")
    play.wait(1)
    assert isinstance(play.top, HomePage)
    assert all(run.introduced for run in play.game.state.activities.runs.values())


def test_the_gem_question_offers_the_advert_and_a_bubble_that_bursts_costs_none(play):
    at_level(play, 4).arrange(Clear(), Put("FoodA04", "c5"), Put("FoodA04", "d5"), Move("c5", "d5"))
    before = gems(play.game)
    play.wait(1)
    play.tap(next(cell for cell, piece in play.board.occupied() if piece.bursts_at))
    play.click("watch")
    play.see(AdvertPopup)
    skip(play, 60_000)
    play.see(BoardPage)
    assert gems(play.game) == before and play.game.state.today.adverts == {}


def test_the_calendar_turns_to_a_later_week_whose_events_cannot_be_opened_yet(play):
    def bands():
        shown = play.kit.controls.shown
        return {name: one for name, one in shown.items() if name.startswith("window.")}

    at_level(play, 8).key(pygame.K_l)
    play.see(CalendarPopup)
    this_week = bands()
    play.click([name for name in play.kit.controls.shown if name.startswith("tab.")][-1])
    play.wait(0.2)
    assert bands() and bands().keys().isdisjoint(this_week)
    assert any(band.on_click for band in this_week.values())
    assert not all(band.on_click for band in bands().values())


def test_every_locked_event_has_room_for_its_title_in_the_calendar(home, art_cache):
    tables, folders = under("all-activities"), UserFolders(home, art_cache)
    paws = Paws(Setup(tables, load_locale(DATA), folders, 1, START), "first-oven")
    for size, language in product(((1024, 640), (1280, 800)), LANGUAGES):
        paws.kit.say.language = language
        paws.resize(size)
        paws.app.stage.scenes.push(CalendarPopup(paws.app.stage))
        paws.animate(1)
        weeks = [name for name in paws.kit.controls.shown if name.startswith("tab.")]
        for week in weeks:
            paws.click(week)
        assert weeks
    paws.close()
    assert not paws.kit.canvas.overflows


def test_the_art_of_tomorrows_event_is_rendered_today(play, monkeypatch):
    ordered = set()
    monkeypatch.setattr(play.kit.art, "prepare", lambda name, _size: ordered.add(name))
    at_level(play, 9)
    assert "Tournament" not in play.game.state.activities.runs
    assert "events/GingerbreadCup/scene" in ordered and "events/IceRegatta/scene" not in ordered


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_screen_and_card_of_a_fortnight_fits_the_smallest_window(launch, language):
    driver = at_level(launch(with_every_activity(content()), OnTheBoard), 35)
    driver.resize((1024, 640))
    driver.kit.say.language, stage, seen = language, driver.app.stage, set()
    for _ in range(14):
        for activity in driver.game.state.activities.runs.keys() - seen:
            seen.add(activity)
            open_event(stage, activity)
            driver.see(EventScreen)
            stage.run(Join(activity))
            driver.click("how_to")
            driver.wait(0.3)
            stage.arrive(driver.page)
        skip(driver, DAY)
        at_level(driver, 35)
        stage.arrive(driver.page)
    driver.key(pygame.K_l)
    driver.see(CalendarPopup)
    unseen = {row.id for row in content().tables.activities} - seen
    assert len(unseen) == 1, "the one that waits for energy to be spent"
    assert not (driver.kit.canvas.overflows or driver.kit.say.missed or driver.kit.art.missing)


def test_an_event_that_is_opened_from_the_overview_leads_back_to_it(play):
    serve(at_level(play, 8).game, "A10")
    open_overview(play.app.stage)
    overview = play.see(OverviewPopup)
    play.click("event.ScoreStage")
    play.see(EventScreen)
    play.key(pygame.K_ESCAPE)
    assert play.see(OverviewPopup) is overview
    play.key(pygame.K_ESCAPE)
    play.see(BoardPage)


def test_what_a_new_screen_puts_under_the_pointer_has_no_tip_until_that_moves(play):
    serve(at_level(play, 8).game, "A10")
    controls, icon = play.kit.controls, play.locate("event.ScoreStage")
    play.click_at(icon)
    play.see(EventScreen)
    play.key(pygame.K_ESCAPE)
    play.wait(1.5)
    assert controls.is_hovered("event.ScoreStage") and controls.due_tooltip() is None
    play.move((icon.x + 3, icon.y))
    play.wait(1)
    assert controls.due_tooltip().name == "event.ScoreStage"


def test_the_count_on_a_small_reward_leaves_most_of_its_icon_in_sight(play, monkeypatch):
    canvas, place = play.kit.canvas, pygame.FRect(100, 100, 36, 36)
    monkeypatch.setattr(canvas, "icon", lambda *_: None)
    canvas.target.fill("magenta")
    draw_chips(play.app.stage, "chip", place, {"Energy": 255})
    icon = canvas.target.subsurface(canvas.pixels(place))
    bare = pygame.mask.from_threshold(icon, "magenta", (1, 1, 1)).count()
    assert 0.8 < bare / (icon.width * icon.height) < 1
