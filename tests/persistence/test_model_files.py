import pickle
import subprocess
import sys

import onnx
import pytest
from onnx import TensorProto
from onnx.helper import make_node

from game.content.drop_model import Question
from game.content.overlays import overlay_from
from game.content.problems import ContentError
from game.content.rulebook import Rulebook
from game.core.production.pipeline import forecast
from game.persistence.model_files import MAX_MODEL_BYTES, ModelFiles, model_from
from game.persistence.table_source import TableSource
from tests.core.production.tiny_models import FLOAT, INT64, tiny_model
from tests.support import DATA, ROOT, content, edit_json, game_with, only_orders
from tools.example_model import example_model

BOTH = ("retention", "ad")


def switched_on(folder, file="my.onnx", **changes):
    overlay = {"set": {"switches.drop_model": True, "drop_model.file": file, **changes}}
    return Rulebook(content(), models=ModelFiles(folder)).under(overlay_from("panel", overlay))


def problem_with(folder, *arguments, **changes):
    with pytest.raises(ContentError) as caught:
        switched_on(folder, *arguments, **changes)
    (problem,) = caught.value.problems
    return str(problem)


def ask(model, levels=(1, 3), piece_count=63):
    """The candidate's pool_level is the 170th feature."""
    candidates = [[level] + [0] * 21 for level in levels]
    return model.predict(Question([0] * 169, candidates, [(0, 0)] * 63, piece_count))


@pytest.mark.parametrize(
    "shape",
    [
        {"batch": ("n",)},
        {"batch": (1,)},
        {"batch": ()},
        {"inputs": {"sequence_lengths": (TensorProto.INT32, ["n", 1])}},
        {"inputs": {"piece_sequence": (FLOAT, [1, "steps", 2])}},
    ],
)
def test_models_with_and_without_a_batch_give_the_same_scores(shape):
    assert ask(model_from(tiny_model(**shape))) == [(100_000, 100_000), (300_000, 300_000)]


def test_scores_are_kept_between_0_and_1():
    model = model_from(tiny_model({"candidate.pool_level": 0.5}, {"candidate.pool_level": -0.5}))
    assert ask(model) == [(500_000, 0), (1_000_000, 0)]


def test_a_model_that_fails_in_play_gives_no_answer(capfd):
    nodes = [
        make_node("Constant", [], ["table"], value_floats=[0.25] * 64),
        make_node("Gather", ["table", "sequence_lengths"], ["retention"]),
        make_node("Identity", ["retention"], ["ad"]),
    ]
    model = model_from(tiny_model(nodes=nodes))
    assert ask(model, [1]) == [(250_000, 250_000)]
    assert ask(model, [1], piece_count=64) is None
    assert capfd.readouterr().err == ""


def copying(*outputs):
    return [make_node("ReduceMax", ["state_features"], [one], axes=[1]) for one in outputs]


