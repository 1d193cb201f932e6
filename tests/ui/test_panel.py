import json
import re
import subprocess
import sys

import pygame
import pytest
from pygame import FRect

from game.base.units import DAY, HOUR
from game.cli.options import parse
from game.cli.play import opened
from game.content.features import Switches
from game.content.loader import load_locale
from game.content.orders import TUTORIAL
from game.core.board.moving import Move
from game.core.cheats import Clear, Give, Put
from game.core.orders import terms as order_terms
from game.core.production import terms as drop_terms
from game.core.production.events import Direction, DropStage
from game.lab.appraisal import appraise
from game.script.completion import completions
from game.script.timeline import LENGTH
from game.ui.dev.sheet import Words
from game.ui.events.rail import RAIL_WIDTH
from game.ui.kit import theme
from game.ui.kit.kit import time_left
from game.ui.popups.chain import ChainPopup
from tests.support import DATA, ROOT, coins, energy, game_with, only_orders


@pytest.fixture
def panel(designer):
    designer.driver.key(pygame.K_F1)
    return designer


def words(designer):
    """All that the sheet of the present tab says."""
    cells = (cell for line in designer.bench.panel.tab.lines() for cell in line.cells)
    return [cell.text for cell in cells if isinstance(cell, Words)]


def test_every_word_of_an_explanation_has_its_text():
    kinds = (drop_terms.Step, drop_terms.Figure, drop_terms.Why, Direction, DropStage)
    kinds += (order_terms.Stage, order_terms.Figure, order_terms.Verdict)
    wanted = {f"panel.why.{word}" for kind in kinds for word in kind}
    wanted |= {f"panel.switch.{name}" for name in Switches.model_fields}
    for texts in load_locale(DATA).texts.values():
        assert wanted - texts.keys() == set()


def test_playing_without_dev_imports_nothing_of_the_panel():
    code = "import sys, game.cli.play; print([m for m in sys.modules if 'gui' in m or 'dev' in m])"
    ran = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert ran.returncode == 0
    assert re.findall(r"pygame_gui|game\.ui\.dev", ran.stdout) == []


def test_under_dev_a_game_opens_on_a_board_of_the_tables_size(home, art_cache):
    home.mkdir(exist_ok=True)
    (home / "cache").symlink_to(art_cache)
    (home / "wide.json").write_text('{"set": {"board.columns": 8}}')
    options = ["play", "--dev", "--mute", "--from", "level-5", "--overlay", f"{home}/wide.json"]
    with opened(parse(options)) as app:
        assert app.stage.game.world.main_board.grid.cells[-1] == "h9"


def test_an_orders_cost_follows_the_generator_and_the_stock():
    # FoodGenerator05 makes (350 + 2 x 20) / 420 first-level pieces an energy, and A5 takes 16.
    game = game_with("G5 A4")
    (order,) = only_orders(game, "A5")
    (appraisal,) = appraise(game.world)
    assert (appraisal.cost, appraisal.lacking) == (17, 9)
    assert appraisal.coins_per_energy * 17 == order.coins


def test_the_game_gets_neither_the_panels_keys_nor_its_clicks(panel):
    driver = panel.driver
    driver.arrange(Put("FoodA03", "a1"))
    driver.click_cell("a1")
    panel.click("give.search")
    for key in (pygame.K_BACKSPACE, pygame.K_h, pygame.K_ESCAPE):
        driver.key(key)
    assert (driver.top, driver.page.hand.selected) == (driver.page, "a1")
    driver.key(pygame.K_i)  # Esc has left the field, so the keys are the game's again.
    driver.see(ChainPopup)
    driver.wait(1)
    panel.click("give.Coin.100")
    assert (type(driver.top), coins(driver.game)) == (ChainPopup, 66 + 100)


def test_a_piece_dragged_onto_the_panel_goes_back_to_its_cell(panel):
    driver = panel.driver
    driver.arrange(Put("FoodA03", "a1"))
    driver.press(driver.centre("a1"))
    driver.move(driver.centre("c1"))
    assert driver.page.hand.lifted == "a1"
    driver.move((driver.kit.canvas.bounds.right + 100, 300))
    driver.release()
    assert (driver.page.hand.lifted, driver.board.pieces["a1"].id) == (None, "FoodA03")


def test_a_snapshot_loads_with_no_time_caught_up_and_starts_a_script(panel, cli):
    driver = panel.driver
    driver.arrange(Give("Energy", -100))
    panel.turn_to("saves")
    panel.enter("saves.name", "空 tank")
    driver.clock.now += DAY
    driver.frame()
    assert energy(driver.game) == 100
    panel.click("load.空 tank")
    driver.frame()
    assert energy(driver.game) == 0

    path = driver.setup.folders.home / "snapshots/空 tank.json"
    assert json.loads(cli("script", "-", "--from", path, stdin="state").out)["energy"] == 0
    panel.enter("saves.name", "../out")
    assert "cannot name a file" in panel.bench.desk.status.text
    assert not (driver.setup.folders.home / "out.json").exists()


def test_rewinding_goes_back_and_forth_until_something_new_is_done(panel):
    driver, timeline = panel.driver, panel.bench.desk.timeline
    driver.arrange(Give("Coin", 1), Give("Coin", 10), Give("Coin", 100))
    panel.turn_to("saves")
    seen = []
    for button in ("back", "back", "forward", "forward", "back"):
        panel.click(f"saves.{button}")
        seen.append(coins(driver.game) - 66)
    assert seen == [11, 1, 11, 111, 11]
    driver.arrange(Give("Coin", 1000))
    assert (timeline.ahead, timeline.moments[-1].next_deed) == (0, "Give Coin 1000")

    driver.arrange(*[Give("Coin", 1)] * LENGTH)
    for _ in range(2):
        panel.click("saves.back")
    assert coins(driver.game) == 66 + 1011 + LENGTH - 2


