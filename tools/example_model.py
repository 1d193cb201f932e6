"""Writes a drop model that favours what orders lack: python -m tools.example_model PATH"""

from argparse import ArgumentParser
from collections.abc import Mapping
from pathlib import Path

from onnx import ModelProto, TensorProto, checker, helper

from game.content.drop_model import FEATURE_COUNT, SEQUENCE_LENGTH
from game.core.production.model.features import FEATURE_NAMES

# Old enough for every onnxruntime that the game accepts.
IR_VERSION, OPSET = 8, 17

BIAS = "bias"
RETENTION = {
    BIAS: -1.0,
    "candidate.is_useful": 1.0,
    "candidate.fill_percent": 0.02,
    "candidate.completes_order": 1.0,
    "candidate.makes_pair": 0.4,
    "candidate.levels_below_order": -0.1,
    "board.occupancy_percent": 0.005,
}
# Who is nearly done and low on energy is the likeliest to watch an advert for more.
AD = {BIAS: -1.0, "orders.one_away": 0.2, "player.energy_percent": -0.005}


def logistic_model(outputs: Mapping[str, Mapping[str, float]]) -> ModelProto:
    """Each output is the sigmoid of a weighted sum of named features. The sequence goes unused."""
    nodes, constants = [], []
    for name, terms in outputs.items():
        weights = [0.0] * FEATURE_COUNT
        for feature in terms.keys() - {BIAS}:
            weights[FEATURE_NAMES.index(feature)] = terms[feature]
        constants += [
            helper.make_tensor(f"{name}_weights", TensorProto.FLOAT, [FEATURE_COUNT, 1], weights),
            helper.make_tensor(f"{name}_bias", TensorProto.FLOAT, [1], [terms.get(BIAS, 0.0)]),
        ]
        factors = ["state_features", f"{name}_weights", f"{name}_bias"]
        nodes += [
            helper.make_node("Gemm", factors, [f"{name}_sum"]),
            helper.make_node("Sigmoid", [f"{name}_sum"], [name]),
        ]
    tensor = helper.make_tensor_value_info
    inputs = [
        tensor("state_features", TensorProto.FLOAT, ["batch", FEATURE_COUNT]),
        tensor("piece_sequence", TensorProto.INT64, ["batch", SEQUENCE_LENGTH, 2]),
        tensor("sequence_lengths", TensorProto.INT64, ["batch"]),
    ]
    results = [tensor(name, TensorProto.FLOAT, ["batch", 1]) for name in outputs]
    graph = helper.make_graph(nodes, "drop_model", inputs, results, constants)
    opsets = [helper.make_opsetid("", OPSET)]
    model = helper.make_model(graph, ir_version=IR_VERSION, opset_imports=opsets)
    checker.check_model(model)
    return model


def example_model() -> ModelProto:
    return logistic_model({"retention": RETENTION, "ad": AD})


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.example_model", description=__doc__)
    parser.add_argument("path", type=Path, help="the .onnx file to write")
    path = parser.parse_args().path
    try:
        path.write_bytes(example_model().SerializeToString())
    except OSError as error:
        parser.error(f"{path}: cannot be written: {error.strerror}")
    print(f"Wrote {path}")


if __name__ == "__main__":
    main()
