"""Home's goals and doors, the reward history and the postcard, where smoke does not go."""

from itertools import combinations

import pygame
import pytest

from game.base.units import DAY
from game.content.features import Feature
from game.content.flows import PopupKind
from game.content.meta.goals import GoalKind
from game.content.meta.market import Pitch, Stall
from game.content.meta.welcome import Book
from game.core.cheats import JumpToLevel
from game.core.economy.events import Cause
from game.core.meta.state import Receipt
from game.core.state import DuePopup
from game.liveops.roster import entrances
from game.liveops.terms import Gauge
from game.meta.goals import todays_goals
from game.meta.openings import awaited, just_opened
from game.meta.possible_goals import Goal
from game.meta.records import Rank
from game.persistence.folders import new_file
from game.persistence.settings import load_settings
from game.ui.events.screen import EventScreen
from game.ui.meta.doors import Way, doors, is_new, way_to
from game.ui.meta.home.cards import draw_card
from game.ui.meta.home.goals import advice_on, picture_of, pursue, title_of
from game.ui.meta.locks import FEATURES, has_daily_systems
from game.ui.meta.news import News
from game.ui.meta.rooms import Room
from game.ui.meta.screens.history.captions import Shelf, caption_of, is_on_shelf
from game.ui.popups.inbox import InboxPopup
from game.ui.popups.rewards import LevelUpPopup
from game.ui.scene import Place
from game.ui.scenes.board.page import BoardPage
from game.ui.scenes.home import HomePage
from game.ui.scenes.home.event_column import RIGHT
from game.ui.scenes.story.page import StoryPage
from game.ui.smoke.moves.events import settle_on_board
from game.ui.stage import Stage
from tests.support import content, do, fresh, switched, tuned, with_rows
from tests.ui.daily.support import enter

WELL = next(row for row in content().tables.unlocks if row.feature == Feature.WISHING_WELL)
DAILY = [Feature.GOALS, *(feature for some in FEATURES.values() for feature in some)]


def at_level(level, tables=None):
    game = fresh(tables=tables)
    do(game, JumpToLevel(level))
    return game


def door_to(world, room):
    return next((door for door in doors(world) if door.room is room), None)


@pytest.fixture
def at_home(new_game):
    def start(level, tables=None):
        driver = new_game(tables or content(), level)
        driver.minds_events = False
        driver.app.stage.arrive(driver.app.stage.pages[Place.HOME]())
        driver.see(HomePage)
        return driver

    return start


def test_every_room_has_a_door():
    assert set(FEATURES) == set(Room)


def test_home_gains_nothing_before_the_first_unlock_or_with_every_switch_off():
    first = min(content().unlocks[feature] for feature in DAILY)
    assert has_daily_systems(at_level(first).world)
    assert not has_daily_systems(at_level(first - 1).world)
    world = at_level(30, switched(**dict.fromkeys(DAILY, False))).world
    assert not has_daily_systems(world)
    assert not doors(world)
    assert awaited(world) is None


def test_doors_and_their_badges_do_not_need_the_goals():
    world = at_level(30, switched(goals=False)).world
    assert [goal.kind for goal in door_to(world, Room.SIGN_IN).waiting] == [GoalKind.SIGN_IN]


def test_goals_lead_to_the_right_part_of_a_room():
    assert way_to(Goal(GoalKind.SIGN_IN, Book.VALLEY)) == Way(Room.SIGN_IN, "")
    assert way_to(Goal(GoalKind.SIGN_IN, Book.FRIENDS)) == Way(Room.FRIENDS, "teatime")
    assert way_to(Goal(GoalKind.POINTS)) == Way(Room.MARKET, Stall.PURCHASE_POINTS)
    assert way_to(Goal(GoalKind.CHORES, "weekly")) == Way(Room.CHORES, "weekly")


def test_an_opening_is_news_on_its_day_and_to_one_who_was_away():
    game = at_level(WELL.level)
    assert (awaited(game.world), just_opened(game.world)) == (WELL, [])
    game.state.meta.greetings.last_played = game.state.now
    game.advance((WELL.day + 2) * DAY)
    assert (awaited(game.world), just_opened(game.world)) == (None, [WELL])
    game.state.meta.greetings.last_played = game.state.now
    assert just_opened(game.world) == []


