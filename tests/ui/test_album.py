"""The album and the opening of packs."""

import pygame
import pytest
from pygame import FRect

from game.base.units import DAY, PERCENT
from game.core.cheats import Give, JumpToLevel
from game.core.player.rating import Rate
from game.core.popups import Dismiss
from game.liveops.commands import Claim, Introduce
from game.ui.dev.renewal import renew_scenes
from game.ui.events.ahead import prepare_events
from game.ui.events.doors import open_event
from game.ui.events.screens.album import look
from game.ui.events.screens.album.chests import ChestsPage
from game.ui.events.screens.album.deck import Deck
from game.ui.events.screens.album.hand import places_for
from game.ui.events.screens.album.packs import odds_of
from game.ui.events.screens.album.painting import paint_card
from game.ui.events.screens.album.reveal import RevealPopup
from game.ui.events.screens.album.screen import AlbumScreen
from game.ui.events.screens.album.show import Rank, Show
from game.ui.kit.motion import Motion
from game.ui.smoke.steps.album import album_of, finish_painting, tap_pack
from tests.support import content, energy
from tests.ui.conftest import OnTheBoard

ALBUM, PURPLE = "CardCollection", "CardPackPurple01"


def in_season(driver):
    for command in (JumpToLevel(5), Dismiss(everything=True), Introduce(), Rate(0), Claim(ALBUM)):
        driver.session.run(command)
    driver.arrange(Give("Coin", 0))
    return driver


@pytest.fixture
def collector(play):
    return in_season(play)


def browse(driver):
    open_event(driver.app.stage, ALBUM)
    driver.top.skip_entrance()
    return driver.see(AlbumScreen)


def lacking_only(driver, key):
    """The next purple pack is sure to hold it."""
    album = album_of(driver)
    album.progress.cards = [card.key for card in album.cards if card.key != key]
    album.progress.dry_packs[PURPLE] = 2
    return album


def test_the_show_grows_with_the_pack_and_with_its_cards():
    def length(pack, card):
        return Show(Motion(), pack, [card] * 3).length

    plain = length(Rank.PLAIN, Rank.PLAIN)
    assert plain < length(Rank.RARE, Rank.PLAIN) < length(Rank.RARE, Rank.SPLENDID)


@pytest.mark.parametrize("count", range(1, 13))
def test_any_pack_s_cards_lie_apart_on_the_table(count):
    table = FRect(30, 116, 1220, 506)
    places = places_for(count, table)
    assert len(places) == count and all(table.inflate(1, 1).contains(one) for one in places)
    assert all(len(one.collidelistall(places)) == 1 for one in places)


def test_enter_hurries_the_show_before_it_closes_it_and_the_counter_catches_up(collector):
    lacking_only(collector, "1.1")
    opening = tap_pack(collector, PURPLE).opening
    stars = collector.game.state.activities.stars
    assert opening.stars == 0 < stars
    collector.wait(0.3)
    collector.key(pygame.K_RETURN)
    assert not opening.show.done
    collector.key(pygame.K_RETURN)
    assert opening.show.done and isinstance(collector.top, RevealPopup)
    collector.until(lambda: opening.stars == stars, "the stars to land")
    collector.key(pygame.K_RETURN)
    assert collector.top is collector.page and not collector.game.state.popups


def test_a_reveal_outlives_a_reload_and_is_over_at_once_with_reduced_motion(collector):
    first = tap_pack(collector, PURPLE)
    cards = list(album_of(collector).progress.cards)
    collector.settings.reduced_motion = True
    renew_scenes(collector.app)
    collector.frame()
    assert collector.top is not first and collector.top.due == first.due
    assert collector.top.opening.show.done and album_of(collector).progress.cards == cards


def test_a_reload_leaves_the_album_open_at_its_page(collector):
    first = browse(collector)
    first.open_set(4)
    renew_scenes(collector.app)
    collector.frame()
    assert collector.top is not first and collector.top.page.row.set == 4


