import shutil
from unittest.mock import Mock

import pygame
import pytest
from pygame import Color

from game.core.cheats import Give, Put
from game.core.popups import Dismiss
from game.core.story.route import entries_ahead
from game.persistence.table_source import TableSource
from game.ui.dev.live_art import LiveDrawings
from game.ui.dev.workbench import Workbench
from game.ui.kit.art import Art
from game.ui.kit.drawings import Drawings
from game.ui.popups.chain import ChainPopup
from game.ui.popups.message import MessagePopup
from game.ui.smoke.moves.designer import Designer
from tests.support import DATA, ROOT, coins, edit_json

SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">\n'
    '<rect width="8" height="8" fill="{}"/></svg>'
)
GENERATORS = "pieces/generators.json"


def reloaded(designer):
    recent = designer.bench.reloader.recent
    recent.clear()
    designer.until(lambda: recent, "a reload")


def faults(designer):
    designer.until(lambda: designer.bench.reloader.faults, "a fault")
    return designer.bench.reloader.faults


def side_weight(designer):
    return designer.driver.game.content.generators["FoodGenerator05"].side_drops["FoodB01"]


def set_side_weight(designer, weight):
    def change(rows):
        next(r for r in rows if r["id"] == "FoodGenerator05")["side_drops"]["FoodB01"] = weight

    edit_json(designer.folder / GENERATORS, change)


def test_a_saved_table_takes_effect_under_the_same_popup_selection_and_tweaks(designer):
    driver = designer.driver
    driver.arrange(Put("FoodA03", "a1"), Give("Coin", 34))
    designer.bench.desk.run("switch dda on")
    driver.click_cell("a1")
    driver.key(pygame.K_i)
    explanations = driver.game.world.explanations
    set_side_weight(designer, 77)
    reloaded(designer)
    assert (side_weight(designer), driver.game.content.tables.switches.dda) == (77, True)
    assert (type(driver.top), driver.top.piece) == (ChainPopup, "FoodA03")
    assert (driver.page.hand.selected, coins(driver.game)) == ("a1", 100)
    assert driver.game.world.explanations is explanations
    assert driver.kit.toasts.showing == f"Reloaded {GENERATORS}"
    assert '"dda": false' in (designer.folder / "switches.json").read_text()


def test_the_room_on_show_is_painted_afresh_in_an_edited_palette(designer):
    driver, world = designer.driver, designer.driver.game.world
    chapters = world.content.story.chapters
    number = next(
        n for n, one in enumerate(entries_ahead(world), 2) if chapters[one.chapter].palette
    )
    designer.bench.desk.run(f"chapter {number}", then=[Dismiss(everything=True)])
    driver.key(pygame.K_b)

    def colour():
        return pygame.transform.average_color(driver.app.stage.scenes.page.room.picture(()))

    before = colour()
    designer.bench.desk.run('set palettes.*.wall "#000000"')
    assert sum(colour()) < sum(before)


def test_a_bad_edit_names_its_place_and_the_last_good_tables_stay(designer):
    driver = designer.driver
    foot = pygame.Rect(300, 750, 680, 10)
    set_side_weight(designer, "many")
    (fault,) = faults(designer)
    assert fault.startswith(f"{GENERATORS}, row 2 (FoodGenerator05), side_drops.FoodB01: ")
    red, green, *_ = pygame.transform.average_color(driver.app.window.get_surface(), foot)
    assert (side_weight(designer), red > 2 * green) == (50, True)
    set_side_weight(designer, 60)
    reloaded(designer)
    assert (side_weight(designer), designer.bench.reloader.faults) == (60, [])


def test_tables_that_a_tweak_does_not_fit_are_taken_once_it_is_undone(designer):
    first = designer.driver.game.content.tables.posters[0].id
    designer.bench.desk.run(f"set posters.{first}.id {first}")
    edit_json(designer.folder / "store/posters.json", lambda rows: rows.pop(0))
    assert f"posters has no row {first}" in faults(designer)[0]
    designer.bench.desk.run("unset")
    reloaded(designer)
    assert designer.driver.game.content.tables.posters[0].id != first