def test_a_room_that_waits_for_its_day_says_so_and_is_announced_once(at_home, monkeypatch):
    driver = at_home(WELL.level)
    stage, kit, world = driver.app.stage, driver.kit, driver.game.world
    written = []
    monkeypatch.setattr(kit.canvas, "paragraph", lambda text, *_: written.append(text))
    LevelUpPopup(stage, DuePopup(PopupKind.LEVEL_UP, str(WELL.level))).draw()
    assert kit.say("feature.wishing_well.means") not in written
    assert any(f"day {WELL.day}" in text for text in written)
    driver.click("valley")
    driver.click("door.well")
    assert "Not yet" in kit.toasts.showing

    driver.click("close")
    driver.clock.now += (WELL.day - 1) * DAY
    settle_on_board(driver)
    stage.arrive(stage.pages[Place.HOME]())
    driver.until(lambda: "Wishing Well" in (kit.toasts.showing or ""), "the news")
    kit.toasts.clear()
    driver.frame()
    assert not kit.toasts.showing
    News(stage).tell()
    assert not kit.toasts.showing, "A launch on the same day tells of it again."
    assert is_new(stage, door_to(world, Room.WELL))
    driver.click("valley")
    driver.click("door.well")
    assert not is_new(stage, door_to(world, Room.WELL))
    kit.settings, _ = load_settings(stage.folders.settings)
    relaunched = Stage(kit, stage.session, stage.folders)
    assert not is_new(relaunched, door_to(world, Room.WELL)), "The mark returns at a launch."


def test_a_crowded_home_has_no_overlaps_and_its_ways_lead_out(at_home):
    stalls = with_rows("stalls", lambda row: {"slot": Pitch.HOME})
    driver = at_home(35, tuned(stalls=stalls, goals=[]))
    for fold in [name for name in driver.kit.controls.shown if name.startswith("more_events")]:
        driver.click(fold)
    shown, groups = driver.kit.controls.shown, entrances(driver.game.world, at_home=True)
    assert {"today.calm", f"more_events.{RIGHT}"} <= shown.keys()
    assert all(f"event.{live.id}" in shown for group in groups.values() for live in group)
    kinds = (
        "more_events",
        "today",
        "shortcut",
        "event",
        "valley",
        "to_board",
        "calendar",
        "profile",
    )
    rects = [control.rect for name, control in shown.items() if name.startswith(kinds)]
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    driver.click("shortcut.piggy_bank")
    assert driver.top.subject == Stall.PIGGY_BANK

    event = next(iter(driver.game.state.activities.runs))
    for goal, scene in (
        (Goal(GoalKind.EVENT, event), EventScreen),
        (Goal(GoalKind.MAIL), InboxPopup),
        (Goal(GoalKind.BUILD, gauge=Gauge(1, 2)), BoardPage),
        (Goal(GoalKind.BUILD), StoryPage),
    ):
        pursue(driver.app.stage, goal)
        assert isinstance(driver.top, scene)


def test_the_next_step_is_the_first_stop_of_the_tab_key(at_home):
    driver = at_home(20)
    driver.key(pygame.K_TAB)
    assert driver.kit.controls.focused == f"today.{todays_goals(driver.game.world)[0].kind}"


