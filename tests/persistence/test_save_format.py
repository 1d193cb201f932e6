import json
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from pydantic import ValidationError

from game import __version__
from game.core.board.selling import Undo
from game.core.state import GameState
from game.engine.game import Game
from game.engine.reconcile import reconcile
from game.persistence import migrations
from game.persistence.folders import shipped
from game.persistence.presets import load_preset
from game.persistence.save_format import DamagedSaveError, from_bytes, to_bytes, verify
from tests.support import START, bot_step, content, do, fresh
from tools.make_presets import preset_files

FROZEN = Path(__file__).parent / "frozen"
FORMATS = range(1, migrations.current_format() + 1)


def frozen(version):
    return (FROZEN / f"format-{version}.json").read_bytes()


@pytest.mark.parametrize("version", FORMATS)
def test_a_frozen_save_of_each_format_opens_whole_and_plays_on(version):
    written, state = json.loads(frozen(version))["state"], from_bytes(frozen(version)).state
    assert reconcile(content(), state) == []
    assert state.wallet.balances == written["wallet"]["balances"]
    assert state.story.built == written["story"]["built"]
    held = {cell: piece["id"] for cell, piece in written["boards"]["main"]["pieces"].items()}
    assert {cell: piece.id for cell, piece in state.boards["main"].occupied()} == held
    game = Game(content(), state)
    do(game, Undo())
    for _ in range(200):
        bot_step(game)


def test_the_quick_writer_gives_the_bytes_that_the_reader_s_own_library_would():
    save = from_bytes(frozen(FORMATS[-1]))
    save.game_version = __version__
    assert to_bytes(save.state, save.saved_at) == save.model_dump_json().encode() + b"\n"


def test_every_stored_type_stands_in_the_newest_frozen_save():
    def declared(kind):
        inner = get_type_hints(kind).values() if is_dataclass(kind) else get_args(kind)
        return {one for part in inner for one in declared(part)} | (
            {kind} if is_dataclass(kind) else set()
        )

    def present(value):
        if is_dataclass(value):
            return {type(value)} | present([getattr(value, f.name) for f in fields(value)])
        items = value.values() if isinstance(value, dict) else value
        return (
            {k for item in items for k in present(item)}
            if isinstance(value, dict | list)
            else set()
        )

    assert present(from_bytes(frozen(FORMATS[-1])).state) == declared(GameState)


def test_migrations_run_in_order_from_the_saves_own_format(monkeypatch):
    def add(amount):
        return lambda document: document | {"saved_at": document["saved_at"] * 10 + amount}

    document = json.loads(to_bytes(fresh().state, 0))
    monkeypatch.setattr(migrations, "MIGRATIONS", (add(1), add(2), add(3)))
    save = from_bytes(json.dumps(document | {"format": 2}).encode())
    assert (save.format, save.saved_at) == (4, 23)


def test_a_state_that_could_not_be_loaded_again_is_caught_before_it_is_written():
    state = fresh().state
    state.wallet.balances["Coin"] = -1
    with pytest.raises(ValidationError):
        verify(to_bytes(state, START))


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        (b'"Coin":66', b'"Coin":-5', "state.wallet.balances.Coin"),
        (b'"Coin":66', b'"Coin":"66"', "state.wallet.balances.Coin"),
        (b'"d5":', b'"z99":', "z99 is not a cell"),
        (b'"gifts":[]', b'"gifts":[],"pets":[]', "state.pets"),
        (b'"gifts":[],', b"", "state.gifts: is missing"),
        (b'"id":"main"', b'"id":"other"', "differs from its key"),
        (b'"main":{', b'"other":{', "the main board is missing"),
        (b'"format":1', b'"format":true', "no format number"),
    ],
)
def test_a_spoilt_save_names_the_place(old, new, place):
    with pytest.raises(DamagedSaveError, match=place):
        from_bytes(to_bytes(fresh().state, START).replace(old, new, 1))


def test_the_presets_are_what_the_tool_makes_from_todays_tables():
    on_disk = {path.name: path.read_bytes() for path in shipped("saves").glob("*.json")}
    assert on_disk == preset_files(), "run: uv run python -m tools.make_presets"


@pytest.mark.parametrize("level", [5, 12, 20, 35])
def test_the_level_presets_start_at_their_level_with_energy_and_nothing_to_dismiss(level):
    state = load_preset(f"level-{level}")
    assert (state.story.level, state.popups) == (level, [])
    assert state.wallet["Energy"] >= 100
