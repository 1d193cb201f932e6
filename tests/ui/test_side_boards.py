"""The events' own boards, played with the mouse and the keys."""

import pygame
import pytest

from game.base.units import DAY
from game.core.board.state import new_piece
from game.core.cheats import Give, Put
from game.lab.rehearsal import Rehearsal, with_every_activity
from game.ui.dev.renewal import renew_scenes
from game.ui.events.doors import open_event
from game.ui.events.news import PayoutPopup
from game.ui.events.screens.boards.digging import treasure_of
from game.ui.events.screens.boards.screen import BoardsScreen
from game.ui.events.screens.boards.season.screen import SeasonScreen
from game.ui.events.screens.boards.tidings import FloorPopup
from game.ui.pictures import pictures_of_tables
from game.ui.popups.book.sections import found_pieces, sections_of
from game.ui.scenes.dialogue import DialogueScene
from game.ui.smoke.moves.events import settle_on_board
from game.ui.smoke.steps.side_boards import merge, merge_pair, place, tap
from tests.support import content
from tests.ui.conftest import OnTheBoard

SINGLE, TOWER, SEASON = "MergeSingleBoard", "MergeMultiBoard", "StorySeasonMerge"


def only(*activities):
    """The other events' art would take longer to render than these tests to run."""
    rows = with_every_activity(content()).tables.activities
    return content().but(
        activities=[row.model_copy(update={"enabled": row.id in activities}) for row in rows]
    )


@pytest.fixture
def visit(launch):
    def open_board(activity):
        driver = launch(only(activity), OnTheBoard)
        assert Rehearsal(driver.session, driver.clock, activity).open()
        settle_on_board(driver)
        open_event(driver.app.stage, activity)
        return driver, driver.see(BoardsScreen)

    return open_board


def reload(play, tables):
    play.session.change_tables(lambda seed: tables, tables)
    renew_scenes(play.app)


def centre(screen, cell):
    return screen.floor.layout.cells.centres[cell]


def test_holding_places_the_whole_queue_and_a_discard_is_undone_on_its_own_board_only(visit):
    play, screen = visit(SINGLE)
    board, piece = screen.floor.board, screen.live.piece_for("MainChess03")
    play.arrange(Give(piece, 6))
    play.press(play.locate("queue"))
    play.wait(0.7)
    play.release()
    assert 0 < len(screen.live.progress.queue) < 5
    play.key(pygame.K_g, held=1.2)
    assert board.stock()[piece] == 6 and not play.kit.toasts.showing

    play.click_at(centre(screen, next(at for at, one in board.free_pieces() if one.id == piece)))
    play.key(pygame.K_DELETE)
    play.key(pygame.K_ESCAPE)
    play.key(pygame.K_z)
    assert play.top is play.page and "undo" not in play.kit.controls.shown
    assert board.stock()[piece] == 5
    open_event(play.app.stage, SINGLE)
    play.click("undo")
    assert board.stock()[piece] == 6


def test_the_end_takes_the_piece_from_the_hand_and_pays_for_it(visit):
    play, screen = visit(SINGLE)
    play.press(centre(screen, place(play, screen, "MainChess08")))
    play.move(screen.floor.layout.queue.center)
    assert screen.busy and screen.live.salvage == {"Energy": 32}
    play.clock.now += screen.live.run.ends_at - play.game.state.now
    play.frame()
    play.release()
    assert screen.floor is None and not screen.busy
    assert play.see(PayoutPopup).rewards == {"Energy": 32}
    assert play.app.stage.scenes.page is play.page


def test_the_finest_pieces_show_through_their_covers(visit):
    _, screen = visit(SINGLE)
    shown = {screen.floor.board.pieces[cell].id for cell in treasure_of(screen.live, 1)}
    roles = "MainChess07", "MainChess09", "SideChess07", "ActivityCoinChess05"
    assert shown == {
        *map(screen.live.piece_for, roles),
        "ActivityGemChess03",
        "ActivityEnergyChess04",
    }


def test_a_hand_teaches_digging_until_the_marked_cover_has_come_off(visit):
    play, screen = visit(SINGLE)
    view, cells = screen.floor.table.view, screen.floor.layout.cells
    play.wait(2.5)
    assert view.lesson == ("c5", "d5")
    merge(play, screen, "c5", "d5")
    play.press(centre(screen, "d5"))
    play.move(centre(screen, "g6"))
    assert view.loosened(cells) == ["g7"]
    play.release(0.1)
    assert not screen.floor.board.pieces["g7"].is_hidden
    play.wait(2.5)
    assert view.hinted() and not view.lesson and not view.loosened(cells)

    gems = play.game.state.wallet["Gem"]
    play.key(pygame.K_r)
    assert play.top is screen and play.game.state.wallet["Gem"] == gems


