from dataclasses import replace

import pygame
import pytest

from game.content.checks.report import Report
from game.content.checks.story import check_story, missing_talks
from game.content.loader import load_locale
from game.content.locale import check_locale
from game.core.cheats import Give
from game.meta.friends import level_with
from game.ui.meta.rooms import Room
from game.ui.meta.screens.friends.bond import BondPopup
from game.ui.meta.screens.friends.screen import Tab
from game.ui.scenes.dialogue import DialogueScene, face_of
from game.ui.smoke.steps.rooms.friends import befriend
from tests.liveops.support import deliver, only
from tests.support import DATA, content, order_for, tuned, with_rows
from tests.ui.daily.support import enter, reload

LEVELS = content().tables.friendship
FRIENDS = content().tables.friends.friends
THIRTY = [LEVELS[0].model_copy(update={"level": level}) for level in range(1, 31)]


def tables(**changes):
    """Friendship is open from the start, and nothing else is going on."""
    at_once = {"level": 1, "day": 1}
    unlocks = with_rows("unlocks", lambda row: row.feature == "friendship" and at_once)
    return only(unlocks=unlocks, **changes)


@pytest.fixture
def guest(new_game):
    return new_game(tables())


def test_enter_talks_and_takes_tea_but_never_spends(guest):
    pouch = guest.game.state.meta.pouch
    guest.arrange(Give("Treat", 1), Give("Thanks", 999))
    befriend(guest, "wen", 0, LEVELS[0].hearts)
    assert enter(guest, Room.FRIENDS).circle.chosen == "wen"
    guest.key(pygame.K_RETURN)
    assert guest.see(DialogueScene).dialogue == "wen_friend_1"
    guest.key(pygame.K_ESCAPE)
    assert isinstance(guest.top, BondPopup)
    guest.key(pygame.K_ESCAPE)
    before = dict(pouch)
    guest.key(pygame.K_RETURN)
    enter(guest, Room.FRIENDS, "favours")
    guest.key(pygame.K_RETURN)
    assert (guest.top, pouch, level_with(guest.game.world, "wen")) == (guest.page, before, 1)
    enter(guest, Room.FRIENDS, "teatime")
    guest.key(pygame.K_RETURN)
    assert guest.game.state.meta.books["friends"].signed == [1]


def test_the_room_outlives_any_change_of_its_tables(guest):
    befriend(guest, "pip", len(LEVELS))
    screen, shown = enter(guest, Room.FRIENDS, "pip"), guest.kit.controls
    assert "replay.1" in shown.shown
    assert "treat" not in shown.shown
    for changes, chosen, control in [
        ({"friendship": THIRTY}, "pip", "levels.bar"),
        ({"friends": {"friends": ("osk",)}, "friendship": [], "favours": []}, "osk", "chat"),
        ({"friends": {"friends": ()}}, None, "close"),
        ({"switches": {"friendship": False}}, "pip", "close"),
    ]:
        reload(guest, tables(**changes))
        for screen.tab in reversed(Tab):
            guest.frame()
        assert (guest.top, screen.circle.chosen) == (screen, chosen)
        assert control in shown.shown
    assert "chat" not in shown.shown


def test_a_level_with_no_talk_goes_straight_to_its_present(guest):
    reload(guest, tables(friendship=THIRTY))
    befriend(guest, "osk", len(LEVELS), THIRTY[0].hearts)
    enter(guest, Room.FRIENDS, "osk")
    guest.click("talk")
    assert isinstance(guest.top, BondPopup)


def test_a_card_is_marked_only_while_friendship_is_open(guest):
    order, shown = guest.game.state.orders.open[0], guest.kit.controls
    befriend(guest, order.customer, 0, LEVELS[0].hearts)
    guest.frame()
    assert "would like a talk" in shown.shown[f"friend.{order.id}"].tooltip
    reload(guest, tables(switches={"friendship": False}))
    assert f"wish.{order.id}.0" in shown.shown
    assert f"friend.{order.id}" not in shown.shown


def test_a_tip_is_told_under_reduced_motion_and_with_no_friendship(guest, monkeypatch):
    favour = next(row for row in content().tables.favours if row.id == "tips")
    reload(guest, tables(favours=[favour.model_copy(update={"base": 100})]))
    guest.game.state.meta.favours[favour.id] = 1
    guest.arrange(Give("Thanks", 1))  # Any change to the pouch has the perks added up again.
    order = replace(order_for(guest.game, "A3"), coins=50, customer="thale")
    guest.game.state.orders.open[-1], said = order, []
    guest.frame()
    monkeypatch.setattr(guest.kit.effects, "say", lambda words, at: said.append(words))
    guest.app.stage.show(deliver(guest.game, order))
    guest.frame()
    assert "Tip +5" in said


def test_every_talk_begins_in_the_old_outfit_and_ends_in_the_new():
    story = content().story
    for (friend, level), talk in story.talks.items():
        lines = [line for line in story.lines[talk.id] if line.speaker == friend]
        first, last = (face_of(content(), line).split("_")[0] for line in (lines[0], lines[-1]))
        assert first == (f"friends/{friend}{level - 1}" if level > 1 else f"cast/{friend}")
        assert last == f"friends/{friend}{level}"


def test_check_asks_for_the_talks_and_words_of_a_new_friend_and_a_new_level():
    grown = tuned(friends={"friends": (*FRIENDS, "thale")}, friendship=THIRTY[: len(LEVELS) + 1])
    talks = [problem.message for problem in missing_talks(grown)]
    assert len(talks) == len(FRIENDS) + len(LEVELS) + 1
    assert "there is no talk: add a dialogue with cue friendship, friend thale and level 1" in talks
    texts = {problem.field for problem in check_locale(load_locale(DATA), grown)}
    assert {"friend.thale.0.hello.2", f"friend.osk.{len(LEVELS) + 1}.outfit"} <= texts


def test_check_refuses_two_talks_for_a_level_and_an_outfit_on_the_wrong_speaker():
    broken = tuned(
        dialogues=with_rows("dialogues", lambda row: row.id == "osk_friend_2" and {"level": 1}),
        lines=with_rows(
            "lines", lambda row: row.text_key == "line.intro.2" and {"new_outfit": True}
        ),
    )
    check_story(broken, report := Report(broken))
    assert sorted(problem.field for problem in report.problems) == ["level", "new_outfit"]