def test_the_last_card_leads_to_the_badge_and_to_a_new_album(collector):
    collector.settings.reduced_motion = True
    album = lacking_only(collector, "15.9")
    tap_pack(collector, PURPLE)
    collector.click("album")
    screen = collector.see(AlbumScreen)
    assert "set.1" not in collector.kit.controls.shown
    collector.key(pygame.K_RETURN)
    assert album.progress.cards == [] and collector.kit.toasts.showing == "A new album begins"
    assert "set.1" in collector.kit.controls.shown and "BadgeAlbumDiamond" in screen.next_prize


def test_the_end_of_the_season_takes_an_opening_pack_away(collector):
    tap_pack(collector, PURPLE)
    collector.clock.now += 4 * DAY
    collector.frame()
    assert not isinstance(collector.top, RevealPopup)


def test_the_keys_turn_pages_and_spend_nothing_and_the_season_may_end_meanwhile(collector):
    screen, memory = browse(collector), collector.game.state.activities
    collector.key(pygame.K_LEFT)
    assert screen.page.row.set == 15
    collector.key(pygame.K_RIGHT)
    collector.key(pygame.K_3)
    collector.key(pygame.K_RIGHT)
    assert collector.top.card.row.key == "1.4"
    collector.key(pygame.K_ESCAPE)
    collector.key(pygame.K_ESCAPE)
    memory.stars, before = 150, energy(collector.game)
    collector.click("chests")
    collector.click("chest.2")
    assert collector.kit.toasts.showing == "Not enough stars: 50 more needed"
    collector.key(pygame.K_RETURN)
    assert not isinstance(screen.page, ChestsPage)
    assert (memory.stars, energy(collector.game)) == (150, before)
    collector.click("packs")
    collector.clock.now += 4 * DAY
    collector.until(lambda: collector.top is not screen, "the album to close")


def test_other_tables_scroll_and_a_card_with_no_face_is_still_drawn(launch):
    tables = content().tables
    sets = [tables.card_sets[0].model_copy(update={"set": n}) for n in range(1, 19)]
    cards = [tables.cards[0].model_copy(update={"set": n}) for n in range(1, 19)]
    chests = [tables.star_chests[0].model_copy(update={"chest": n}) for n in range(1, 8)]
    other = content().but(card_sets=sets, cards=cards, star_chests=chests, card_faces=[])
    driver = in_season(launch(other, OnTheBoard))
    screen = browse(driver)
    assert "set.18" not in driver.kit.controls.shown
    driver.move(driver.locate("set.8"))
    driver.post(pygame.MOUSEWHEEL, x=0, y=-3)
    driver.click("set.18")
    finish_painting(driver, screen.easel)
    assert screen.page.row.set == 18 and not screen.easel.busy and not driver.kit.art.missing
    driver.click("back")
    driver.click("chests")
    driver.click("next")
    driver.click("next")
    assert "chest.7" in driver.kit.controls.shown


def test_every_name_fits_its_card_and_the_odds_are_the_tables(collector):
    kit, packs = collector.kit, content().card_packs
    for texts in kit.say.texts.values():
        for face in content().tables.card_faces:
            name = texts[f"card.{face.theme}.{face.key}"]
            kit.canvas.text(name, look.SMALL_NAME, FRect(0, 0, 140, 30))
            title = texts[f"card.{face.theme}.{face.set}"]
            kit.canvas.paragraph(title, look.SET_NAME, FRect(0, 0, 104, 43))
    assert not kit.canvas.overflows
    odds, gold = odds_of(album_of(collector), packs[PURPLE])
    assert [share // PERCENT for share in odds.values()] == [40, 28, 18, 10, 4]
    assert gold > 0 == odds_of(album_of(collector), packs["CardPackGreen01"])[1]


def test_workers_are_asked_for_the_drawings_of_the_running_seasons_cards(collector, monkeypatch):
    canvas, prepared, drawn = collector.kit.canvas, set(), set()
    stand_in = pygame.Surface((4, 4), pygame.SRCALPHA)
    monkeypatch.setattr(canvas, "prepare", lambda name, *_: prepared.add(name))
    monkeypatch.setattr(canvas, "master", lambda name, _: drawn.add(name) or stand_in)
    prepare_events(collector.app.stage)
    for card in Deck(album_of(collector)).cards.values():
        list(paint_card(canvas, card, "frame", (30, 40)))
    assert len(drawn) > 100
    assert drawn - prepared <= {"frame", "cards/halo", "icons/rays", "icons/sparkle"}
