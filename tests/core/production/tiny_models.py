"""ONNX models whose scores can be worked out by hand."""

from onnx import TensorProto, helper

from game.content.content import Content
from game.core.production.model.features import FEATURE_NAMES
from game.persistence.model_files import model_from
from tests.support import tuned, with_rows

FLOAT, INT64 = TensorProto.FLOAT, TensorProto.INT64
BY_LEVEL = {"candidate.pool_level": 0.1}


def tiny_model(retention=BY_LEVEL, ad=None, batch=("n",), inputs=(), last="Identity", nodes=()):
    """Each output is a weighted sum of features, put through the operator `last`.

    `inputs` changes the type and shape of some. `nodes` take the place of the outputs' last steps.
    """
    declared = {
        "state_features": (FLOAT, [*batch, 191]),
        "piece_sequence": (INT64, [*batch, 63, 2]),
        "sequence_lengths": (INT64, list(batch)),
    } | dict(inputs)
    sums, constants = [], []
    for name, terms in (("retention", retention), ("ad", retention if ad is None else ad)):
        weights = [terms.get(feature, 0.0) for feature in FEATURE_NAMES]
        constants.append(helper.make_tensor(f"{name}_weights", FLOAT, [191, 1], weights))
        sums.append(
            helper.make_node("MatMul", ["state_features", f"{name}_weights"], [f"{name}_sum"])
        )
    ends = nodes or [helper.make_node(last, [f"{one}_sum"], [one]) for one in ("retention", "ad")]
    graph = helper.make_graph(
        [*([] if nodes else sums), *ends],
        "tiny",
        [helper.make_tensor_value_info(name, *kind) for name, kind in declared.items() if kind],
        [helper.make_tensor_value_info(node.output[0], FLOAT, None) for node in ends[-2:]],
        constants,
    )
    opsets = [helper.make_opsetid("", 17)]
    return helper.make_model(graph, ir_version=8, opset_imports=opsets).SerializeToString()


def with_model(model=None, pools=(), switches=(), **settings):
    """The model on, with fixed thresholds, no lucky pool, no value control and no Lucky."""
    unbounded = {"alpha_percent": 10**6, "beta_percent": 10**6}
    tables = tuned(
        switches={"drop_model": True, "lucky": False, "side_counter": False, **dict(switches)},
        drop_model={"threshold_percentile": 0, "lucky_target_bp": 0, **unbounded, **settings},
        drop_model_pools=with_rows("drop_model_pools", lambda _: dict(pools)),
    ).tables
    return Content(tables, predictor=model_from(model or tiny_model()))
