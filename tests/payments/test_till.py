"""The sandbox store: its steps, its provider, and a kill between any two of them."""

import json
import subprocess
import sys

import pytest

from game.core.cheats import Give
from game.core.store.purchasing import Callback
from game.engine.buying import BuyProduct
from game.lab.bot import next_command
from game.payments.sandbox import Choice
from game.payments.till import SandboxTill
from game.persistence.store import SaveFailedError, SaveStore
from game.session import ManualClock, Session
from tests.liveops.support import (
    only,
)
from tests.support import (
    ROOT,
    START,
    coins,
    content,
    do,
    fresh,
    game_with,
    gems,
    refusal,
    reloaded,
    tuned,
    with_rows,
)

KILLED_AT_A_WRITE = """
import os, sys
from game.cli import main

def counted(replace):
    def run(*paths):
        global left
        if (left := left - 1) == 0:
            os._exit(9)
        replace(*paths)
    return run

left = int(sys.argv[1])
os.replace, os.unlink = counted(os.replace), counted(os.unlink)
main(["script", sys.argv[2], "--profile", "till"])
"""


def shopping():
    session = Session(game_with("G4", level=3), ManualClock(START))
    return session.game, SandboxTill(session)


def test_the_six_gem_packs_have_their_prices():
    packs = [(row.cents, row.rewards["Gem"]) for row in content().shelf]
    assert packs == [(199, 100), (499, 265), (999, 580), (1999, 1260), (3999, 3350), (9999, 7450)]


@pytest.mark.parametrize(
    ("choice", "ending", "bought"),
    [
        ("success", ["paid", "fulfilled"], 100),
        ("repeat", ["paid", "fulfilled"], 100),
        ("failure", ["failed"], 0),
        ("timeout", ["failed"], 0),
        ("cancel", ["cancelled"], 0),
    ],
)
def test_each_answer_ends_a_purchase_for_good(choice, ending, bought):
    game, till = shopping()
    till.begin("gem100")
    (purchase,) = game.state.store.purchases
    assert purchase.step == "pending_payment" and gems(game) == 30
    till.answer(Choice(choice))
    assert purchase.ignored_callbacks == (choice == "repeat")
    for later in Choice:
        till.answer(later)
    assert purchase.trail == ["created", "pending_payment", *ending]
    assert gems(game) == 30 + bought and till.provider.callbacks() == []


def test_a_new_purchase_cancels_the_open_one_and_a_late_success_for_that_pays_nothing():
    game, till = shopping()
    till.begin("gem7450")
    till.begin("gem100")
    first, second = game.state.store.purchases
    till.provider.decide(first.reference, Choice.SUCCESS)
    till.resume()
    assert (first.step, second.step, gems(game)) == ("cancelled", "pending_payment", 30)
    assert refusal(game, Callback("nobody's", "success")) == "no_such_purchase"


def test_a_purchase_delivers_what_was_on_sale_when_it_began():
    game, till = shopping()
    till.begin("gem100")
    later = reloaded(game, tuned(products=[]))
    SandboxTill(later).answer(Choice.SUCCESS)
    assert gems(later.game) == 130


def test_a_limit_and_a_level_bar_a_purchase():
    assert refusal(fresh(), BuyProduct("gem100")) == "not_unlocked"
    game = game_with(
        "G4", level=3, tables=tuned(products=with_rows("products", lambda _: {"limit": 1}))
    )
    do(game, BuyProduct("gem100"))
    assert refusal(game, BuyProduct("gem100")) == "sold_out"


def test_only_the_spender_bot_buys_and_only_when_it_has_run_dry():
    game = game_with("G4", level=3, tables=only(deals=[]))
    do(game, Give("Coin", -coins(game)))
    assert not isinstance(next_command(game, spender=True), BuyProduct)
    do(game, Give("Energy", -100), Give("Gem", -30))
    assert (next_command(game), next_command(game, spender=True)) == (None, BuyProduct("gem100"))


def test_a_damaged_provider_file_is_kept_and_the_purchase_can_be_answered_again(cli, home):
    cli("script", "-", "--profile", "till", stdin="level 3\ncheckout gem100")
    (home / "saves/till.json.payments").write_text("[[")
    script = """
        expect store.purchases.0.status == pending_payment
        pay success
        expect store.purchases.0.status == fulfilled
    """
    assert cli("script", "-", "--profile", "till", stdin=script).status == 0
    assert (home / "saves/till.json.payments.damaged").read_text() == "[["


def test_a_checkout_that_cannot_be_saved_is_cancelled_before_anyone_pays(tmp_path, monkeypatch):
    def refuse(_):
        raise SaveFailedError("the disk is full")

    store = SaveStore(tmp_path, "full")
    monkeypatch.setattr(store, "write", refuse)
    session = Session(game_with("G4", level=3), ManualClock(START), store)
    SandboxTill(session).begin("gem100")
    assert session.game.state.store.purchases[0].step == "cancelled" and session.save_failure
    store.close()


def test_a_kill_at_any_write_delivers_a_paid_purchase_exactly_once(cli, home, tmp_path):
    def state():
        return json.loads(cli("script", "-", "--json", "--profile", "till", stdin="state").out)[
            "state"
        ]

    script, outcomes = tmp_path / "buy.txt", set()
    script.write_text("checkout gem100\npay repeat\n")
    cli("script", "-", "--profile", "till", stdin="level 3")
    saves, before = home / "saves", state()["gems"]
    clean = (saves / "till.json").read_bytes()
    for kill in range(1, 30):
        for file in saves.glob("till.json*"):
            file.unlink()
        (saves / "till.json").write_bytes(clean)
        ran = subprocess.run(
            [sys.executable, "-c", KILLED_AT_A_WRITE, str(kill), script],
            cwd=ROOT,
            capture_output=True,
        )
        provider_was_paid = (saves / "till.json.payments").exists()
        state()
        after = state()
        steps = [purchase["status"] for purchase in after["store"]["purchases"]]
        assert after["gems"] - before == 100 * steps.count("fulfilled")
        assert steps == ["fulfilled"] or not provider_was_paid
        outcomes.add((*steps, provider_was_paid))
        if ran.returncode == 0:
            break
    assert outcomes == {
        (False,),
        ("pending_payment", False),
        ("fulfilled", True),
        ("fulfilled", False),
    }
