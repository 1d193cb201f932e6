"""The designer panel, tab by tab, and hot reload."""

import json

import pygame

from game.base.units import HOUR
from game.content.economy import Currency
from game.content.tables import TABLES
from game.liveops.calendar import cycle_day
from game.persistence.atomic import write_atomically
from game.ui.dev.tabs.tables import TablesTab
from game.ui.dev.workbench import Workbench
from game.ui.scenes.board.page import BoardPage
from game.ui.smoke.driver import Driver, expect
from game.ui.smoke.moves.designer import Designer
from game.ui.smoke.step import shows


def _designer(driver: Driver) -> Designer:
    assert isinstance(driver.app.tools, Workbench)
    return Designer(driver, driver.app.tools)


@shows(BoardPage)
def panel_cheats(driver: Driver) -> None:
    source, content = driver.setup.source, driver.game.content
    assert source, "smoke says where its tables came from"
    designer, state = Designer.sit_down(driver, source), driver.game.state
    driver.key(pygame.K_F1)

    designer.turn_to("jump")
    designer.click("jump.skip_guide")
    designer.enter("jump.level", "6")
    started = state.now
    designer.click("jump.1h")
    expect(state.story.level == 6 and state.now >= started + HOUR, "level 6, an hour later")
    designer.click("day.3")
    expect(cycle_day(content, state.utc) == 3, "day 3 of the calendar")
    driver.photo("jump")
    designer.click("jump.dismiss")

    designer.turn_to("give")
    gems, generator = (
        state.wallet[Currency.GEM],
        content.makers_of(content.tables.orders.fallback_piece)[-1],
    )
    designer.click("give.Gem.100")
    designer.enter("give.search", generator)
    designer.click(f"put.{generator}")
    driver.click_cell("a1")
    driver.key(pygame.K_ESCAPE)
    expect(state.wallet[Currency.GEM] == gems + 100, "100 more gems")
    expect(driver.board.pieces["a1"].id == generator, "the generator to be put on the board")
    driver.wait(0.4)
    driver.photo("give")


@shows(BoardPage)
def panel_inspector(driver: Driver) -> None:
    designer = _designer(driver)
    designer.command("clear a2")
    driver.photo("console")
    designer.turn_to("drops")
    driver.tap("a1")
    expect("drop.1" in designer.bench.form.controls.shown, "the drop to be explained")
    driver.photo("drops")
    designer.turn_to("orders")
    designer.click(f"order.{driver.game.state.orders.open[0].id}")
    driver.photo("orders")

    designer.turn_to("saves")
    designer.enter("saves.name", "before the bot")
    taps = len(driver.session.log)
    designer.click("bot.speed.4")
    designer.click("bot.play")
    driver.wait(1.5)
    designer.click("bot.stop")
    expect(len(driver.session.log) > taps, "the bot to play")
    designer.click("load.before the bot")
    designer.click("saves.moments")
    designer.click("saves.back")
    driver.photo("saves")
    designer.turn_to("log")
    designer.enter("log.filter", "produced")
    driver.photo("log")


def _photograph_tables(designer: Designer, name: str) -> None:
    """Without what differs in each run: a full path, the time of day, the frames of waiting."""
    bench = designer.bench
    tab, recent = bench.panel.tab, bench.reloader.recent
    assert isinstance(tab, TablesTab)
    tab.folder = designer.folder.as_posix()
    for index in range(len(recent)):
        recent[index] = "12:00:00", recent[index][1]
    bench.frames.clear()
    bench.desk.revision += 1
    designer.driver.frame(0)
    designer.driver.photo(name)


@shows(BoardPage)
def panel_hot_reload(driver: Driver) -> None:
    designer = _designer(driver)
    designer.turn_to("switches")
    was_on = driver.game.content.tables.switches.dda
    designer.click(f"switch.dda.{'off' if was_on else 'on'}")
    driver.photo("switches")
    designer.turn_to("events")
    activity = driver.game.content.tables.activities[0].id
    designer.click(f"force.{activity}.on")
    expect(activity in driver.game.state.activities.runs, f"{activity} to be forced open")
    driver.photo("events")

    designer.turn_to("tables")
    file, wallet = designer.folder / TABLES["wallet"].file.path, driver.game.content.tables.wallet
    write_atomically(file, json.dumps(wallet.model_dump() | {"energy_cap": "lots"}).encode())
    designer.until(lambda: designer.bench.reloader.faults, "the bad edit to be reported")
    _photograph_tables(designer, "fault")
    write_atomically(file, json.dumps(wallet.model_dump() | {"starting_gems": 777}).encode())
    designer.until(lambda: not designer.bench.reloader.faults, "the mended table to be taken")
    tables = driver.game.content.tables
    expect(tables.wallet.starting_gems == 777, "the saved value to be in force")
    expect(tables.switches.dda != was_on, "the flipped switch to outlast the reload")
    _photograph_tables(designer, "reloaded")
    driver.key(pygame.K_F1)


STEPS = (panel_cheats, panel_inspector, panel_hot_reload)