def test_every_goal_and_every_cause_has_words_and_a_picture(at_home):
    driver = at_home(20)
    stage, kit, index = driver.app.stage, driver.kit, driver.game.content.meta
    friend = driver.game.content.tables.friends.friends[0]
    subjects = {
        GoalKind.EVENT: next(iter(driver.game.state.activities.runs)),
        GoalKind.GREETING: next(iter(index.greetings)),
        GoalKind.BUNDLE: next(iter(index.bundles)),
        GoalKind.COMPANION: next(iter(index.companions)),
        GoalKind.SERVE: friend,
        GoalKind.FRIEND: friend,
    }
    for goal in (Goal(kind, subjects.get(kind, "")) for kind in GoalKind):
        assert "{" not in title_of(stage, goal) + advice_on(stage, goal)
        assert kit.art.drawings.has(picture_of(stage, goal))
        for size in ((92, 90), (194, 80)):
            draw_card(stage, pygame.FRect((0, 0), size), goal, is_next=False)
    assert not kit.canvas.overflows
    lost = [Receipt(0, cause, "Lost.id", (("Gem", -1), ("Coin", 5))) for cause in Cause]
    for receipt in lost:
        reason = caption_of(stage, receipt)
        assert reason.words == kit.say(f"history.{receipt.cause}.means")
        assert kit.say(f"history.{receipt.cause}")
        assert kit.art.drawings.has(reason.picture)
        assert sum(is_on_shelf(receipt, shelf) for shelf in Shelf) == 3
    honour = next(row for row in index.achievements.values() if row.after)
    known = {
        (Cause.LEVEL_UP, "12"): "12",
        (Cause.SIGN_IN, "friends.3"): "Teatime, day 3",
        (Cause.CHORE, "weekly"): kit.say("chore.list.weekly"),
        (Cause.WISH, "paws"): kit.say("well.pool.paws"),
        (Cause.ACHIEVEMENT, honour.id): str(honour.amount),
        (Cause.FRIENDSHIP, friend): kit.say(f"cast.{friend}"),
        (Cause.FRIENDSHIP, "tips"): kit.say("perk.tips"),
        **{(Cause.MARKET, stall): kit.say(f"market.{stall}.name") for stall in Stall},
    }
    for (cause, reason), words in known.items():
        assert words in caption_of(stage, Receipt(0, cause, reason, ())).words
    assert not kit.say.missed

    driver.game.state.meta.receipts[:] = lost
    enter(driver, Room.HISTORY)
    before = set(kit.controls.shown)
    driver.key(pygame.K_PAGEDOWN)
    assert set(kit.controls.shown) != before


def test_the_ledger_adds_up_what_its_bookmark_shows(at_home):
    driver = at_home(12)
    driver.game.state.meta.receipts[:] = [
        Receipt(0, Cause.ORDER, "", (("Coin", 5),)),
        Receipt(0, Cause.SHOP, "", (("Coin", 7), ("Gem", -2))),
        Receipt(0, Cause.SHOP, "", (("Gem", -1),)),
    ]
    enter(driver, Room.HISTORY)
    for shelf, sums in (("all", ["Coins ×12", "Gems ×3"]), ("shops", ["Coins ×7", "Gems ×3"])):
        driver.click(f"tab.{shelf}")
        driver.frame()
        assert [driver.kit.controls.shown[f"{n}.0"].tooltip for n in ("received", "paid")] == sums


def test_the_longest_amounts_fit_in_the_ledger(at_home):
    driver = at_home(12)
    driver.game.state.meta.receipts[:] = [
        Receipt(0, Cause.SHOP, "", (("Coin", amount), ("Gem", -amount), ("Energy", -amount)))
        for amount in (8888, 8_888_000)
    ]
    enter(driver, Room.HISTORY)
    assert not driver.kit.canvas.overflows


def test_a_postcard_never_takes_the_place_of_another_file(tmp_path):
    paths = [new_file(tmp_path / "策划 测试", "card", ".png", png) for png in (b"one", b"two")]
    assert [path.read_bytes() for path in paths] == [b"one", b"two"]


def test_a_postcard_that_cannot_be_written_says_so_and_can_be_tried_again(at_home):
    driver = at_home(10)
    folder = driver.setup.folders.postcards
    driver.game.state.profile.name = "../W:W*W?WWW"
    folder.write_text("in the way")
    screen = enter(driver, Room.SHARE)
    theme = next(iter(driver.game.content.liveops.themes))
    screen.rank = Rank("", theme, 1, 50, 900, 120)
    driver.key(pygame.K_RETURN)
    assert screen.failed
    assert "path" in driver.kit.controls.shown
    folder.unlink()
    for _ in range(2):
        driver.click_at(driver.kit.controls.shown["path"].rect.move(120, 0).midright)
    assert [*folder.iterdir()] == [screen.saved]
    assert "W" not in screen.saved.name
    assert not driver.kit.canvas.overflows