FAULTS = {
    "is no model that onnxruntime": tiny_model()[:300],
    "export it again as one ONNX file": b"",
    "name them state_features, piece_sequence, sequence_lengths": tiny_model(
        inputs={"sequence_lengths": None, "lengths": (INT64, ["n"])}
    ),
    "its outputs are retention, advert; name them retention, ad": tiny_model(
        nodes=copying("retention", "advert")
    ),
    "state_features has the shape ['n', 190]; make it [batch, 191]": tiny_model(
        inputs={"state_features": (FLOAT, ["n", 190])}, nodes=copying(*BOTH)
    ),
    "piece_sequence has the shape [1, 2, 63]; make it [batch, 63, 2]": tiny_model(
        inputs={"piece_sequence": (INT64, [1, 2, 63])}
    ),
    "is a tensor(string); make it float32 or int64": tiny_model(
        inputs={"sequence_lengths": (TensorProto.STRING, ["n"])}
    ),
    "retention must hold one score, and holds 191": tiny_model(
        nodes=[make_node("Identity", ["state_features"], [one]) for one in BOTH]
    ),
    "must lie between 0 and 1": tiny_model(last="Acos"),
    "export it with no random step": tiny_model(last="RandomUniformLike"),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_faulty_model_is_named_with_its_table_field_and_cure(tmp_path, message):
    (tmp_path / "my.onnx").write_bytes(FAULTS[message])
    problem = problem_with(tmp_path)
    assert problem.startswith(f"production/drop_model.json, file: {tmp_path / 'my.onnx'}: ")
    assert message in problem


def test_a_file_that_is_missing_unnamed_or_too_large(tmp_path):
    assert "my.onnx: there is no such file; give its path" in problem_with(tmp_path)
    assert "file: name an ONNX file, or turn the switch" in problem_with(tmp_path, "")
    with (tmp_path / "my.onnx").open("wb") as file:
        file.truncate(MAX_MODEL_BYTES + 1)
    assert "is over the limit of 32 MB" in problem_with(tmp_path)


def test_a_missing_extra(tmp_path, monkeypatch):
    (tmp_path / "my.onnx").write_bytes(b"never opened")
    monkeypatch.delitem(sys.modules, "game.persistence.onnx_model", raising=False)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert "install the extra `model`" in problem_with(tmp_path)


@pytest.mark.parametrize(
    ("address", "value", "message"),
    [
        ("drop_model.alpha_percent", 108, "alpha_percent: is below beta_percent"),
        ("drop_model.beta_percent", 99, "greater than or equal to 100"),
        ("drop_model_pools.ToyGenerator05.lucky_pool", {"ToyA3": 1}, "there is no piece ToyA3"),
    ],
)
def test_faulty_settings(address, value, message):
    assert message in problem_with(DATA, "overlays\\drop-model.onnx", **{address: value})


def test_check_and_a_cached_start_both_miss_the_file(data, cli, home):
    edit_json(data / "switches.json", lambda switches: switches.update(drop_model=True))
    assert TableSource(data).load(home).for_seed(1).predictor
    (data / "overlays/drop-model.onnx").unlink()
    with pytest.raises(ContentError, match="there is no such file"):
        TableSource(data).load(home)
    ran = cli("check", "--data", data)
    assert ran.status == 1
    assert "production/drop_model.json, file: " in ran.err


def test_a_pickled_rulebook_carries_the_model(tmp_path):
    file = tmp_path / "策划.onnx"
    file.write_bytes(tiny_model())
    sent = pickle.dumps(switched_on(DATA, str(file)))
    file.unlink()
    model_from.cache_clear()
    swept = pickle.loads(sent).under(overlay_from("sweep", {"set": {"drop_model.ad_percent": 0}}))
    assert ask(swept.for_seed(1).predictor, [2]) == [(200_000, 200_000)]


def test_onnxruntime_is_imported_only_for_a_model_and_with_telemetry_off(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    program = """
import os, pathlib, sys
from game.persistence.table_source import TableSource
book = TableSource(pathlib.Path("data")).load()
print("onnxruntime" in sys.modules, "numpy" in sys.modules)
sys.addaudithook(
    lambda event, details: (event, details[:1]) == ("import", ("onnxruntime",))
    and print(os.environ["ORT_DISABLE_TELEMETRY"])
)
book.models.open("overlays/drop-model.onnx")
"""
    ran = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert ran.stdout.split() == ["False", "False", "1"]


def test_the_shipped_example_is_the_tools_and_favours_what_orders_lack():
    assert onnx.load(DATA / "overlays/drop-model.onnx") == example_model()
    floor = {"drop_model_pools.*.normal_threshold_ppm": 500_000}
    game = game_with(
        "G6", tables=switched_on(DATA, "overlays/drop-model.onnx", **floor).for_seed(1), level=9
    )
    only_orders(game, "B3")
    (drop,) = forecast(game.world, "FoodGenerator06").drops
    assert (drop.piece, drop.stage) == ("FoodB01", "model")