def test_the_console_recalls_completes_and_spreads_a_long_bot_over_frames(panel):
    driver, desk, form = panel.driver, panel.bench.desk, panel.bench.form
    panel.command("give Coin 5")
    driver.key(pygame.K_UP)
    driver.key(pygame.K_RETURN)
    assert coins(driver.game) == 76
    driver.type("switch energy_c")
    driver.key(pygame.K_TAB)
    assert form.text("console.line") == "switch energy_check"
    driver.key(pygame.K_RETURN)
    assert "write it as: switch SWITCH on|off|auto" in " ".join(words(panel))

    desk.run("bot 100000")
    driver.frame()
    assert 0 < desk.pilot.autoplay.played < 100_000
    desk.run("bot 30")
    driver.until(lambda: desk.pilot.autoplay is None, "the bot to stop")
    assert desk.status.text.endswith(": 30")


def test_a_word_is_completed_from_what_its_place_takes(designer):
    def offered(line):
        *before, start = line.split(" ")
        return completions(designer.bench.desk.interpreter, before, start)

    designer.bench.desk.run("snapshot save rich")
    assert offered("sna") == ["snapshot"]
    assert offered("why ") == ["drop", "order"]
    assert offered("switch dda o") == ["on", "off"]
    assert offered("snapshot load ") == ["rich"]
    assert (offered("give Gem")[0], offered("force Gem")) == ("Gem", [])


def test_a_colour_that_is_set_is_no_comment(designer):
    designer.bench.desk.run("set themes.*.colour #a06020 # brown")
    assert designer.driver.session.tweaks.values == {"themes.*.colour": "#a06020"}


def test_a_strategy_that_passed_is_named(panel):
    panel.bench.desk.run("level 10")
    panel.turn_to("orders")
    assert any(text.startswith(f"{TUTORIAL} · ") for text in words(panel))


def test_the_longest_timers_fit_the_rail_beside_the_panel(panel):
    driver = panel.driver
    driver.kit.say.language, driver.app.window.size = "zh", (1024, 640)
    driver.frame()
    tag = FRect(0, 0, RAIL_WIDTH - 8, 18)
    for remaining in (7 * DAY - 1, 10 * HOUR - 1):
        driver.kit.canvas.text(time_left(driver.kit.say, remaining), theme.ON_RAIL, tag)
    assert driver.kit.canvas.overflows == set()


def test_the_bot_keeps_the_pace_that_was_chosen(panel):
    panel.click("bot.speed.4")
    panel.click("bot.play")
    panel.driver.wait(1)
    assert panel.bench.desk.pilot.autoplay.played == 1 + 4


def test_only_a_paced_bot_is_animated(designer, monkeypatch):
    desk, shown = designer.bench.desk, []
    monkeypatch.setattr(desk.app.board, "show", shown.append)
    desk.run("bot 5")
    designer.driver.until(lambda: desk.pilot.autoplay is None, "the bot to stop")
    assert shown == []
    desk.start_bot()
    designer.driver.until(lambda: shown, "an animation")


def test_the_bot_waits_while_a_piece_is_in_hand(panel):
    driver = panel.driver
    driver.arrange(Put("FoodA03", "a1"))
    driver.press(driver.centre("a1"))
    driver.move(driver.centre("c1"))
    panel.bench.desk.start_bot()
    driver.wait(0.5)
    assert panel.bench.desk.pilot.autoplay.played == 0


def test_selecting_a_piece_shows_the_drop_that_made_it_wherever_it_has_gone(panel):
    driver = panel.driver
    driver.arrange(Clear(), Put("FoodGenerator05", "a1"), Put("FruitGenerator05", "g9"))
    driver.tap("a1")
    (cell,) = driver.board.pieces.keys() - {"a1", "g9"}
    driver.arrange(Move(cell, "d5"))
    driver.tap("g9")
    panel.turn_to("drops")
    assert {"Next tap", "First-drop patch"} <= set(words(panel))
    assert panel.bench.panel.tab.shown().generator == "FruitGenerator05"
    driver.click_cell("d5")
    assert panel.bench.panel.tab.shown().generator == "FoodGenerator05"


def test_the_log_keeps_and_drops_events_by_their_words(panel):
    panel.driver.arrange(Give("Coin", 1), Give("Gem", 1), Put("FoodA03", "a1"))
    panel.turn_to("log")
    panel.enter("log.filter", "CURRENCY cheat -gem")
    assert words(panel).count("currency_changed") == 1
    assert "piece_put" not in words(panel)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_tab_fits_the_smallest_window(panel, language):
    driver = panel.driver
    driver.kit.say.language, driver.app.window.size = language, (1024, 640)
    driver.frame()
    driver.frame()
    for tab in panel.bench.panel.tabs:
        panel.turn_to(tab.name)
        assert panel.bench.panel.tab is tab
    assert (driver.kit.canvas.overflows, driver.kit.say.missed) == (set(), set())


def test_the_panel_gives_supplies_pets_and_looks(designer):
    driver, state = designer.driver, designer.driver.game.state
    driver.key(pygame.K_F1)
    for name in ("give.supplies", "give.Treat.10", "give.pets", "give.Cinder.1"):
        designer.click(name)
    designer.enter("give.search", "toque")
    designer.click("give.HatBaker.1")
    assert (state.meta.pouch["Treat"], state.meta.pets.levels["Cinder"]) == (10, 1)
    assert state.profile.awarded == ["HatBaker"]
