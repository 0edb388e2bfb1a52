"""How much each feature matters to a fitted model."""

from dataclasses import replace

import numpy as np

from ..core.arrays import Floats
from .households.features import sources
from .households.homes import Homes
from .model import Fit, apply_model

SHUFFLED_HOMES = 3_000


def feature_importance(fit: Fit) -> dict[str, float]:
    """The share of people that move to another building when a feature is shuffled among the homes."""
    homes, random = fit.homes, np.random.default_rng(0)
    rows = random.permutation(len(homes))[:SHUFFLED_HOMES]
    shuffled, none, unknown = random.permutation(rows), np.full(len(rows), -1), np.full(len(rows), np.nan)
    features = {name: values[rows] for name, values in homes.features.items()}
    few = Homes(rows, homes.xy[rows], features, none, np.empty(0), [], unknown, none, unknown, homes.dwellings[rows])

    def shares(*changed: str) -> Floats:
        given = features | {name: homes.features[name][shuffled] for name in changed}
        raw = apply_model(replace(few, features=given), fit.model).raw
        return raw / max(raw.sum(), 1e-12)

    usual = shares()
    return {name: float(np.abs(shares(name) - usual).sum() / 2) for name in sources(fit.model.households.inputs)}
