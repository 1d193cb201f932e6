"""The guest book, boosts, chores and achievements: what the smoke run leaves out."""

import pygame
import pytest

from game.base.refusal import Reason, Refusal
from game.base.units import DAY
from game.content.flows import Flow
from game.content.meta.welcome import Book, Greeting
from game.core.cheats import Give
from game.core.player.rating import wants_rating
from game.core.popups import Dismiss, due_popups
from game.meta.achievements import shown_of
from game.meta.chores import chores_of, rerolls_left
from game.meta.greetings import Kindle, burning
from game.meta.sign_in import SignIn
from game.ui.meta.rooms import Room
from game.ui.meta.screens.boosts import BoostsScreen
from game.ui.meta.tidings import Tidings
from game.ui.popups.confirm import ConfirmPopup
from game.ui.popups.flow import next_due
from game.ui.popups.shop import ShopPopup
from game.ui.smoke.moves.rooms import pass_time
from game.ui.smoke.steps.rooms.chores import count_up
from tests.liveops.support import merge, only
from tests.support import content, gems
from tests.ui.daily.support import enter, named, reload
from tests.ui.offer_support import all_fits

ROOMS = Room.SIGN_IN, Room.BOOSTS, Room.CHORES, Room.ACHIEVEMENTS


@pytest.fixture
def inn(new_game):
    return new_game(only(), 20)


def double_click(driver, name):
    spot = driver.locate(name)
    driver.click_at(spot)
    driver.wait(0.2)
    driver.click_at(spot)


def daily(driver):
    return chores_of(driver.game.world, "daily")


def test_enter_signs_but_never_makes_up_and_too_few_gems_lead_to_the_shop(inn):
    inn.arrange(SignIn())
    pass_time(inn, 2 * DAY)
    enter(inn, Room.SIGN_IN)
    inn.key(pygame.K_RETURN)
    inn.key(pygame.K_RETURN)
    assert inn.top.is_page
    assert inn.game.state.meta.books[Book.VALLEY].signed == [1, 3]

    inn.arrange(Give("Gem", -gems(inn.game)))
    enter(inn, Room.SIGN_IN)
    inn.click("make_up.2")
    assert isinstance(inn.top, ShopPopup)


def test_a_double_click_swaps_once_and_progress_is_not_lost_unasked(inn):
    swaps = rerolls_left(inn.game.world)
    enter(inn, Room.CHORES, "daily")
    double_click(inn, "reroll.1")
    assert rerolls_left(inn.game.world) == swaps - 1

    number, task = max(enumerate(daily(inn), 1), key=lambda one: one[1].row.amount)
    count_up(inn, task, 0.5)
    inn.click(f"reroll.{number}")
    inn.see(ConfirmPopup)
    assert daily(inn)[number - 1].row == task.row
    inn.click("confirm")
    assert daily(inn)[number - 1].row != task.row


def test_a_medal_pays_all_its_due_tiers_and_a_double_click_does_not_leave(inn):
    world = inn.game.world
    first, second, *_ = world.content.meta.achievement_chains
    for chain in (first, first, second):
        count_up(inn, shown_of(world, chain)[-1])
    screen = enter(inn, Room.ACHIEVEMENTS)
    inn.click(f"claim.{first[0].id}")
    assert [task.errand.claimed for task in shown_of(world, first)] == [True, True, False]
    double_click(inn, "claim")
    assert shown_of(world, second)[0].errand.claimed
    assert inn.top is screen


def test_the_kettle_cannot_be_lit_while_the_lantern_burns(inn):
    inn.arrange(Kindle())
    inn.game.state.meta.greetings.has_returned = True
    enter(inn, Room.BOOSTS)
    assert named(inn, "boost.") == ["newcomer"]
    inn.click("tab.returner")
    assert named(inn, "boost.") == ["returner"] and not named(inn, "claim")
    pass_time(inn, burning(inn.game.world)[0].until - inn.game.state.now)
    inn.click("claim")
    assert burning(inn.game.world)[1].id is Greeting.RETURNER


def test_tidings_gather_spare_a_refusal_and_tell_of_what_was_paid_overnight(inn):
    say, tidings = inn.kit.say, inn.app.tidings
    inn.until(lambda: not tidings.showing, "the last game's slips to go")
    inn.app.stage.explain(Refusal(Reason.BOARD_FULL))
    for task in daily(inn)[:3]:
        count_up(inn, task)
    assert tidings.showing.heading == say("chore.done", count=1)
    assert inn.kit.toasts.showing == say("refusal.board_full")
    gathered = say("chore.done", count=2)
    inn.until(lambda: tidings.showing and tidings.showing.heading == gathered, "the other two")

    inn.clock.now += DAY
    inn.session.missed = inn.session.tick(away=True)
    at_launch = Tidings(inn.app.stage)
    at_launch.draw()
    assert at_launch.showing.heading == say("chore.paid")


def test_the_rooms_outlast_a_change_of_tables_and_a_switch(inn):
    tables = content().tables
    host = tables.achievements[0]
    crowded = only(
        sign_ins=[tables.sign_ins[0].model_copy(update={"rewards": {"Gem": 1, "Coin": 2}})],
        greetings=tables.greetings[:1],
        chore_lists=[tables.chore_lists[0].model_copy(update={"id": f"l{n}"}) for n in range(30)],
        chores=[row.model_copy(update={"list": "l0"}) for row in tables.chores],
        achievements=[host.model_copy(update={"id": f"A{n}"}) for n in range(30)],
    )
    names = [f"{key}{n}" for key in ("chore.list.l", "achievement.A") for n in range(30)]
    for texts in inn.kit.say.texts.values():
        texts |= dict.fromkeys(names, "Name")
    empty = only(sign_ins=[], greetings=[], chore_lists=[], chores=[], achievements=[])
    off = dict.fromkeys(("sign_in", "welcome_boosts", "chores", "achievements"), False)
    signs = {Room.SIGN_IN: "day.1", Room.BOOSTS: "claim", Room.CHORES: "tab.l4"}
    variants = only(switches=off), empty, crowded
    for room in ROOMS:
        screen = enter(inn, room)
        for changed in variants:
            reload(inn, changed)
            assert inn.top is screen
            assert bool(named(inn, signs.get(room, "medals.bar"))) == (changed is crowded)
        inn.key(pygame.K_ESCAPE)
    assert all_fits(inn)


def test_a_returner_is_welcomed_once_at_the_start_and_nobody_else_is(launch):
    driver = launch()
    driver.start_over(driver.setup, "level-20")
    merge(driver.game)
    for days, is_welcomed in ((13, False), (1, True)):
        driver.close()
        driver.clock.now += days * DAY
        driver.open()
        driver.finish_loading()
        driver.frame()
        assert isinstance(driver.top, BoostsScreen) == is_welcomed
    driver.key(pygame.K_ESCAPE)
    driver.wait(1)
    assert not isinstance(driver.top, BoostsScreen)
    stage = driver.app.stage
    stage.seen.update(due for due in due_popups(driver.game.world, Flow.HOME) if due.subject)
    stage.run(Dismiss(everything=True))
    assert wants_rating(driver.game.world)
    assert next_due(stage) is None, "The rating follows the welcome."
