"""A model as one versioned JSON file. docs/bihl.md describes it."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from ...core.arrays import Floats
from ...core.errors import InputError
from ...core.limits import MAX_MODEL_BYTES, refuse_beyond
from ...core.translation import tr
from ..households.calibration import Spread
from ..households.features import Input
from .estimate import Model
from .forest import Forest
from .forward import forward
from .posterior import Posterior
from .prior import PriorModel
from .training_range import Experience

FORMAT = "inhabit-model"
VERSION = 1
# Far above either preset. They bound the time and memory that a prediction takes.
MOST_TREES, MOST_LEAVES, MOST_INPUTS, WIDEST_LAYER = 2_000, 32, 400, 1_024


def save_model(model: Model, path: Path) -> None:
    body = json.loads(json.dumps(asdict(model), default=lambda value: value.tolist(), allow_nan=False))
    document = {"format": FORMAT, "version": VERSION, "sha256": checksum(body), "model": body}
    path.write_text(json.dumps(document), encoding="utf-8")


def load_model(path: Path) -> Model:
    if not path.is_file():
        raise InputError(tr("The model file '{name}' was not found. Check its path.").format(name=path.name))
    what = tr("Bytes in the model file '{name}'").format(name=path.name)
    refuse_beyond(MAX_MODEL_BYTES, path.stat().st_size, what, tr("Choose a file that Inhabit saved as its model."))
    try:
        document = json.loads(path.read_bytes())
        if document["format"] != FORMAT or document["version"] < 1:
            raise ValueError
        if document["version"] > VERSION:
            raise InputError(
                tr(
                    "The model file '{name}' has version {version}, from a newer Inhabit. This one reads version "
                    "{known}. Update the plugin."
                ).format(name=path.name, version=document["version"], known=VERSION)
            )
        if document["sha256"] != checksum(document["model"]):
            raise ValueError
        return _model(document["model"])
    except (ValueError, KeyError, TypeError, IndexError, AttributeError, OverflowError, RecursionError):
        raise InputError(
            tr("The file '{name}' is damaged, or is not an Inhabit model. Save the model again.").format(name=path.name)
        ) from None


def checksum(body: Any) -> str:
    return hashlib.sha256(json.dumps(body, sort_keys=True, allow_nan=False).encode()).hexdigest()


def _model(body: dict[str, Any]) -> Model:
    prior, posterior, seen = body["prior"], body["posterior"], body["experience"]
    inputs = tuple(
        Input(
            str(column["source"]),
            None if column["category"] is None else str(column["category"]),
            bool(column["logged"]),
            *(float(column[key]) for key in ("low", "high", "mean", "sd")),
        )
        for column in prior["inputs"]
    )
    if not 0 < len(inputs) <= MOST_INPUTS or min(column.sd for column in inputs) <= 0:
        raise ValueError
    if not {"level", "house"} <= set(prior["coefficients"]):
        raise ValueError
    return Model(
        PriorModel(
            bool(prior["as_published"]),
            bool(prior["use_category"]),
            inputs,
            _numbers(prior["coefficients"]),
            None if prior["grid_noise"] is None else float(prior["grid_noise"]),
            _forest(prior["forest"], len(inputs)),
            float(prior["trust"]),
        ),
        Posterior(
            _weights(posterior["weights"], len(inputs)), *(float(posterior[key]) for key in ("mean", "sd", "trust"))
        ),
        Spread(**_numbers(body["spread"])),
        Experience(
            {name: (float(low), float(high)) for name, (low, high) in seen["ranges"].items()},
            [str(name) for name in seen["types"]],
        ),
        _numbers(body["zone_bias"]),
        dict(body["reading"]),
    )


def _numbers(values: dict[str, Any]) -> dict[str, float]:
    return {name: float(value) for name, value in values.items()}


def _forest(arrays: dict[str, Any], inputs: int) -> Forest:
    kinds = {"feature": np.int64, "threshold": float, "remaining": np.int64, "value": float}
    forest = Forest(**{name: np.array(arrays[name], dtype=kind) for name, kind in kinds.items()})
    members, trees, leaves = shape = forest.value.shape
    same = forest.feature.shape == forest.threshold.shape == forest.remaining.shape == shape
    if not same or members * trees > MOST_TREES or leaves > MOST_LEAVES or forest.feature.max() >= inputs:
        raise ValueError
    return forest


def _weights(arrays: dict[str, Any], inputs: int) -> dict[str, Floats]:
    weights = {name: np.array(values, dtype=np.float32) for name, values in arrays.items()}
    if len(weights) > 40 or max(max(values.shape) for values in weights.values()) > WIDEST_LAYER:
        raise ValueError
    # Layers that do not fit together fail here.
    trial = forward(weights, np.ones((3, inputs), dtype=np.float32))
    if trial.shape != (3,) or not np.isfinite(trial).all():
        raise ValueError
    return weights