def test_a_full_board_names_the_ways_to_make_room_that_it_has(visit):
    play, screen = visit(SINGLE)
    play.arrange(Give(screen.live.piece_for("MainChess04"), screen.floor.board.room + 1))
    while screen.floor.board.room:
        screen.floor.place()
    play.key(pygame.K_g)
    assert "discard" in play.kit.toasts.showing and len(screen.live.progress.queue) == 1


def test_an_order_brings_the_piece_that_the_card_promised(visit):
    play, screen = visit(SINGLE)
    screen.live.progress.tickets = 23
    order, _, piece = screen.live.prospects()[0]
    play.arrange(*map(Put, order.pieces, ("a1", "b1", "c1")))
    play.page.table.actions.serve(order.id)
    assert screen.live.progress.queue == [piece]


def test_portals_by_mouse_and_keyboard_and_a_reload_upstairs(visit):
    play, screen = visit(TOWER)
    ground, cell = screen.floor, place(play, screen, "MainChess05")
    play.carry(centre(screen, cell), ground.portals[2].center)
    assert cell in ground.board.pieces and "Ringed Planet" in play.kit.toasts.showing

    planet = place(play, screen, "MainChess09")
    play.press(centre(screen, planet))
    play.move(ground.portals[2].center)
    play.wait(1.5)
    assert play.top is screen, "no celebration interrupts a drag"
    play.post(pygame.WINDOWFOCUSLOST)
    play.see(FloorPopup)
    assert planet in ground.board.pieces
    play.click("stay")
    for key in (pygame.K_RETURN, pygame.K_2, pygame.K_2):
        play.key(key)
    assert screen.floor.number == 2 and "StarTowerMainChess09" in screen.floor.board.free_ids()

    known = found_pieces(play.game.world)
    assert "StarTowerMainChess07" in known and "StarTowerMainChess10" not in known

    play.key(pygame.K_1)
    reload(play, only(TOWER))
    assert play.top is not screen and play.top.floor.number == 1
    play.key(pygame.K_ESCAPE)
    open_event(play.app.stage, TOWER)
    screen = play.see(BoardsScreen)
    assert screen.floor.number == 2, "where the finest piece is"

    screen.floor.board.pieces["f5"] = new_piece(play.game.content, "ActivityLevelUPChess01")
    tap(play, screen, "f5")
    assert play.game.state.gifts[-1].id == "LevelUPChess01"
    assert [flight.end for flight in play.kit.effects.flights] == [screen.gift_spot]


def test_a_season_tells_each_scene_once_and_its_screen_gives_way_at_the_end(visit):
    play, screen = visit(SEASON)
    for dialogue in ("ball_1", "ball_2"):
        assert play.see(DialogueScene).dialogue == dialogue
        play.key(pygame.K_ESCAPE)
        play.see(BoardsScreen)
        if dialogue == "ball_1":
            merge_pair(play, screen, "MainChess06")
    play.click("season.story")
    play.click("scene.2")
    play.see(DialogueScene)
    play.key(pygame.K_ESCAPE)
    assert screen.live.progress.scenes_seen == 2

    reload(play, only(SEASON))
    assert play.see(SeasonScreen).tab.name == "story"
    play.clock.now += 28 * DAY
    play.wait(0.3)
    assert play.top is not play.page and play.top.floor is None


def test_a_card_pack_offers_to_open_only_while_a_season_runs(launch):
    play = launch(only("CardCollection"), OnTheBoard)
    play.arrange(Put("CardPackGreen01", "d5"))
    play.select("d5")
    assert "collect" in play.kit.controls.shown and "open" not in play.kit.controls.shown
    assert Rehearsal(play.session, play.clock, "CardCollection").open()
    settle_on_board(play)
    assert "collect" not in play.kit.controls.shown
    play.click("open")
    assert "d5" not in play.board.pieces


def test_the_book_keeps_the_pieces_of_events_boards_apart():
    sections = {section.name: set(section.pieces) for section in sections_of(content())}
    assert {"StarTowerMainChest01", "SideChess03", "ActivityLevelUPChess01"} <= sections["events"]
    assert {"LevelUPChess01", "PinataScoreChess01"} <= sections["treasures"]


def test_the_tables_call_for_the_drawings_of_boards_and_trophies():
    names = {name for _, _, name in pictures_of_tables(content())}
    wanted = {"GlacierDig/backdrop", "StarTower/cover", "Masquerade/trophy2"}
    assert {f"events/{name}" for name in wanted} <= names
    assert "events/SledDerby/backdrop" not in names
