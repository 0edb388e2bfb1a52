"""Features as the learners take them: cut at the 99th percentile, then z-scores (BIHL §2.2.4)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ...core.arrays import Floats
from .homes import FIELD_PREFIX, Feature, Homes

SIZES = ("area", "footprint", "floors", "depth", "neighbour_floors")
MOST_CATEGORIES = 10


@dataclass(frozen=True)
class Input:
    """One column of the feature matrix: a number, or whether a feature has one category."""

    source: str
    category: str | None
    logged: bool
    low: float
    high: float
    mean: float
    sd: float

    def standardise(self, features: Mapping[str, Feature], rows: int) -> Floats:
        """A missing value reads as the mean."""
        if self.source not in features:
            return np.zeros(rows)
        values = np.clip(_numbers(features[self.source], self.category, self.logged), self.low, self.high)
        return np.nan_to_num((values - self.mean) / self.sd)


def choose_inputs(features: Mapping[str, Feature]) -> tuple[Input, ...]:
    inputs = []
    for source, values in features.items():
        if isinstance(values, pd.Categorical):
            shares = values.value_counts().sort_values(ascending=False, kind="stable") / len(values)
            for category, share in shares[(shares > 0) & (shares < 1)].head(MOST_CATEGORIES).items():
                # The floor keeps a rare category from becoming a huge z-score.
                inputs.append(Input(source, str(category), False, 0, 1, share, max((share - share**2) ** 0.5, 0.25)))
        elif np.isfinite(values).any():
            inputs.append(_numeric_input(source, values[np.isfinite(values)]))
    return tuple(column for column in inputs if column.sd > 1e-9 or column.source == "area")


def sources(inputs: Sequence[Input]) -> list[str]:
    return list(dict.fromkeys(column.source for column in inputs))


def feature_matrix(homes: Homes, inputs: Sequence[Input]) -> Floats:
    matrix = np.empty((len(homes), len(inputs)), dtype=np.float32)
    for position, column in enumerate(inputs):
        matrix[:, position] = column.standardise(homes.features, len(homes))
    return matrix


def _numeric_input(source: str, values: Floats) -> Input:
    is_amount = source.startswith(FIELD_PREFIX) and values.min() >= 0 and values.mean() > 1.3 * np.median(values)
    logged = bool(source in SIZES or is_amount)
    values = _numbers(values, None, logged)
    # Sizes are not cut: the largest buildings hold the most people.
    low, high = np.percentile(values, [1 if source.startswith(FIELD_PREFIX) else 0, 100 if source in SIZES else 99])
    if low == high:
        low, high = values.min(), values.max()
    values = np.clip(values, low, high)
    sd = max(float(values.std()), 1e-6 if source == "area" else 0)
    return Input(source, None, logged, float(low), float(high), float(values.mean()), sd)


def _numbers(values: Feature, category: str | None, logged: bool) -> Floats:
    if isinstance(values, pd.Categorical):
        return (
            np.asarray(values.isin([category]), dtype=float) if category is not None else np.full(len(values), np.nan)
        )
    if category is not None:
        return np.full(len(values), np.nan)
    return np.log1p(np.maximum(values, 0)) if logged else values