def test_a_saved_text_shows_and_a_lost_one_is_pointed_out(designer):
    say, reloader = designer.driver.kit.say, designer.bench.reloader
    designer.edit("locale/en.json", '"Coin": "Coins"', '"Coin": "Crowns"')
    reloaded(designer)
    assert say("Coin") == "Crowns"
    designer.edit("locale/en.json", '"Coin": "Crowns"', '"Coin": Marks')
    assert (faults(designer)[0].startswith("locale/en.json: "), say("Coin")) == (True, "Crowns")
    designer.edit("locale/en.json", '"Coin": Marks,', "")
    designer.until(lambda: reloader.gaps, "a gap")
    assert (reloader.faults, reloader.gaps) == ([], ["locale/en.json, Coin: has no text"])


def test_a_popup_under_another_is_drawn_again_for_a_saved_text(designer):
    driver, stage = designer.driver, designer.driver.app.stage
    lower, upper = (MessagePopup(stage, "Title", "Words") for _ in range(2))
    for popup in (lower, upper):
        stage.scenes.push(popup)
        driver.wait(0.5)
    lower.draw_body = Mock()
    designer.edit("locale/en.json", '"Coin": "Coins"', '"Coin": "Crowns"')
    reloaded(designer)
    driver.wait(0.3)
    assert lower.draw_body.call_count == 1


def test_an_overlay_outside_the_data_folder_and_a_picture_are_watched_too(play, tmp_path):
    overlay = tmp_path / "mine.json"
    overlay.write_text("{}")
    art = shutil.copytree(ROOT / "assets/art", tmp_path / "art")
    play.kit.art.drawings = Drawings(art)
    play.app.tools = Workbench(play.app, TableSource(DATA, (overlay,)))
    designer = Designer(play, play.app.tools)
    play.arrange(Put("FoodA03", "a1"))
    overlay.write_text('{"set": {"wallet.energy_cap": 123}}')
    (art / "pieces/FoodA03.svg").write_text(SQUARE.format("#ff00ff"))
    designer.until(lambda: play.game.content.tables.wallet.energy_cap == 123, "the overlay")
    designer.until(lambda: "FoodA03.svg" in str(designer.bench.reloader.recent), "the picture")
    shown = play.app.window.get_surface().get_at(play.centre("a1"))
    assert shown[:3] == pytest.approx((255, 0, 255), abs=4)


@pytest.fixture
def art(tmp_path):
    shutil.copy(ROOT / "assets/art/shared.svg", tmp_path)
    (tmp_path / "icons").mkdir()
    (tmp_path / "icons/question.svg").write_text(SQUARE.format("black"))
    art = Art(tmp_path, tmp_path / "cache")
    art.drawings = LiveDrawings(tmp_path)
    return art


def colour_after(art, file, saved):
    path = art.drawings.folder / file
    path.write_bytes(saved) if saved else path.unlink()
    art.drawings.refresh([path])
    art.forget()
    shown = art.surface("x", 96).get_at((4, 4))
    return next(name for name in ("black", "red", "green", "blue") if Color(name) == shown)


def test_a_broken_drawing_keeps_its_last_good_self(art):
    assert colour_after(art, "x.svg", b"<svg") == "black"
    assert colour_after(art, "x.svg", SQUARE.format("red").encode()) == "red"
    assert colour_after(art, "x.svg", SQUARE.format('blue"').encode()) == "red"
    (fault,) = art.drawings.faults.values()
    assert "x.svg: " in fault and "line 2" in fault
    assert colour_after(art, "shared.svg", b"<svg><defs><g></defs></svg>") == "red"
    assert colour_after(art, "x.svg", SQUARE.format("blue").encode()) == "blue"
    assert [path.name for path in art.drawings.faults] == ["shared.svg"]


def test_a_png_comes_and_goes_and_a_broken_one_keeps_the_last(art, tmp_path):
    picture = pygame.Surface((8, 8))
    picture.fill("green")
    pygame.image.save(picture, tmp_path / "green.png")
    assert colour_after(art, "x.svg", SQUARE.format("red").encode()) == "red"
    assert colour_after(art, "x.png", (tmp_path / "green.png").read_bytes()) == "green"
    assert (colour_after(art, "x.png", b"half"), len(art.drawings.faults)) == ("green", 1)
    assert (colour_after(art, "x.png", None), art.drawings.faults) == ("red", {})
