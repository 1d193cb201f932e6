"""The monkey plays cleanly and repeatably, and each of its checks can fail."""

import json
import shlex
from dataclasses import replace

import pytest
from pygame import FRect, Vector2

from game.content.economy import Currency
from game.content.loader import load_locale
from game.core.board.state import new_piece
from game.core.cheats import Give
from game.core.guide.steps import SkipGuide
from game.core.popups import Dismiss
from game.persistence.folders import UserFolders
from game.ui.hud import Hud
from game.ui.kit import theme
from game.ui.monkey import checks
from game.ui.monkey.checks import FaultError
from game.ui.monkey.paws import Paws
from game.ui.popups.energy import EnergyPopup
from game.ui.popups.popup import Popup
from game.ui.scenes.board.animation import BoardAnimation, Pose
from game.ui.smoke.driver import Setup
from tests.support import DATA, START, content


@pytest.fixture
def paws(home, art_cache):
    """On the board, with nothing amiss."""
    setup = Setup(content(), load_locale(DATA), UserFolders(home, art_cache), 1, START)
    paws = Paws(setup, "mid-chapter")
    paws.cheat(Dismiss(everything=True))
    checks.check_way_on(paws)
    checks.check_picture(paws)
    yield paws
    paws.app.close()
    paws.session.close()


def a_free_cell(paws):
    return next(cell for cell, _ in paws.board.free_pieces())


def test_a_short_run_is_clean_and_gets_about(cli, warm_home):
    ran = cli("monkey", "--events", 240, "--from", "level-20", "--lang", "zh", "--json")
    summary = json.loads(ran.out)
    assert (ran.status, ran.err) == (0, "")
    assert sum(summary["events"].values()) == 240
    assert len(summary["scenes"]) >= 8
    assert sum(summary["commands"].values()) >= 5


def test_the_seed_decides_the_run(cli, warm_home):
    def play(seed):
        summary = json.loads(cli("monkey", "--events", 40, "--seed", seed, "--json").out)
        return summary["events"], summary["scenes"], summary["runs"][0]["digest"]

    assert play(5) == play(5) != play(6)


def test_a_crash_gives_a_bundle_and_the_command_that_repeats_it(cli, warm_home, monkeypatch):
    draw = Hud.draw

    def crash_late(hud, *arguments):
        if hud._kit.motion.now > 10:
            raise RuntimeError("the paint ran out")
        return draw(hud, *arguments)

    monkeypatch.setattr(Hud, "draw", crash_late)
    out = warm_home / "out"
    ran = cli("monkey", "--seed", 7, "--from", "first-oven", "--out", out)
    said = dict(line.split(": ", 1) for line in ran.err.splitlines() if ": " in line)
    assert ran.status == 1
    assert ran.err.startswith("Seed 7, from first-oven, event ")
    assert "the paint ran out" in said["RuntimeError"]
    assert cli("replay", said["Bundle"]).status == 0
    again = cli(*shlex.split(said["Repeat"])[1:], "--out", out)
    assert again.err.partition("Bundle")[0] == ran.err.partition("Bundle")[0]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("--from", "nowhere"), "there is no preset nowhere"),
        (("--from", "level-5", "--every-preset"), "cannot be used with --from"),
        (("--events", "0"), "not a whole number"),
    ],
)
def test_unusable_options_are_refused(cli, arguments, complaint):
    ran = cli("monkey", *arguments)
    assert ran.status == 2
    assert complaint in ran.err


def test_the_picture_check_sees_each_way_of_drawing_a_board_wrong(paws, monkeypatch):
    cell, pieces = a_free_cell(paws), paws.board.pieces
    empty = next(one for one in paws.board.grid.cells if one not in pieces)
    other, astray = new_piece(content(), "FoodA05"), Pose(paws.centre(cell) + Vector2(20, 0))
    for method, drawn, complaint in (
        ("as_seen", pieces | {cell: other}, f"{cell} .* shows .*FoodA05"),
        ("as_seen", pieces | {empty: other}, rf"{empty} .* holds \[\]"),
        ("as_seen", {c: p for c, p in pieces.items() if c != cell}, rf"{cell} .* shows \[\]"),
        ("poses", {cell: astray}, "off centre"),
    ):
        with monkeypatch.context() as patch, pytest.raises(FaultError, match=complaint):
            patch.setattr(BoardAnimation, method, lambda *_, drawn=drawn: drawn)
            paws.app.stage.forget()
            checks.check_picture(paws)


def test_the_replay_check_sees_a_change_that_no_command_made(paws):
    checks.check_replay(paws)
    paws.game.state.wallet.balances[Currency.GEM] += 1
    paws.cheat(Give(Currency.COIN, 1))
    with pytest.raises(FaultError, match="the replay differs at Give"):
        checks.check_replay(paws)


def test_the_picture_check_sees_a_counter_that_lags(paws, monkeypatch):
    monkeypatch.setattr(Hud, "update", lambda *_, **__: None)
    paws.cheat(Give(Currency.GEM, 1))
    with pytest.raises(FaultError, match="the Gem counter shows"):
        checks.check_picture(paws)


@pytest.mark.parametrize("change", [{"coins": 987}, {"pieces": ("FoodA07",)}])
def test_the_picture_check_sees_a_stale_order_card(paws, change):
    orders = paws.game.state.orders.open
    orders[0] = replace(orders[0], **change)
    with pytest.raises(FaultError, match=f"the card of order {orders[0].id} shows"):
        checks.check_picture(paws)


def test_the_drawing_check_sees_each_gap(paws):
    kit = paws.kit
    for spoil, complaint in (
        (lambda: kit.canvas.icon("icons/none", (0, 0), 20), "picture is missing: icons/none"),
        (lambda: kit.say("no.such.key"), "text is missing: no.such.key"),
        (lambda: kit.canvas.text("Too long", theme.BODY, FRect(0, 0, 9, 9)), "overflows"),
    ):
        spoil()
        with pytest.raises(FaultError, match=complaint):
            checks.check_drawing(paws)


def test_the_state_and_save_checks_see_what_is_broken(paws, monkeypatch):
    written = checks.to_bytes(paws.game.state, START)
    monkeypatch.setattr(checks, "to_bytes", lambda *_: written)
    checks.check_save(paws)
    paws.game.state.warehouse.slots += 1
    with pytest.raises(FaultError, match="loads as another state"):
        checks.check_save(paws)
    paws.game.state.orders.open.clear()
    with pytest.raises(FaultError, match="0 trays hold an order"):
        checks.check_state(paws)


def test_a_popup_that_cannot_be_left_is_a_dead_end(paws, monkeypatch):
    monkeypatch.setattr(checks, "_MOST_STEPS_BACK", 6)
    paws.app.stage.scenes.push(EnergyPopup(paws.app.stage))
    with monkeypatch.context() as patch, pytest.raises(FaultError, match="from EnergyPopup back"):
        patch.setattr(Popup, "close", lambda _: None)
        checks.check_way_on(paws)
    checks.check_way_on(paws)
    assert paws.top is paws.page


def test_a_game_with_no_move_and_no_timer_is_a_dead_end(paws):
    state = paws.game.state
    paws.cheat(SkipGuide())
    paws.board.pieces.clear()
    state.gifts.clear()
    paws.cheat(Give(Currency.COIN, -state.wallet[Currency.COIN]))
    paws.cheat(Give(Currency.ENERGY, 200))
    with pytest.raises(FaultError, match="no move, and nothing to wait for"):
        checks.check_way_on(paws)
