"""A model as one versioned JSON file. docs/methods/bihl.md describes it."""

import hashlib
import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np

from ..core.arrays import Floats
from ..core.errors import InputError
from ..core.limits import MAX_MODEL_BYTES, refuse_beyond
from ..core.translation import tr
from .bihl.forest import Forest
from .bihl.forward import forward
from .bihl.posterior import Posterior
from .bihl.prior import Ensemble
from .households.calibration import Widths
from .households.features import Input
from .households.model import HouseholdModel
from .households.terms import Term, is_defined, starting_terms
from .households.uses import LearnedUse
from .model import Model
from .training_range import TrainingRange

FORMAT = "inhabit-model"
VERSION = 2
# Far above either preset. They bound the time and memory that a prediction takes.
MOST_TREES, MOST_LEAVES, MOST_INPUTS, MOST_TERMS, WIDEST_LAYER = 2_000, 32, 400, 1_000, 1_024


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
        return _model(_from_version_1(document["model"]) if document["version"] == 1 else document["model"])
    except (ValueError, KeyError, TypeError, IndexError, AttributeError, OverflowError, RecursionError):
        raise InputError(
            tr("The file '{name}' is damaged, or is not an Inhabit model. Save the model again.").format(name=path.name)
        ) from None


def checksum(body: Any) -> str:
    return hashlib.sha256(json.dumps(body, sort_keys=True, allow_nan=False).encode()).hexdigest()


def _from_version_1(body: dict[str, Any]) -> dict[str, Any]:
    """It held only the coefficients of its terms, by name, and always both learners."""
    prior = body["prior"]
    terms = starting_terms(_inputs(prior["inputs"]), prior["use_category"], "terms_v1.csv")
    terms = [replace(term, coefficient=prior["coefficients"][term.name]) for term in terms]
    # It knew of no dwellings. Where a layer states them, each holds as many as a house.
    terms.append(Term("household", "dwelling", prior["coefficients"]["house"], 0))
    return {
        "as_published": prior["as_published"],
        "households": {
            "inputs": prior["inputs"],
            "terms": [asdict(term) for term in terms],
            "grid_noise": prior["grid_noise"],
        },
        "widths": body["spread"],
        "training_range": body["experience"],
        "ensemble": {"forest": prior["forest"], "trust": prior["trust"]},
        "posterior": body["posterior"] | {"zone_bias": body["zone_bias"]},
        "uses": {},
        "reading": body["reading"],
    }


def _model(body: dict[str, Any]) -> Model:
    households, seen = _households(body["households"]), body["training_range"]
    inputs, ensemble, posterior = len(households.inputs), None, None
    if body["as_published"] or body["ensemble"] is not None:
        trees, network = body["ensemble"], body["posterior"]
        ensemble = Ensemble(_forest(trees["forest"], inputs), float(trees["trust"]))
        mean, sd, trust = (float(network[key]) for key in ("mean", "sd", "trust"))
        posterior = Posterior(_weights(network["weights"], inputs), mean, sd, trust, _numbers(network["zone_bias"]))
    ranges = {name: (float(low), float(high)) for name, (low, high) in seen["ranges"].items()}
    return Model(
        bool(body["as_published"]),
        households,
        Widths(**_numbers(body["widths"])),
        TrainingRange(ranges, [str(name) for name in seen["types"]]),
        ensemble,
        posterior,
        {name: _use(use) for name, use in body["uses"].items()},
        dict(body["reading"]),
    )


def _households(body: dict[str, Any]) -> HouseholdModel:
    inputs, noise = _inputs(body["inputs"]), body["grid_noise"]
    numbers = ("coefficient", "sd", "centre", "least")
    terms = [
        Term(**term | {key: float(term[key]) for key in numbers if key != "least" or term[key] is not None})
        for term in body["terms"]
    ]
    if not {"level", "house", "household"} <= {term.name for term in terms} or len(terms) > MOST_TERMS:
        raise ValueError
    if not all(is_defined(term, len(inputs)) for term in terms):
        raise ValueError
    return HouseholdModel(inputs, terms, None if noise is None else float(noise))


def _inputs(columns: list[dict[str, Any]]) -> list[Input]:
    inputs = [
        Input(
            str(column["source"]),
            None if column["category"] is None else str(column["category"]),
            bool(column["logged"]),
            *(float(column[key]) for key in ("low", "high", "mean", "sd")),
        )
        for column in columns
    ]
    if not 0 < len(inputs) <= MOST_INPUTS or min(column.sd for column in inputs) <= 0:
        raise ValueError
    return inputs


def _use(body: dict[str, Any]) -> LearnedUse:
    use = LearnedUse(**_numbers(body))
    if not (0 <= use.home_chance <= 1 and use.density > 0):
        raise ValueError
    return use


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
